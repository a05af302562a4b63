// Playing by keyboard: shortcuts, and keeping the focus where the next move is made.
import { t } from "../words.js";

/** Each shortcut's keys, and what it does. @param {Rules} rules */
export const keysUnder = ({ portals, truces }) =>
  Object.entries({
    move: t("game-key-arrows"),
    next: "N, P",
    ...(portals ? { portal: "J" } : {}),
    choose: t("game-key-enter"),
    back: t("game-key-escape"),
    roll: "R, B",
    transfer: "M",
    turn: "T, F, E",
    ...(truces ? { truce: "O, A, D" } : {}),
    undo: "U",
    hint: "H, Y",
    skip: "S",
    tiles: "C, G, I",
    dialogs: "L, ?",
    zoom: "+, −, 0",
  }).map(([job, keys]) => [keys, t(`game-keys-${job}`)]);

let usesKeys = false;
let lastStep = "";

/** @type {(board: MoveProps["board"], actions: Actions) => void} */
export function listenToKeys(board, actions) {
  /** @type {Record<string, () => void>} */
  const shortcuts = {
    n: () => board.focusChoice(1),
    p: () => board.focusChoice(-1),
    l: () => actions.open("log"),
    "?": () => actions.open("rules"),
    "+": () => board.camera.zoom(1.4),
    "=": () => board.camera.zoom(1.4),
    "-": () => board.camera.zoom(1 / 1.4),
    0: () => board.camera.toggleWhole(),
    escape: () => actions.back(),
  };
  addEventListener("pointerdown", () => {
    usesKeys = false;
  });
  addEventListener("keydown", (event) => {
    usesKeys = true;
    const key = event.key.toLowerCase();
    // A held Enter must not run on into the button that takes the focus next.
    if (event.repeat && key === "enter") return event.preventDefault();
    const isInField = /** @type {Element} */ (event.target).matches("input[inputmode], select");
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const isForField = isInField && key !== "escape";
    if (isChord || isForField || document.querySelector("dialog[open]")) return;
    const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (button instanceof HTMLElement) button.click();
    else if (key in shortcuts) shortcuts[key]();
    else return;
    event.preventDefault();
  });
}

/**
 * Put a keyboard player's focus back, which is lost when a new step replaces the controls.
 * @type {(board: MoveProps["board"], step: string) => void}
 */
export function keepFocus(board, step) {
  const isNew = step !== lastStep || document.activeElement === document.body;
  lastStep = step;
  if (!usesKeys || !isNew || document.querySelector("dialog[open], .hint:focus-within")) return;
  const needsButton = ["battle", "route", "occupy", "fortify", "defend", "trade"].includes(step);
  const control = document.querySelector(".controls .faces, .controls .primary");
  if (needsButton && control instanceof HTMLElement) control.focus();
  else board.focus();
}
