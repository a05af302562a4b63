// Keeping the place in a review in the address, for a reload, the Back button and a copied link.

// Browsers ignore or refuse a page that rewrites its address more than about three times a second.
const BURST = 30;
const PAUSE_MS = 500;

let allowance = BURST;
let lastWritten = 0;
let timer = 0;

/** Make this the query of the address, without its nulls. @param {Record<string, string | number | null>} place */
export function showInAddress(place) {
  clearTimeout(timer);
  const given = Object.entries(place).filter(([, value]) => value !== null);
  const search = `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
  if (search === location.search) return;
  const now = performance.now();
  const left = Math.min(BURST, allowance + (now - lastWritten) / PAUSE_MS);
  if (left < 1) {
    timer = setTimeout(() => showInAddress(place), PAUSE_MS * (1 - left));
    return;
  }
  [allowance, lastWritten] = [left - 1, now];
  history.replaceState(null, "", search);
}

/** The whole number under a key of the address, or null. @type {(query: URLSearchParams, key: string) => number | null} */
export function numberIn(query, key) {
  const text = query.get(key) ?? "";
  return /^\d+$/.test(text) ? Number(text) : null;
}
