// The server's JSON routes.
import { toast } from "./notices.js";

const NOTICEABLE_MS = 2000;

/**
 * Throws an error with the server's own explanation.
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  const response = await fetch(path, init).catch(() => {
    throw new Error("The server does not answer. Is Kamchatka still running?");
  });
  if (response.ok) return response;
  throw new Error((await jsonOf(response))?.error ?? `The server answered ${response.status}`);
}

/** @param {Response} response */
const jsonOf = (response) => response.json().catch(() => null);

/** @type {(path: string, init?: RequestInit) => Promise<any>} */
export const call = async (path, init) => jsonOf(await request(path, init));

/** @type {(path: string, body: unknown, init?: RequestInit) => Promise<any>} */
export const post = (path, body, init) =>
  call(path, { method: "POST", body: JSON.stringify(body), ...init });

/** Import a record, and go to its review. @param {File} file */
export async function reviewRecord(file) {
  const { id } = await call("/api/records", { method: "POST", body: file });
  location.assign(`/games/${id}/replay`);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {{seats: Seat[], rules: Rules, real_dice?: boolean, board?: string}} plan */
export async function startGame(plan) {
  const { id } = await post("/api/games", plan);
  location.assign(`/games/${id}`);
}

/** By a bundled board's name or an upload's key. @type {(key: string) => Promise<Art>} */
export const loadBoardArt = (key) => call(`/api/boards/${encodeURIComponent(key)}/geometry`);

/** The drawing of the board that a game carries. @type {(id: string) => Promise<Art>} */
export function loadArt(id) {
  const timer = setTimeout(() => toast("Drawing the board…"), NOTICEABLE_MS);
  return call(`/api/games/${id}/geometry`).finally(() => clearTimeout(timer));
}
