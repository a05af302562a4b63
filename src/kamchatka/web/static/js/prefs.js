// This browser's preferences. Where storage is refused, they last until the page is left.
import { readFromBrowser, writeToBrowser } from "./browser-storage.js";

const KEY = "kamchatka";
// `guide` goes from "unseen" by "welcome" and "one-turn" to "done"; the menu sets "on" or "done".
const DEFAULTS = {
  speed: "normal",
  sound: true,
  colouring: "owner",
  guide: "unseen",
  name: "",
  batch: "all",
};

/** How many armies one tap can place. */
export const BATCHES = ["1", "3", "5", "10", "all"];

/** How long each speed takes, against the normal one. @type {Record<string, number>} */
export const SPEEDS = { slow: 1.8, normal: 1, fast: 0.35, instant: 0 };

/** @type {Record<string, unknown[]>} */
const CHOICES = {
  speed: Object.keys(SPEEDS),
  batch: BATCHES,
  colouring: ["owner", "continent"],
  guide: ["unseen", "welcome", "one-turn", "on", "done"],
};

/** Each stored value that makes sense, or else its default. */
function usable() {
  const found = readFromBrowser(KEY) ?? {};
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => {
    const isValid = CHOICES[key]?.includes(found[key]) ?? typeof found[key] === typeof usual;
    return [key, isValid ? found[key] : usual];
  });
  return /** @type {typeof DEFAULTS} */ (Object.fromEntries(entries));
}

export const prefs = usable();

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPrefs(changes) {
  Object.assign(prefs, changes);
  // Another tab may have changed other preferences meanwhile.
  writeToBrowser(KEY, { ...readFromBrowser(KEY), ...changes });
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const wantsStillness = () => stillness.matches;
