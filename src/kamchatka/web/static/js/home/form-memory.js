// What the form for a new game starts with: this tab's unsent choices, the last game, or the defaults.
import { readFromBrowser, readFromTab, writeToBrowser, writeToTab } from "../browser-storage.js";
import { ANY } from "../characters.js";
import { choicesOf } from "../house-rules.js";
import { prefs } from "../prefs.js";
import { CLOCKS } from "./clock-choice.js";
import { READY_GAMES } from "./ready-games.js";
import { openSeats, usualSeats } from "./seats.js";

/**
 * A board by its key. A map's `name` finds a later version of it, and a `world` can be made again.
 * @typedef {{key: string, name?: string, world?: {seed: number, size: number}}} BoardReference
 */

/**
 * @typedef {object} FormState
 * @property {Seat[]} seats
 * @property {{name: string, changes: Rules}} game a ready-made game
 * @property {{name: string, misses: number}} clock
 * @property {BoardReference} board
 * @property {boolean | null} hints null until it is chosen
 * @property {boolean} rated whether the game is to be rated, if it can be
 * @property {boolean} realDice
 */

/** @type {(one: FormState, other: FormState) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Games at one screen and tables for friends are remembered apart. */
export class FormMemory {
  #key;
  #last;

  /**
   * @param {Options} options
   * @param {boolean} isOnline
   */
  constructor(options, isOnline) {
    this.options = options;
    this.isOnline = isOnline;
    this.#key = isOnline ? "last-table" : "last-game";
    this.#last = this.#usable(readFromBrowser(this.#key));
  }

  /** @returns {FormState} */
  get defaults() {
    return {
      seats: this.isOnline ? openSeats() : usualSeats(prefs.name),
      game: { name: "classic", changes: {} },
      clock: { name: "none", misses: 2 },
      board: { key: "classic" },
      hints: null,
      rated: true,
      realDice: false,
    };
  }

  get opening() {
    return this.#usable(readFromTab(this.#key) ?? this.#last);
  }

  /** @param {FormState} state */
  isDefault(state) {
    return isSame(this.#usable(state), this.defaults);
  }

  /** Keep what has been changed for a reload. @param {FormState} state */
  noteUnsent(state) {
    writeToTab(this.#key, isSame(this.#usable(state), this.#last) ? null : state);
  }

  /** @param {FormState} state */
  noteStarted(state) {
    this.#last = this.#usable(state);
    writeToBrowser(this.#key, state);
    writeToTab(this.#key, null);
  }

  /** Each stored part that this server can still offer, or else its default. @type {(found: any) => FormState} */
  #usable(found) {
    const usual = this.defaults;
    const { seats, game, clock, board, hints, rated, realDice } = found ?? {};
    const isClock = Object.hasOwn(CLOCKS, clock?.name) && Number.isInteger(clock.misses);
    return {
      seats: this.#usableSeats(seats) ?? usual.seats,
      game: Object.hasOwn(READY_GAMES, game?.name)
        ? { name: game.name, changes: this.#usableRules(game.changes) }
        : usual.game,
      clock: isClock ? { ...clock } : usual.clock,
      board: typeof board?.key === "string" ? board : usual.board,
      hints: typeof hints === "boolean" ? hints : null,
      rated: rated !== false,
      realDice: realDice === true,
    };
  }

  /** @type {(seats: any) => Seat[] | undefined} */
  #usableSeats(seats) {
    const { colours, bots, own_bots, characters } = this.options;
    const isSeat = (/** @type {any} */ seat) =>
      typeof seat?.name === "string" && colours.includes(seat.colour);
    if (!Array.isArray(seats) || !seats.every(isSeat)) return;
    if (seats.length < 2 || seats.length > colours.length) return;
    return seats.map(({ name, colour, bot, character }) => ({
      name,
      colour,
      bot: !bot ? null : [...bots, ...own_bots].includes(bot) ? bot : "easy",
      character: character === null || characters.includes(character) ? character : ANY,
    }));
  }

  /** @type {(changes: any) => Rules} */
  #usableRules(changes) {
    const known = Object.entries(changes ?? {}).filter(([name, value]) => {
      if (!Object.hasOwn(this.options.options, name)) return false;
      const choices = choicesOf(this.options.options[name]);
      return choices.length ? choices.includes(value) : value === null || typeof value === "number";
    });
    return Object.fromEntries(known);
  }
}
