// A map's files as they are chosen, one after another, and the encoding to read them in.
import { menu, setting } from "../controls.js";
import { nothing } from "../lit.js";
import { t } from "../words.js";
import { mapFilesIn, upload } from "./map-files.js";

// The code pages of Windows, in which Conquest and Domination save.
const ENCODINGS = [1252, 1250, 1257, 1251, 1253, 1254, 1255, 1256, 932, 936, 950, 949].map(
  (page) => `cp${page}`,
);
export const ASSUMED_ENCODING = "map-encoding-assumed";

export class MapUpload {
  /** @type {import("./map-files.js").MapFiles} */
  files = {};
  /** @type {string | undefined} */
  #encoding;
  /** Files that came without a map, and may be the next one's. @type {File[]} */
  #loose = [];
  /** The key of this map as it was last sent. @type {Promise<string | undefined>} */
  #sent = Promise.resolve(undefined);

  /** Take more files. A map's cards and picture may come with it, before it or after it. @param {File[]} files */
  add(files) {
    const [{ map, cards, others }, last] = [mapFilesIn(files), this.files];
    const kept = map && last.map ? { cards: undefined, others: this.#loose } : last;
    this.files = {
      map: map ?? last.map,
      cards: cards ?? kept.cards,
      others: [...(kept.others ?? []), ...others],
    };
    this.#loose = map ? [] : [...this.#loose, ...others];
    if (map) [this.#encoding, this.#sent] = [undefined, Promise.resolve(undefined)];
  }

  /** Send the files, in place of the same map with fewer of them. @param {number} limit */
  send(limit) {
    const [files, encoding, earlier] = [this.files, this.#encoding, this.#sent];
    const answer = earlier.then((replaces) => upload(files, limit, { encoding, replaces }));
    this.#sent = answer.then(
      ({ key }) => key,
      () => earlier,
    );
    return answer;
  }

  /**
   * The choice of an encoding, with names to judge it by, once the server has had to assume one.
   * @param {{facts?: BoardFacts, warnings_words?: Words[]}} read
   * @param {() => void} resend
   */
  encodingSetting({ facts, warnings_words = [] }, resend) {
    if (!this.#encoding && !warnings_words.some(({ key }) => key === ASSUMED_ENCODING)) {
      return nothing;
    }
    const items = ENCODINGS.map(
      (encoding) => /** @type {MenuItem} */ ([encoding, t("home-encoding-name", { encoding })]),
    );
    const control = menu(t("home-encoding"), items, this.#encoding ?? ENCODINGS[0], (encoding) => {
      this.#encoding = encoding;
      resend();
    });
    const names = Object.values({ ...facts?.continents, ...facts?.territories })
      .map(({ name }) => name)
      .filter((name) => /\P{ASCII}/u.test(name));
    const line = names.length ? t("home-encoding-line", { names: names.slice(0, 3) }) : undefined;
    return setting(t("home-encoding"), control, line);
  }
}
