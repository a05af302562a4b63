// What the server makes of a draft: its land, and the verdict of the checks. It follows each change.
import { isTemporary, messageOf, RequestError, request } from "../api.js";
import { t } from "../words.js";
import { neighboursOf } from "./borders.js";

// Keeps a quick typist within a visitor's limit on requests.
const PAUSE_MS = 200;
const RETRY_MS = 2000;

/** @type {(parts: Record<string, MapTerritory>, change: (each: MapTerritory, key: string) => unknown) => unknown} */
const mapped = (parts, change) =>
  Object.fromEntries(Object.entries(parts).map(([key, each]) => [key, change(each, key)]));

/** @param {MapDraft} draft */
const plotsOf = ({ size, lanes, territories }) => ({
  size,
  lanes,
  territories: mapped(territories, ({ point, seeds, outlines }) => ({ point, seeds, outlines })),
});

/** A draft's names and borders, for the checks; and for a map's file, its shapes too. @type {(draft: MapDraft, land: MapLand, withShapes?: boolean) => unknown} */
export function planOf(draft, land, withShapes = false) {
  const exits = neighboursOf(draft, land);
  const territories = mapped(draft.territories, ({ name, continent, card }, key) => ({
    ...{ name, continent, card, neighbours: exits[key] },
    has_land: Boolean(land.regions[key]?.outline.length),
    ...(withShapes && land.regions[key]),
  }));
  return { name: draft.name, territories, continents: draft.continents, deck: draft.deck };
}

export class Survey {
  /** @type {MapLand} */
  land = { regions: {}, edges: [], lanes: [] };
  /** @type {MapVerdict} */
  verdict = { continents: {}, faults: [], warnings: [] };
  /** The draft that `land` is of. @type {MapDraft | null} */
  shaped = null;
  /** The draft that `verdict` is of. @type {MapDraft | null} */
  checked = null;
  /** Why the last question got no answer. */
  trouble = "";
  /** @type {MapDraft | null} */
  #wanted = null;
  /** @type {Promise<void> | null} */
  #asking = null;
  /** The last question that each route has answered. @type {Record<string, string>} */
  #asked = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** Settles once the answers are for the latest draft, or `trouble` says why not. @param {MapDraft} draft */
  follow(draft) {
    this.#wanted = draft;
    clearTimeout(this.#retry);
    this.#asking ??= this.#catchUp();
    return this.#asking;
  }

  async #catchUp() {
    for (let draft = this.#wanted; draft; draft = draft === this.#wanted ? null : this.#wanted) {
      const began = Date.now();
      await this.#survey(draft);
      this.redraw();
      if (draft === this.#wanted) break;
      await new Promise((resume) => setTimeout(resume, began + PAUSE_MS - Date.now()));
    }
    this.#asking = null;
  }

  /** @param {MapDraft} draft */
  async #survey(draft) {
    try {
      this.land = (await this.#ask("land", plotsOf(draft))) ?? this.land;
      this.shaped = draft;
      this.verdict = (await this.#ask("check", planOf(draft, this.land))) ?? this.verdict;
      [this.checked, this.trouble] = [draft, ""];
    } catch (error) {
      const willRetry = isTemporary(error);
      this.trouble = willRetry ? t("editor-no-answer") : messageOf(error);
      if (willRetry) this.#retry = setTimeout(() => this.follow(this.#wanted ?? draft), RETRY_MS);
    }
  }

  /** The answer, or null if the question is the same as last time. @type {(route: string, question: unknown) => Promise<any>} */
  async #ask(route, question) {
    const body = JSON.stringify(question);
    if (body === this.#asked[route]) return null;
    const response = await request(`/api/editor/${route}`, { method: "POST", body });
    const answer = await response.json().catch(() => {
      throw new RequestError(t("page-no-answer"));
    });
    this.#asked[route] = body;
    return answer;
  }
}
