// A move changes few territories, so the others are not drawn again.
import { noChange } from "../lit.js";

/** One list of figures on the page, with an entry for each territory or continent. */
export class Changes {
  /** @type {Map<string, string>} */
  #drawn = new Map();

  /**
   * `figure(id, look)` wherever `lookOf(id)` differs from last time. The result must be rendered.
   * @template Look
   * @param {string[]} ids always the same, in the same order
   * @param {(id: string) => Look} lookOf all that the figure takes from the scene
   * @param {(id: string, look: Look, index: number) => unknown} figure
   */
  list(ids, lookOf, figure) {
    return ids.map((id, index) => {
      const look = lookOf(id);
      const key = JSON.stringify(look);
      if (this.#drawn.get(id) === key) return noChange;
      this.#drawn.set(id, key);
      return figure(id, look, index);
    });
  }
}
