// Fetching a review: the outline at once, and then the mistakes, a few turns at a time
// and one's own first.
// Only this page's requests drive the work, so leaving it stops that.
import { call, messageOf } from "../api.js";
import { kept } from "../friends/credentials.js";
import { capitalised } from "../words.js";

export class ReviewLoader {
  /** @type {Review | null} */
  review = null;
  /** One's own, and then the others'. @type {Mistake[]} */
  mistakes = [];
  /** The first turn that is still to be judged; null once all have been. @type {number | null} */
  next = 1;
  /** The groups of players still to be judged; `next` is a turn of the first. @type {string[][]} */
  #groups = [];
  error = "";
  redraw = () => {};

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.path = `/api/games/${id}/review`;
  }

  get turnCount() {
    return Math.max(0, (this.review?.turns.length ?? 0) - 1);
  }

  /** Whether it is one's own turns that are being judged, with the others' still to come. */
  get isOnOwnTurns() {
    return this.#groups.length > 1;
  }

  /** Fetch what is still missing. After a failure, it goes on from where it stopped. */
  async load() {
    this.error = "";
    this.redraw();
    try {
      if (!this.review) await this.#loadOutline();
      while (this.#groups.length && this.turnCount) {
        this.redraw();
        await this.#loadMistakes();
      }
      this.next = null;
    } catch (error) {
      this.error = capitalised(messageOf(error));
    }
    this.redraw();
  }

  async #loadOutline() {
    const { token } = kept(this.id);
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    /** @type {Review} */
    const review = await call(this.path, { headers });
    const group = (/** @type {boolean} */ isOwn) =>
      review.judged.filter((name) => review.own.includes(name) === isOwn);
    this.#groups = [group(true), group(false)].filter((names) => names.length);
    this.review = review;
  }

  async #loadMistakes() {
    const query = new URLSearchParams({ from: String(this.next) });
    for (const name of this.#groups[0]) query.append("player", name);
    /** @type {{mistakes: Mistake[], next: number | null}} */
    const { mistakes, next } = await call(`${this.path}/mistakes?${query}`);
    // The game may have gone on since this page was opened.
    this.mistakes.push(...mistakes.filter(({ turn }) => turn <= this.turnCount));
    const isDone = next === null || next > this.turnCount;
    if (isDone) this.#groups.shift();
    this.next = isDone ? 1 : next;
  }
}
