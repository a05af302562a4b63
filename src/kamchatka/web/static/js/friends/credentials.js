// What this browser keeps for each table: the token that holds its seat, and what it saw before
// the deal. Where storage is refused, they last until the page is left.
import { readFromBrowser, writeToBrowser } from "../browser-storage.js";

/** @typedef {{token?: string, commitment?: string, entropy?: string}} Kept */

/** @type {Map<string, Kept>} */
const fallback = new Map();

/** 128 random bits. `randomUUID` is missing on plain HTTP away from loopback. */
export const randomHex = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @type {(id: string) => Kept} */
export const kept = (id) => fallback.get(id) ?? { ...readFromBrowser(`table:${id}`) };

/** @type {(id: string, changes: Kept) => void} */
export function keep(id, changes) {
  const all = { ...kept(id), ...changes };
  if (!writeToBrowser(`table:${id}`, all)) fallback.set(id, all);
}

/** @param {string} id */
export function tokenFor(id) {
  const token = String(kept(id).token).match(/^[0-9a-f]{32,128}$/)?.[0] ?? randomHex();
  keep(id, { token });
  return token;
}

/** Take a token out of the address, so that it is neither shared nor bookmarked by mistake.
 * @param {string} name */
export function takeFromAddress(name) {
  const token = new URLSearchParams(location.hash.slice(1)).get(name);
  if (token) history.replaceState(null, "", location.pathname + location.search);
  return token;
}
