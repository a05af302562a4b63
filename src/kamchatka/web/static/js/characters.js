// The emblems, names and lines of the bots' characters.
import { ICONS, iconOf } from "./icons.js";
import { html, nothing } from "./lit.js";
import { t } from "./words.js";

/** The server deals a character to a seat that asks for this one. */
export const ANY = "any";

/** @type {Record<string, string>} */
const EMBLEMS = {
  [ANY]: ICONS.dice,
  turtle: "M3 15a7 7.5 0 0114 0zM17 14c0-5 5-5 5-2s-2 3-5 3M6 15v3.5M14 15v3.5M8 15l-.5-4h5L12 15",
  raider: "M12 2c1 3 4 4 4 7a4 4 0 01-8 0c0-1 .5-2 1.5-3 1 1 2.5 0 2.5-4zM8.5 13h7M10 13l1 9h2l1-9",
  builder: "M5 4h3v3h2.5V4h3v3H16V4h3v6l-2 2v9H7v-9l-2-2zM10.5 21v-3.5a1.5 1.5 0 013 0V21",
  conqueror: "M20 4h-4.5L7 14l3 3 10-8.5zM5 12l7 7M8.5 15.5L4 20",
  avenger: "M2 12c5-6 15-6 20 0-5 7-15 7-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  diplomat: "M20 3C10 4 7 10 6 16c8 0 13-5 14-13zM3 21L14 9M9 21h10",
};

/** @param {string} character */
export const characterName = (character) => t("home-character", { character });

/** @param {string} character */
export const characterLine = (character) => t("home-character-line", { character });

/** It is not spoken. @param {string} character */
export const characterEmblem = (character) => iconOf(EMBLEMS[character] ?? ICONS.person);

/** The emblem, which is also spoken; nothing without a character. @param {string | null | undefined} character */
export const characterBadge = (character) =>
  character
    ? html`<span class="character-badge" role="img" aria-label=${characterName(character)}
        title="${characterName(character)}. ${characterLine(character)}">${characterEmblem(character)}</span>`
    : nothing;
