// Choosing who plays a new game.
import { iconButton, typed } from "../controls.js";
import { emblem, icon } from "../icons.js";
import { html, live, nothing } from "../lit.js";
import { prefs } from "../prefs.js";
import { readFromTab, writeToTab } from "../tab-storage.js";
import { capitalised } from "../words.js";
import { anotherBot, freeName, openSeats, usualSeats } from "./seats.js";

/** @type {Record<string, string>} */
const KINDS = {
  random: "A random bot has no plan at all.",
  greedy: "A greedy bot attacks whenever it is clearly stronger.",
  easy: "An easy bot suits a first game.",
  medium: "A medium bot is for those who know the game.",
  hard: "A hard bot is for those who usually win.",
  expert: "An expert bot is the strongest, and may take a moment to think.",
};

export class SeatChoice {
  /** @type {Seat[]} */
  seats;

  /**
   * @param {Options} options
   * @param {boolean} isOnline whether people will take their seats by a link
   * @param {() => void} redraw
   */
  constructor(options, isOnline, redraw) {
    this.options = options;
    this.isOnline = isOnline;
    this.redraw = redraw;
    this.seats = this.#unsent() ?? (isOnline ? openSeats() : usualSeats(prefs.name));
  }

  /** The seats to send. An open one's name cannot be seen, so it must never be at fault. */
  get planned() {
    const named = this.seats.filter((seat) => !this.#isOpen(seat));
    return this.seats.map((seat) => {
      if (!this.#isOpen(seat)) return seat;
      const renamed = { ...seat, name: freeName(named) };
      named.push(renamed);
      return renamed;
    });
  }

  /** Once they are in a game, the next form starts afresh. */
  forget() {
    writeToTab(this.#key, null);
  }

  get #key() {
    return this.isOnline ? "open-seats" : "seats";
  }

  get #bots() {
    return [...this.options.bots, ...this.options.own_bots];
  }

  /** The seats as they were before a reload. The server may have lost a bot since. */
  #unsent() {
    /** @type {Seat[] | null} */
    const seats = readFromTab(this.#key);
    const isLost = (/** @type {Seat} */ { bot }) => bot && !this.#bots.includes(bot);
    return seats?.map((seat) => (isLost(seat) ? { ...seat, bot: "easy" } : seat));
  }

  /** @param {Seat} seat */
  #isOpen(seat) {
    return this.isOnline && !seat.bot;
  }

  get people() {
    return this.seats.filter(({ bot }) => !bot);
  }

  rows() {
    const { seats, options, isOnline } = this;
    const another = () => ({ ...anotherBot(seats), ...(isOnline && { bot: null }) });
    const add = () => this.#set(this, { seats: [...seats, another()] });
    const kinds = [...new Set(seats.map(({ bot }) => bot))];
    return html`${seats.map((seat, index) => this.#seat(seat, index + 1))}
      <button type="button" ?disabled=${seats.length === options.colours.length} @click=${add}>
        ${icon("plus")} Add a player
      </button>
      <small>Tap a shape to change its colour. ${kinds.map((bot) => this.#explain(bot)).join(" ")}</small>`;
  }

  /** @param {string | null} bot */
  #explain(bot) {
    if (bot && Object.hasOwn(KINDS, bot)) return KINDS[bot];
    if (bot) return `${capitalised(bot)} is a bot that this server was started with.`;
    if (this.isOnline) {
      return "Each person joins by a link, on a device of their own. Bots take the seats left free.";
    }
    const isShared = this.people.length > 1;
    return isShared
      ? "People take turns at this screen, and hand it over to hide their cards."
      : "";
  }

  /** @type {(target: object, changes: object) => void} */
  #set(target, changes) {
    Object.assign(target, changes);
    writeToTab(this.#key, this.seats);
    this.redraw();
  }

  /** @type {(seat: Seat, number: number) => unknown} */
  #seat(seat, number) {
    const isOpen = this.#isOpen(seat);
    const remove = () => this.#set(this, { seats: this.seats.filter((other) => other !== seat) });
    return html`<div class="seat" data-meaning="one of ${this.seats.length}">
      <button type="button" class="round" aria-label="Colour of seat ${number}: ${seat.colour}"
        @click=${() => this.#recolour(seat)}>${emblem(seat.colour)}</button>
      <input aria-label="Name of seat ${number}" required dir="auto"
        ?disabled=${isOpen} .value=${live(isOpen ? "Open seat" : seat.name)}
        @input=${(/** @type {Event} */ event) => this.#set(seat, { name: typed(event) })}>
      <select aria-label="Who plays seat ${number}"
        @change=${(/** @type {Event} */ event) => this.#set(seat, { bot: typed(event) || null })}>
        <option value="" .selected=${live(!seat.bot)}>Person</option>
        ${this.#bots.map((bot) => html`<option value=${bot} .selected=${live(bot === seat.bot)}>${capitalised(bot)} bot</option>`)}
      </select>
      ${this.seats.length > 2 ? iconButton("close", `Remove seat ${number}`, remove) : nothing}
    </div>`;
  }

  /** Take the next colour; whoever has it gets this seat's. @param {Seat} seat */
  #recolour(seat) {
    const { colours } = this.options;
    const colour = colours[(colours.indexOf(seat.colour) + 1) % colours.length];
    const holder = this.seats.find((other) => other.colour === colour);
    if (holder) holder.colour = seat.colour;
    this.#set(seat, { colour });
  }
}
