// Playing by keyboard: shortcuts, and keeping the focus where the next move is made.

/** @typedef {import("./state/session.js").Session} Session */

export const KEYS = [
  ["Arrows", "Move between territories"],
  ["N, P", "Next and previous territory that you can choose"],
  ["Enter", "Choose it"],
  ["Esc", "Step back"],
  ["R, B", "Roll, blitz"],
  ["M", "Move the armies"],
  ["T, F, E", "Trade, fortify, end the turn"],
  ["U", "Undo"],
  ["H, Y", "Hint, and make the move that it suggests"],
  ["S", "Skip the bots' moves"],
  ["C, G, I", "Cards, goal or mission, income"],
  ["L, ?", "Log, rules"],
  ["+, −, 0", "Zoom in, out, and to the whole board"],
];

let usesKeys = false;
let lastStep = "";

/** @param {Session} session */
export function listenToKeys(session) {
  const { board } = session;
  /** @type {Record<string, () => void>} */
  const actions = {
    n: () => board.focusChoice(1),
    p: () => board.focusChoice(-1),
    l: () => session.open("log"),
    "?": () => session.open("rules"),
    "+": () => board.camera.zoom(1.4),
    "=": () => board.camera.zoom(1.4),
    "-": () => board.camera.zoom(1 / 1.4),
    0: () => board.camera.toggleWhole(),
    escape: () => session.change(() => session.choice.back()),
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
    else if (key in actions) actions[key]();
    else return;
    event.preventDefault();
  });
}

/**
 * A new step replaces the controls, which would drop a keyboard player's focus.
 * @type {(session: Session, step: string) => void}
 */
export function keepFocus(session, step) {
  const isNew = step !== lastStep || document.activeElement === document.body;
  lastStep = step;
  if (!usesKeys || !isNew || document.querySelector("dialog[open], .hint:focus-within")) return;
  const needsButton = ["battle", "occupy", "fortify", "defend", "trade"].includes(step);
  const control = document.querySelector(".controls .faces, .controls .primary");
  if (needsButton && control instanceof HTMLElement) control.focus();
  else session.board.focus();
}
