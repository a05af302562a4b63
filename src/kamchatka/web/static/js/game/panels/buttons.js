// The buttons of the dock.
import { iconButton } from "../../controls.js";
import { html, nothing } from "../../lit.js";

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
    @click=${() => !disabled && press()}>${label}</button>`;

/** @param {import("../state/session.js").Session} session */
export const cancelButton = (session) =>
  iconButton("close", "Cancel", () => session.change(() => session.choice.back()));
