// A player's own secrets: when they come on show, and that nothing is left of them afterwards.
import { announce, clearAnnouncements } from "../../announcer.js";
import { clearToast } from "../../notices.js";
import { readFromTab, writeToTab } from "../../tab-storage.js";

export class Secrets {
  /** The card that somebody at a shared screen has asked to see. @type {{player: string, card?: string} | null} */
  drawn = null;
  /** Each player's objective, as it was last shown here. @type {Map<string, string>} */
  #objectives = new Map();
  #session;

  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @type {(before: Update | null, update: Update) => void} */
  notice(before, { view }) {
    if (before && before.view.me !== view.me) {
      if (before.view.me) this.#wipe();
      else if (before.handover && !this.drawn) this.#session.sheet = null;
    }
    if (view.me && view.objective && view.to_move) this.#presentMission(view.me, view);
    if (view.mission_complete && !before?.view.mission_complete && view.to_move) {
      announce("Your mission is complete");
    }
  }

  /** @param {string} player */
  askForCard(player) {
    if (this.#session.link.pending) return;
    this.drawn = { player };
    this.#session.ask("sit", player);
    this.#session.open("newCard");
  }

  /** At once, and not after the bots' moves, by when somebody else may be looking. @param {Update} update */
  receiveCard(update) {
    if (!this.drawn || !update.drawn) return;
    this.drawn.card = update.drawn;
    this.#session.redraw();
  }

  /** Even where the board was looked at may give a capital or a mission away. */
  #wipe() {
    const session = this.#session;
    session.sheet = this.drawn = null;
    session.hint?.close();
    // On a device of one's own, the toast says where the seat has gone.
    if (session.circle.company) return;
    session.board.reset();
    clearAnnouncements();
    clearToast();
  }

  /** Once at the start, and again if another goal takes its place. @type {(player: string, view: View) => void} */
  #presentMission(player, { objective, round }) {
    const key = `mission-seen:${this.#session.table.id}:${player}`;
    const last = this.#objectives.get(player);
    const isNews = last ? last !== objective : round <= 1 && !readFromTab(key);
    this.#objectives.set(player, objective ?? "");
    writeToTab(key, true);
    if (isNews) this.#session.sheet ??= "goal";
  }
}
