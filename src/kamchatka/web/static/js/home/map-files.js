// Getting a map's files from the player to the server.
import { call } from "../api.js";

/** @param {File} file */
export const isCards = (file) => /\.cards$/i.test(file.name);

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

/**
 * @param {{map?: File, cards?: File}} files
 * @param {number} limit
 * @returns {Promise<{key: string, warnings: string[]}>}
 */
export async function upload({ map, cards }, limit) {
  if (!map) throw new Error("This is a cards file: add the .map file that it belongs to.");
  const body = {
    filename: map.name,
    map: await base64(map, limit),
    cards: cards ? await base64(cards, limit) : null,
  };
  return call("/api/boards", { method: "POST", body: JSON.stringify(body) });
}

/** The bytes as they are: the server works out their encoding. @type {(file: File, limit: number) => Promise<string>} */
const base64 = (file, limit) =>
  new Promise((resolve, reject) => {
    if (file.size > limit) {
      throw new Error(
        `${file.name} is larger than the limit of ${limit.toLocaleString("en")} bytes`,
      );
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be read`));
    reader.readAsDataURL(file);
  });
