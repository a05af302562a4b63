// What this browser keeps for each table: the token that holds its seat, and what it saw before
// the deal. Where storage is refused, they last until the page is left.

/** @typedef {{token?: string, commitment?: string, entropy?: string}} Kept */

/** @type {Map<string, Kept>} */
const fallback = new Map();

/** randomUUID is missing on plain HTTP away from loopback. */
export const randomHex = () =>
  [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");

/** @type {(id: string) => Kept} */
export function kept(id) {
  try {
    return fallback.get(id) ?? { ...JSON.parse(localStorage.getItem(`table:${id}`) ?? "{}") };
  } catch {
    return {};
  }
}

/** @type {(id: string, changes: Kept) => void} */
export function keep(id, changes) {
  const all = { ...kept(id), ...changes };
  try {
    localStorage.setItem(`table:${id}`, JSON.stringify(all));
  } catch {
    fallback.set(id, all);
  }
}

/** @param {string} id */
export function tokenFor(id) {
  const token = String(kept(id).token).match(/^[0-9a-f]{32,128}$/)?.[0] ?? randomHex();
  keep(id, { token });
  return token;
}

/** Takes a token out of the address, so that it is neither shared nor bookmarked by mistake.
 * @param {string} name */
export function takeFromAddress(name) {
  const token = new URLSearchParams(location.hash.slice(1)).get(name);
  if (token) history.replaceState(null, "", location.pathname + location.search);
  return token;
}
