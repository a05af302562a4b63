// How long each move stays on show. A round of bots has a fixed time, which their moves share.
import { eventOf, isSetup, ownCardIn } from "./events.js";

/** How long each event stays on show at normal speed, given time, in ms. @type {Record<string, number>} */
const PAUSES = {
  placed: 340,
  traded: 1100,
  fought: 420,
  occupied: 380,
  fortified: 750,
  eliminated: 1300,
  turn_started: 550,
  capitals_revealed: 900,
  portals_moved: 1300,
  truce_accepted: 1100,
};
/** What each event gets of a bot's turn, in parts. Battles matter most. @type {Record<string, number>} */
const PARTS = {
  placed: 1,
  traded: 4,
  fought: 3,
  fortified: 2,
  eliminated: 10,
  turn_started: 1,
  portals_moved: 8,
  truce_accepted: 6,
};
const PARTS_OF_OWN_DEFENCE = 6;
// What is expected of the rest of a turn that has not all arrived.
const PARTS_TO_COME = 10;
const SETUP_PAUSE = 150;
const DEFENCE_PAUSE = 900;
const CARD_PAUSE = 900;
const ROUND_MS = 6000;
const LONGEST_TURN_MS = 2000;
// A turn makes up for so much of an earlier one's delay, and no more.
const MOST_DEBT_MS = 400;
// A shorter pause would not be seen, and is saved for later moves.
const SHORTEST_MS = 50;

/** The time after an update when there is no hurry. @type {(update: Update, isOwn: boolean, waiting: number) => number} */
export function pauseAfter(update, isOwn, waiting) {
  const { events, view } = update;
  if (ownCardIn(update)) return CARD_PAUSE;
  if (isOwn) return eventOf(update, "fought") ? DEFENCE_PAUSE : 0;
  if (!events.length) return 0;
  // A long run of starting armies is a setup that is being made for the player.
  if (isSetup(view.phase)) return waiting > view.players.length ? SETUP_PAUSE / 4 : SETUP_PAUSE;
  return Math.max(0, ...events.map(({ event }) => PAUSES[event] ?? 0));
}

/** The waiting updates up to the end of this turn. @type {(updates: Update[]) => Update[]} */
export function restOfTurn(updates) {
  const end = updates.findIndex((update) => eventOf(update, "turn_ended"));
  return end < 0 ? updates : updates.slice(0, end + 1);
}

/** @param {Update} update */
function partsOf({ events, view }) {
  const parts = events.map(({ event, defender }) =>
    event === "fought" && view.me && defender === view.me ? PARTS_OF_OWN_DEFENCE : PARTS[event],
  );
  return Math.max(0, ...parts.map((part) => part ?? 0));
}

/** Shares out the time of the bots' turns. What one turn leaves over goes to the next. */
export class BotsTime {
  /** When the turn on show should end; null outside a run of bots' turns. @type {number | null} */
  #deadline = null;
  #isNewTurn = true;

  /** A person is to move. */
  reset() {
    [this.#deadline, this.#isNewTurn] = [null, true];
  }

  /**
   * The time for the first of the waiting updates, in ms.
   * @param {Update[]} updates
   * @param {number} bots how many are playing
   * @param {number} speed how long the chosen speed takes, against the normal one
   * @param {number} now
   */
  share(updates, bots, speed, now) {
    const allowance = speed * Math.min(LONGEST_TURN_MS, ROUND_MS / bots);
    let deadline = this.#deadline ?? now;
    if (this.#isNewTurn) {
      deadline = Math.max(now - MOST_DEBT_MS, Math.min(deadline, now + allowance)) + allowance;
    }
    const turn = restOfTurn(updates);
    const isWhole = turn.some((update) => eventOf(update, "turn_ended"));
    [this.#deadline, this.#isNewTurn] = [deadline, isWhole && turn.length === 1];
    const parts = turn.reduce((sum, update) => sum + partsOf(update), isWhole ? 0 : PARTS_TO_COME);
    const time = ((deadline - now) * partsOf(turn[0])) / (parts || 1);
    return time < SHORTEST_MS ? 0 : time;
  }
}
