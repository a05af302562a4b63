// The buttons of the game's panels.
import { iconButton } from "../../controls.js";
import { html, nothing } from "../../lit.js";
import { t } from "../../words.js";

/**
 * A button. `key` is its shortcut: keyboard.js presses whichever button on the page has that key.
 * A disabled one can still hold the focus, for the moment when it works again.
 * @param {unknown} label
 * @param {() => void} press
 * @param {{primary?: boolean, key?: string, disabled?: boolean}} [options]
 */
export const button = (label, press, { primary, key, disabled } = {}) =>
  html`<button type="button" class=${primary ? "primary" : ""} aria-disabled=${disabled ? "true" : nothing}
    aria-keyshortcuts=${key ?? nothing} title=${key ? t("game-shortcut", { key }) : nothing}
    @click=${() => !disabled && press()}>${label}</button>`;

/** The main button of a dialog that only closes it. @type {(label: string, actions: Actions) => unknown} */
export const closeButton = (label, actions) =>
  button(label, () => actions.open(null), { primary: true });

/** @param {MoveProps} props */
export const cancelButton = ({ actions }) =>
  iconButton("close", t("game-cancel"), () => actions.back());
