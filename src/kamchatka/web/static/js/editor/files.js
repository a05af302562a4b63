// Files and boards that come into the editor. The server reads them all.
import { call, load, request } from "../api.js";
import { mapFilesIn, upload } from "../home/map-files.js";
import { hasMessage, t, worded } from "../words.js";

export const MOST_MAP_BYTES = 10_000_000;
const MOST_PICTURE_BYTES = 20_000_000;

/** Whether these files are a picture to trace, and not a map with its own. @param {File[]} files */
export const isPicture = (files) => files.every(({ type }) => type.startsWith("image/"));

/** @type {(file: File, bytes: number) => File} */
function checkedSize(file, bytes) {
  if (file.size > bytes) throw new Error(t("home-file-too-large", { file: file.name, bytes }));
  return file;
}

/** A picture, made small enough to keep, and its shape. @type {(file: File) => Promise<{bytes: ArrayBuffer, aspect: number}>} */
export async function readPicture(file) {
  const body = checkedSize(file, MOST_PICTURE_BYTES);
  const reduced = await (await request("/api/editor/picture", { method: "POST", body })).blob();
  const { width, height } = await createImageBitmap(reduced);
  return { bytes: await reduced.arrayBuffer(), aspect: width / height };
}

/** @type {(body: BodyInit, filename?: string) => Promise<MapDraft>} */
async function draftOf(body, filename = "") {
  const path = `/api/editor/draft?${new URLSearchParams({ filename })}`;
  const { draft, notes_words = [] } = await call(path, { method: "POST", body });
  return { ...draft, notes: notes_words.map(worded) };
}

/** A copy of a bundled or a kept board. @type {(key: string) => Promise<MapDraft>} */
export async function openBoard(key) {
  const map = await load(`/api/boards/${encodeURIComponent(key)}/map`);
  const name = hasMessage(`bundled-title-${key}`) ? t(`bundled-title-${key}`) : map.name;
  return { ...(await draftOf(JSON.stringify(map))), name };
}

/** GeoJSON, our own format even if unfinished, or any other map with its files. @type {(files: File[]) => Promise<MapDraft>} */
export async function openFiles(files) {
  const chosen = mapFilesIn(files);
  const { map } = chosen;
  if (map && /json$/i.test(map.name)) return draftOf(checkedSize(map, MOST_MAP_BYTES), map.name);
  const { key, warnings_words = [] } = await upload(chosen, MOST_MAP_BYTES, { keep: false });
  return { ...(await openBoard(key)), notes: warnings_words.map(worded) };
}
