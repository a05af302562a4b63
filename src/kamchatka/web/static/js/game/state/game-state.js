// A game as far as this page has shown it.
import { coloursOf } from "../../board/board.js";
import { eventOf } from "./events.js";
import { sideOf, truceBetween } from "./sides.js";

export class GameState {
  /** @type {GameEvent[]} */
  log = [];
  /** What the actor lost while the others played. It stays until they attack. @type {Losses | undefined} */
  losses;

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
    const isKept = update.actor === this.update.actor && !eventOf(update, "fought");
    const hasEnded = eventOf(update, "turn_ended");
    const isFresh = this.losses || update.log || eventOf(update, "turn_started");
    this.losses = (isFresh && update.losses) || (isKept && !hasEnded ? this.losses : undefined);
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

  /** Whether the game is played in fog, and has not ended. */
  get hasFog() {
    return (this.table.rules.fog ?? "none") !== "none" && this.view.phase !== "over";
  }

  /** @param {string} id */
  nameOf(id) {
    return this.table.board.territories[id].name;
  }

  /** @param {string} id */
  ownerOf(id) {
    return this.view.territories[id]?.[0] ?? null;
  }

  /** @param {string} id */
  armiesOn(id) {
    return this.view.territories[id]?.[1] ?? 0;
  }

  /** Whether a territory is that of the person who is to move here. @param {string} id */
  holds(id) {
    return this.view.territories[id]?.[0] === this.update.actor;
  }

  /** The others in a player's team. @param {string | null} player */
  teammatesOf(player) {
    return sideOf(this.view, player).filter((name) => name !== player);
  }

  /** The truce between two players, if they have one. @type {(one: string | null, other: string | null) => Truce | undefined} */
  truceBetween(one, other) {
    return truceBetween(this.view.truces, one, other);
  }

  /** The most dice that may defend against an attack, given the armies. @param {Offer} attack */
  defenceDiceIn(attack) {
    return attack.defence_dice ?? Number(this.table.rules.defence_dice);
  }

  /** @param {string} player */
  botOf(player) {
    return Object.hasOwn(this.table.bots, player) ? this.table.bots[player] : null;
  }

  /** @param {string} player */
  characterOf(player) {
    return Object.hasOwn(this.table.characters, player) ? this.table.characters[player] : null;
  }
}
