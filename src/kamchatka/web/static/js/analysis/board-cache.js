// Fetching the board that a draft is on. A draft carries a whole map, so it outlives the upload.
import { call, loadBoardGeometry, loadGeometry } from "../api.js";
import { mapFilesIn, upload } from "../home/map-files.js";
import { t } from "../words.js";

export class BoardCache {
  /** By the board as JSON. @type {Map<string, LoadedBoard>} */
  #loaded = new Map();

  /** @param {Options & Rights} server */
  constructor({ largest_map, creates }) {
    this.largestMap = largest_map;
    this.takesFiles = creates;
  }

  /** @param {Draft["board"]} board */
  canLoad(board) {
    return typeof board === "string" || this.takesFiles || this.#loaded.has(JSON.stringify(board));
  }

  /** @param {Draft["board"]} board */
  async load(board) {
    const text = JSON.stringify(board);
    const known = this.#loaded.get(text);
    if (known) return known;
    const key =
      typeof board === "string"
        ? board
        : await this.#upload({ map: new File([text], "board.json") });
    return this.#remember({ ...(await byKey(key)), board });
  }

  /** Load a map file, and maybe its cards file. @param {File[]} files */
  async open(files) {
    return this.#remember(await byKey(await this.#upload(mapFilesIn(files))));
  }

  /** Load a game's own map, which needs no upload. @type {(id: string, board: Draft["board"]) => Promise<void>} */
  async loadFromGame(id, board) {
    if (typeof board === "string") return;
    const [described, geometry] = await Promise.all([
      call(`/api/games/${id}/board`),
      loadGeometry(id),
    ]);
    this.#remember({ ...described, geometry, board });
  }

  /** @param {import("../home/map-files.js").MapFiles} files */
  async #upload(files) {
    if (!this.takesFiles) throw new Error(t("analysis-no-map-files"));
    return (await upload(files, this.largestMap, { keep: false })).key;
  }

  /** @param {LoadedBoard} loaded */
  #remember(loaded) {
    const text = JSON.stringify(loaded.board);
    const known = this.#loaded.get(text) ?? loaded;
    this.#loaded.set(text, known);
    return known;
  }
}

/** @type {(key: string) => Promise<LoadedBoard>} */
async function byKey(key) {
  const path = `/api/analysis/boards/${encodeURIComponent(key)}`;
  const [described, geometry] = await Promise.all([call(path), loadBoardGeometry(key)]);
  return { ...described, geometry };
}
