// The seats that a game starts with.
import { prefs } from "../prefs.js";

const BOT_NAMES = ["Aurora", "Basalt", "Cinder", "Drift", "Ember", "Flint"];
const COLOURS = ["red", "sky", "gold", "green", "plum", "blue"];

/** A bot with a name and a colour that nobody has. @type {(seats: Seat[]) => Seat} */
export const anotherBot = (seats) => ({
  name: BOT_NAMES.find((name) => seats.every((seat) => seat.name !== name)) ?? "",
  colour: COLOURS.find((colour) => seats.every((seat) => seat.colour !== colour)) ?? "",
  bot: "easy",
});

/** Open seats. Their names are for the bots that take those still free at the start. */
export function openSeats() {
  /** @type {Seat[]} */
  const seats = [];
  while (seats.length < 4) seats.push({ ...anotherBot(seats), bot: null });
  return seats;
}

/** One person against three bots. */
export function usualSeats() {
  /** @type {Seat[]} */
  const seats = [{ name: prefs.name || "General", colour: COLOURS[0], bot: null }];
  while (seats.length < 4) seats.push(anotherBot(seats));
  return seats;
}
