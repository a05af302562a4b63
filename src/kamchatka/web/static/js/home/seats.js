// The seats that a game starts with.
const BOT_NAMES = ["Aurora", "Basalt", "Cinder", "Drift", "Ember", "Flint"];
const COLOURS = ["red", "sky", "gold", "green", "plum", "blue"];

/** Names that the server takes for the same are the same in this form. @param {string} name */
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
});

/** Open seats. Their names are for the bots that take those still free at the start. */
export function openSeats() {
  /** @type {Seat[]} */
  const seats = [];
  while (seats.length < 4) seats.push({ ...anotherBot(seats), bot: null });
  return seats;
}

/** One person against three bots. @param {string} name */
export function usualSeats(name) {
  /** @type {Seat[]} */
  const seats = [{ name: name.trim() || "General", colour: COLOURS[0], bot: null }];
  while (seats.length < 4) seats.push(anotherBot(seats));
  return seats;
}
