// This browser's preferences. Where storage is refused, they last until the page is left.

const KEY = "kamchatka";
// `guide` goes from "unseen" by "welcome" and "one-turn" to "done"; the menu sets "on" or "done".
const DEFAULTS = { speed: "normal", sound: true, colouring: "owner", guide: "unseen", name: "" };

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const prefs = { ...DEFAULTS, ...stored() };

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPrefs(changes) {
  Object.assign(prefs, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(prefs));
  } catch {}
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const wantsStillness = () => stillness.matches;

/** How long each speed takes, against the normal one. @type {Record<string, number>} */
export const SPEEDS = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };
