// Fetching the board that a draft is on. A draft carries a whole map, so it outlives the upload.
import { call, loadArt, loadBoardArt } from "../api.js";
import { isCards, upload } from "../home/map-files.js";

const NO_MAP_FILES = "only the host can use a map file on this server";

export class Boards {
  /** By the board as JSON. @type {Map<string, LoadedBoard>} */
  #loaded = new Map();

  /**
   * @param {Options} options
   * @param {Rights} rights
   */
  constructor({ largest_map }, { creates }) {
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

  /** A map file, and maybe its cards file. @param {File[]} files */
  async open(files) {
    const chosen = { map: files.find((file) => !isCards(file)), cards: files.find(isCards) };
    return this.#remember(await byKey(await this.#upload(chosen)));
  }

  /** A game's own map, which needs no upload. @type {(id: string, board: Draft["board"]) => Promise<void>} */
  async borrow(id, board) {
    if (typeof board === "string") return;
    const [described, art] = await Promise.all([call(`/api/games/${id}/board`), loadArt(id)]);
    this.#remember({ ...described, art, board });
  }

  /** @param {{map?: File, cards?: File}} files */
  async #upload(files) {
    if (!this.takesFiles) throw new Error(NO_MAP_FILES);
    return (await upload(files, this.largestMap)).key;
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
  const [described, art] = await Promise.all([call(path), loadBoardArt(key)]);
  return { ...described, art };
}
