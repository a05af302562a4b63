// Fetching a review: the outline at once, and then the mistakes, a few turns at a time.
// Only this page's requests drive the work, so leaving it stops that.
import { call, messageOf } from "../api.js";
import { capitalised } from "../words.js";

export class ReviewLoader {
  /** @type {Review | null} */
  review = null;
  /** @type {Mistake[]} */
  mistakes = [];
  /** The first turn that is still to be judged; null once all have been. @type {number | null} */
  next = 1;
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

  /** Fetch what is still missing. After a failure, it goes on from where it stopped. */
  async load() {
    this.error = "";
    this.redraw();
    try {
      this.review ??= await call(this.path);
      while (this.next !== null && this.next <= this.turnCount && this.review?.judged.length) {
        this.redraw();
        const { mistakes, next } = await call(`${this.path}/mistakes?from=${this.next}`);
        // The game may have gone on since this page was opened.
        this.mistakes.push(
          ...mistakes.filter((/** @type {Mistake} */ m) => m.turn <= this.turnCount),
        );
        this.next = next;
      }
      this.next = null;
    } catch (error) {
      this.error = capitalised(messageOf(error));
    }
    this.redraw();
  }
}
