// Getting a map's files from the player to the server.
import { messageOf, post, wordsOf } from "../api.js";
import { t, worded } from "../words.js";

/** @typedef {{map?: File, cards?: File}} MapFiles */

/** Tell a map from its cards file, by their names. @type {(files: File[]) => MapFiles} */
export function mapFilesIn(files) {
  const isCards = (/** @type {File} */ file) => /\.cards$/i.test(file.name);
  return { map: files.find((file) => !isCards(file)), cards: files.find(isCards) };
}

/** Take files that are dropped anywhere on the page. @param {(files: File[]) => void} take */
export function onDrop(take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const mark = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(false);
    take([...(event.dataTransfer?.files ?? [])]);
  });
}

/** @type {(files: MapFiles, limit: number) => Promise<{key: string, warnings_words?: Words[]}>} */
export async function upload({ map, cards }, limit) {
  if (!map) throw new Error(t("home-map-only-cards"));
  return post("/api/boards", {
    filename: map.name,
    map: await base64(map, limit),
    cards: cards ? await base64(cards, limit) : null,
  });
}

/** An error's message, and then a line for each fault that it finds in a map. @param {unknown} error */
export function faultLines(error) {
  const words = wordsOf(error);
  if (words?.key !== "map-unplayable") return [messageOf(error)];
  const faults = /** @type {Words[]} */ (words.args.faults);
  return [worded({ ...words, args: { lines: "" } }).trim(), ...faults.map(worded)];
}

/** A file's bytes in base 64, as they are: the server works out their encoding. @type {(file: File, limit: number) => Promise<string>} */
const base64 = (file, limit) =>
  new Promise((resolve, reject) => {
    if (file.size > limit) {
      throw new Error(t("home-file-too-large", { file: file.name, bytes: limit }));
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(t("home-file-unreadable", { file: file.name })));
    reader.readAsDataURL(file);
  });
