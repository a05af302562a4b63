// Shows updates one after another, at a pace that a person can follow.
import { prefs, SPEEDS, wantsStillness } from "../../prefs.js";
import { t } from "../../words.js";
import { playSound } from "../sound.js";
import { arrowOf, eventOf, isSetup, lastRollOf, pairsOf, placesOf } from "./events.js";
import { BotsTime, pauseAfter, restOfTurn } from "./pace.js";

const TUMBLE = 380;
const MOST_ROLLS_SHOWN = 3;

/**
 * `show` is given each update in its turn, and `settle` is called when none is left.
 * @typedef {{isPaused: boolean, show(update: Update): void, settle(): void, redraw(): void}} Listener
 */

export class Playback {
  /** The dice on show. @type {ShownRoll | null} */
  roll = null;
  /** Another player's move on show. @type {Arrow | null} */
  arrow = null;
  /** The board part-way through a blitz. @type {SeenHoldings | null} */
  holdings = null;
  isBusy = false;
  isSkipping = false;
  /** @type {Update[]} */
  #queue = [];
  #wake = () => {};
  #botsTime = new BotsTime();

  /**
   * @param {GameState} game
   * @param {MoveProps["board"]} board
   * @param {Listener} listener
   */
  constructor(game, board, listener) {
    this.game = game;
    this.board = board;
    this.listener = listener;
  }

  /** @param {Update} update */
  add(update) {
    this.#queue.push(update);
    this.resume();
  }

  resume() {
    if (this.#queue.length && !this.isBusy && !this.listener.isPaused) this.#drain();
  }

  /** Go straight on to the next thing that a person has to do. */
  skip() {
    this.isSkipping = !this.isSkipping;
    this.#wake();
    this.listener.redraw();
  }

  get #pace() {
    return this.isSkipping || document.hidden ? 0 : (SPEEDS[prefs.speed] ?? 1);
  }

  async #drain() {
    this.isBusy = true;
    for (let update = this.#queue.shift(); update; update = this.#queue.shift()) {
      await this.#present(update);
      if (update.actor || update.handover || !update.view.to_move) this.isSkipping = false;
    }
    this.isBusy = false;
    this.listener.settle();
  }

  /** @param {Update} update */
  async #present(update) {
    const isOwn = Boolean(this.game.update.actor);
    // In fog, the dice and the board so far are one person's sight, which the next must not get.
    const isNewSight = this.game.hasFog && update.view.me !== this.game.view.me;
    this.arrow = isOwn ? null : arrowOf(update.events);
    const share = this.#shareOfTime(update);
    const fight = eventOf(update, "fought");
    if (this.#pace && !isOwn) this.#follow(update, share !== null);
    if (fight && share !== null) {
      // Only the viewer's own defence is worth covering the board with dice.
      this.roll = fight.defender === update.view.me ? lastRollOf(fight) : null;
    } else if (fight && !isNewSight) await this.#fight(fight);
    else if (fight) this.roll = lastRollOf(fight);
    else if (isNewSight || clearsDice(update, this.game.update)) this.roll = null;
    this.holdings = null;
    this.listener.show(update);
    if (this.#pace) for (const event of update.events) this.#animate(event);
    if (update.actor) this.arrow = null;
    else {
      const usual = pauseAfter(update, isOwn, this.#queue.length);
      await this.#pause(Math.min(usual, share === null ? usual : share / this.#pace));
    }
  }

  /** The time that a bot's move may take, in ms; null if there is no hurry. @param {Update} update */
  #shareOfTime(update) {
    const { game } = this;
    const { to_move, phase, players } = game.view;
    // A person's answer to an attack is part of the attacker's turn.
    if (phase === "defend") return null;
    if (!game.botOf(to_move ?? "") || isSetup(phase) || !this.#pace || prefs.speed === "slow") {
      this.#botsTime.reset();
      return null;
    }
    const bots = players.filter(({ name, playing }) => playing && game.botOf(name)).length;
    return this.#botsTime.share([update, ...this.#queue], bots, this.#pace, performance.now());
  }

  /**
   * Bring another player's move into sight. In a hurry the board moves only for battles, and then
   * to where most of the turn's will be seen.
   * @type {(update: Update, isHurried: boolean) => void}
   */
  #follow(update, isHurried) {
    if (!isHurried) return this.board.reveal(update.events.flatMap(placesOf));
    const turn = restOfTurn([update, ...this.#queue]);
    const [next, ...later] = turn.flatMap((each) => eventOf(each, "fought") ?? []);
    if (next) this.board.reveal(placesOf(next), later.flatMap(placesOf));
  }

  /** @param {GameEvent} fight */
  async #fight(fight) {
    const last = lastRollOf(fight);
    if (!last && this.#pace) playSound("dice");
    const { rolls } = fight;
    const first = this.#pace ? Math.max(0, rolls.length - MOST_ROLLS_SHOWN) : rolls.length;
    for (let index = first; last && index < rolls.length; index++) {
      const caption =
        rolls.length > 1 ? t("game-roll-number", { number: index + 1, rolls: rolls.length }) : "";
      const isLast = index === rolls.length - 1;
      this.holdings = afterRolls(this.game.update.view.territories, fight, index);
      this.roll = { ...last, roll: rolls[index], caption, rolling: !wantsStillness() };
      if (this.#pace) playSound("dice");
      await this.#pause(isLast ? TUMBLE : TUMBLE / 4);
      this.roll.rolling = false;
      if (!isLast) await this.#pause(TUMBLE / 4);
    }
    this.roll = last;
  }

  /** @param {GameEvent} event */
  #animate(event) {
    const { board } = this;
    switch (event.event) {
      case "claimed":
      case "conquered":
        board.flash(event.territory);
        return playSound(event.event === "claimed" ? "place" : "conquest");
      case "placed":
        board.float(event.territory, `+${event.armies}`);
        return playSound("place");
      case "bonus_placed":
        return event.armies && board.float(event.territory, `+${event.armies}`);
      case "fought":
        if (event.attacker_losses) board.float(event.source, `−${event.attacker_losses}`);
        if (event.defender_losses) board.float(event.target, `−${event.defender_losses}`);
        return;
      case "occupied":
      case "fortified":
        // With an end in the fog there is no way to travel along.
        if (!event.source) board.float(event.target, `+${event.armies}`);
        if (!event.target) board.float(event.source, `−${event.armies}`);
        return board.slide(event.source, event.target, this.game.colours[event.player]);
      case "traded":
        if (event.bonus) board.flash(event.bonus);
        return playSound("card");
      case "truce_offered":
      case "truce_accepted":
        return playSound("truce");
      case "portals_moved":
        return playSound("portals");
      case "turn_started":
        return this.game.table.seats.includes(event.player) && playSound("turn");
      case "game_over":
        return playSound("victory");
    }
  }

  /** @param {number} duration */
  async #pause(duration) {
    if (!duration || !this.#pace) return;
    this.listener.redraw();
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, duration * this.#pace);
    });
  }
}

/** Whether the dice go: they stay through the occupation, but not an undo or a move in the fog. @type {(update: Update, before: Update) => boolean} */
const clearsDice = ({ events, version }, before) =>
  events.length ? events[0].event !== "occupied" : version !== before.version;

/** @type {(before: SeenHoldings, fight: GameEvent, count: number) => SeenHoldings} */
function afterRolls(before, { rolls, source, target }, count) {
  const pairs = rolls.slice(0, count).flatMap(pairsOf);
  const won = pairs.filter(Boolean).length;
  /** @type {(id: string | null, lost: number) => SeenHoldings} */
  const less = (id, lost) => {
    const [owner, armies] = before[id ?? ""];
    return id && armies !== null ? { [id]: [owner, armies - lost] } : {};
  };
  return { ...before, ...less(source, pairs.length - won), ...less(target, won) };
}
