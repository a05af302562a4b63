// The page's state: the question, its latest answer, and the rolls recorded so far.
import { call, messageOf } from "../js/api.js";
import { Query } from "./query.js";

/** @import { Answers, Armies, OpenBattle, Refusal, RollResult } from "./answers.js" */

// Safari refuses more than 100 changes of address in 30 seconds.
const ADDRESS_PAUSE_MS = 350;
// A quicker answer than this comes with no sign of waiting, which would only flicker.
const PATIENCE_MS = 400;

export class Calculator {
  query = new Query(location.search);
  /** The last answer of each view stays in sight until the next has come. @type {Answers} */
  answers = {};
  /** @type {Refusal | null} */
  refusal = null;
  /** The battle before each recorded roll. @type {OpenBattle[]} */
  history = [];
  busy = false;
  slow = false;
  #asking = new AbortController();
  #answered = Promise.resolve();
  #taps = Promise.resolve();
  #addressTimer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {Record<string, string>} fields */
  set(fields) {
    Object.assign(this.query.fields, fields);
    this.ask();
  }

  /** @param {string[]} route */
  setRoute(route) {
    this.query.route = route;
    this.ask();
  }

  /** @param {import("./query.js").View} view */
  show(view) {
    // A battle that has been won leaves nothing to ask about, but its start does.
    if (view === "needed" && this.query.route[0] === "0") this.#rewind(0);
    this.query.view = view;
    this.ask();
  }

  /** @param {Armies} armies */
  openBattle(armies) {
    this.history = [];
    this.query.setArmies(armies);
    this.show("battle");
    scrollTo(0, 0);
  }

  /** Spread `10v7` or `3,5,2` over the boxes, the way that the server read it. */
  async tidy() {
    await this.#answered;
    const { query } = this;
    const read = query.view === "table" ? undefined : this.answers[query.view];
    if (!read || this.busy || this.refusal) return;
    const typed = [query.fields.attackers, ...query.route];
    if (typed.every((text) => /^\d*$/.test(text))) return;
    if (query.view === "battle") query.setArmies(read);
    else query.route = read.defenders.map(String);
    this.ask();
  }

  /** @param {RollResult} tapped */
  record({ defender_losses, attacker_losses }) {
    this.#inTurn(() => {
      const { battle } = this.answers;
      if (battle?.state !== "open" || this.refusal) return;
      const result = battle.rolls.results.find(
        (each) =>
          each.attacker_losses === attacker_losses && each.defender_losses === defender_losses,
      );
      if (!result) return;
      this.history.push(battle);
      this.query.setArmies(result);
    });
  }

  /** Go back to before a recorded roll; -1 is the last. @param {number} index */
  undo(index) {
    this.#inTurn(() => this.#rewind(index));
  }

  ask() {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.busy = true;
    this.#answered = this.#fetch(this.#asking.signal);
    this.#keepAddress();
    this.redraw();
  }

  /** @param {number} index */
  #rewind(index) {
    const [before] = this.history.splice(index);
    if (before) this.query.setArmies(before);
  }

  /** Make a change once the last is answered, since taps may come faster than answers. @param {() => void} change */
  #inTurn(change) {
    this.#taps = this.#taps.then(async () => {
      while (this.busy) await this.#answered;
      change();
      this.ask();
    });
  }

  /** @param {AbortSignal} signal */
  async #fetch(signal) {
    const { view, request } = this.query;
    const waiting = setTimeout(() => {
      this.slow = true;
      this.redraw();
    }, PATIENCE_MS);
    const reply = await call(request, { signal }).catch((error) => ({
      error: messageOf(error),
      field: null,
    }));
    clearTimeout(waiting);
    if (signal.aborted) return;
    this.busy = this.slow = false;
    this.refusal = reply?.error ? reply : null;
    if (!this.refusal) this.answers[view] = reply;
    this.redraw();
  }

  #keepAddress() {
    clearTimeout(this.#addressTimer);
    const keep = () => history.replaceState(null, "", this.query.link);
    this.#addressTimer = setTimeout(keep, ADDRESS_PAUSE_MS);
  }
}
