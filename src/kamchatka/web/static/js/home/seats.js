// The seats that a game starts with.
import { ANY } from "../characters.js";
import { t } from "../words.js";

const BOT_NAMES = ["Aurora", "Basalt", "Cinder", "Drift", "Ember", "Flint", "Gale", "Heath"];
const COLOURS = ["red", "sky", "gold", "green", "plum", "blue", "pink", "slate"];

/** A name without the differences that the server ignores. @param {string} name */
const folded = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toUpperCase();

/** A bot's name that nobody has. @type {(seats: Seat[]) => string} */
export const freeName = (seats) =>
  BOT_NAMES.find((name) => seats.every((seat) => folded(seat.name) !== folded(name))) ?? "";

/** A bot with a name and a colour that nobody has. @type {(seats: Seat[]) => Seat} */
export const anotherBot = (seats) => ({
  name: freeName(seats),
  colour: COLOURS.find((colour) => seats.every((seat) => seat.colour !== colour)) ?? "",
  bot: "easy",
  character: ANY,
});

/** These seats, and bots to make four. @type {(seats: Seat[]) => Seat[]} */
const filled = (seats) => (seats.length < 4 ? filled([...seats, anotherBot(seats)]) : seats);

/** Open seats. Their names are for the bots that take those still free at the start. */
export const openSeats = () => filled([]).map((seat) => ({ ...seat, bot: null }));

/** One person against three bots. @type {(name: string, level?: string) => Seat[]} */
export const usualSeats = (name, level) =>
  filled([
    { name: name.trim() || t("home-usual-name"), colour: COLOURS[0], bot: null, character: ANY },
  ]).map((seat) => ({ ...seat, bot: seat.bot && (level ?? seat.bot) }));

/** The team of a seat, both counted from 0. @type {(seat: number, teams: Rules[string]) => number | undefined} */
export const teamAt = (seat, teams) => (teams ? seat % Number(teams) : undefined);

/** The members of each team; none without teams. @type {(names: string[], teams: Rules[string]) => string[][]} */
export const teamsOf = (names, teams) =>
  Array.from({ length: Number(teams ?? 0) }, (_, team) =>
    names.filter((_, seat) => teamAt(seat, teams) === team),
  );

/** The colour after this one, going round. @type {(colours: string[], colour: string) => string} */
export const nextColour = (colours, colour) =>
  colours[(colours.indexOf(colour) + 1) % colours.length];
