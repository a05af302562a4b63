// A game as far as this page has shown it.
import { coloursOf } from "../../board/board.js";

export class GameState {
  /** @type {GameEvent[]} */
  log = [];

  /**
   * @param {TableFacts} table
   * @param {Update} update
   */
  constructor(table, update) {
    this.table = table;
    this.update = update;
    this.colours = coloursOf(update.view.players);
  }

  /** @param {Update} update */
  advance(update) {
    this.update = update;
    this.log = update.log ?? [...this.log, ...update.events];
  }

  get view() {
    return this.update.view;
  }

  /** The player whose secrets are on show. */
  get me() {
    return this.view.players.find(({ name }) => name === this.view.me);
  }

  /** @param {string} id */
  nameOf(id) {
    return this.table.board.territories[id].name;
  }

  /** @param {string} id */
  armiesOn(id) {
    return this.view.territories[id]?.[1] ?? 0;
  }

  /** Whether a territory is that of the person who is to move here. @param {string} id */
  holds(id) {
    return this.view.territories[id]?.[0] === this.update.actor;
  }

  /** @param {string} player */
  botOf(player) {
    return Object.hasOwn(this.table.bots, player) ? this.table.bots[player] : null;
  }
}
