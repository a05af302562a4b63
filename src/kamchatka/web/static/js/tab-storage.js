// What one tab keeps across a reload or a change of page. A browser may refuse to keep anything.

/** Null if nothing is kept. @type {(key: string) => any} */
export function readFromTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => void} */
export function writeToTab(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {}
}
