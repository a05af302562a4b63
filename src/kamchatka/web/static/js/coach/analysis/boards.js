// Fetching the board that a draft is on. A draft carries a whole map, so it outlives the upload.
import { call, loadBoardArt } from "../../api.js";
import { isCards, upload } from "../../home/map-files.js";

/** @type {Map<Draft["board"], LoadedBoard>} */
const loaded = new Map();

/** @type {(board: Draft["board"], options: Options) => Promise<LoadedBoard>} */
export async function loadBoard(board, { largest_map }) {
  const known = loaded.get(board);
  if (known) return known;
  const files = { map: new File([JSON.stringify(board)], "board.json") };
  const key = typeof board === "string" ? board : (await upload(files, largest_map)).key;
  return remembered({ ...(await byKey(key)), board });
}

/** A map file, and maybe its cards file. @type {(files: File[], options: Options) => Promise<LoadedBoard>} */
export async function openMap(files, { largest_map }) {
  const chosen = { map: files.find((file) => !isCards(file)), cards: files.find(isCards) };
  return remembered(await byKey((await upload(chosen, largest_map)).key));
}

/** @type {(key: string) => Promise<LoadedBoard>} */
async function byKey(key) {
  const path = `/api/analysis/boards/${encodeURIComponent(key)}`;
  const [described, art] = await Promise.all([call(path), loadBoardArt(key)]);
  return { ...described, art };
}

/** @param {LoadedBoard} board */
function remembered(board) {
  loaded.set(board.board, board);
  return board;
}
