// The buttons of the dock.
import { iconButton } from "../controls.js";
import { html, nothing } from "../lit.js";

/**
 * `key` is its shortcut: keys.js presses whichever button on the page has that key.
 * A disabled one can still hold the focus, for the moment when it works again.
 * @param {unknown} label
 * @param {() => void} press
 * @param {{primary?: boolean, key?: string, disabled?: boolean}} [options]
 */
export const button = (label, press, { primary, key, disabled } = {}) =>
  html`<button type="button" class=${primary ? "primary" : ""} aria-disabled=${disabled ? "true" : nothing}
    aria-keyshortcuts=${key ?? nothing} title=${key ? `Key: ${key.toUpperCase()}` : nothing}
    @click=${(/** @type {MouseEvent} */ event) => isMeant(event) && !disabled && press()}>${label}</button>`;

/** @type {EventTarget | null} */
let lastPressed = null;

/**
 * The second half of a double click must not press the button that has taken the first's place.
 * @param {MouseEvent} event
 */
function isMeant({ detail, currentTarget }) {
  const isStray = detail > 1 && currentTarget !== lastPressed;
  lastPressed = currentTarget;
  return !isStray;
}

/** @param {import("./session.js").Session} session */
export const cancelButton = (session) =>
  iconButton("close", "Cancel", () => session.change(() => session.choice.back()));
