// Drops the later clicks of a double click or tap, unless they mean just what the first one meant.
// So a territory or Roll can be pressed quickly many times, but nothing that has taken its place.
// Where one control can come to mean something else, it or an ancestor says so in `data-meaning`.
import { readFromTab, writeToTab } from "./browser-storage.js";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;
const CONTROLS = "[data-id], a, button, input, select, summary";

/** @typedef {{control: Element | string, meaning: string}} Aim */

/** What the last click that counted was aimed at; null on a new page. @type {Aim | null} */
let counted = null;
/** Kept for the next page, where the second tap may land. @type {{x: number, y: number, time: number} | null} */
let lastTap = readFromTab("last-tap");
let isTouch = false;
let isDoubleTap = false;

/** @param {Event} event */
const timeOf = (event) => performance.timeOrigin + event.timeStamp;

/** @type {(event: Event) => Aim} */
function aimOf(event) {
  const target = /** @type {Element} */ (event.target);
  const control = target.closest(CONTROLS) ?? target.closest("label")?.control ?? target;
  // An element is reused for the button that replaces it. A figure on it may change, but no word.
  const words = control.matches("button") ? control.textContent.replace(/\P{L}/gu, "") : "";
  return {
    // A territory has several elements: its land, its token and its badge.
    control: control.getAttribute("data-id") ?? control,
    meaning: `${control.closest("[data-meaning]")?.getAttribute("data-meaning")} ${words}`,
  };
}

/** @param {MouseEvent} event */
function isStray(event) {
  if (!(isTouch ? isDoubleTap : event.detail > 1)) return false;
  // Nobody means to follow a link twice.
  return Boolean(/** @type {Element} */ (event.target).closest("a")) || hasNewAim(event);
}

/** @param {Event} event */
function hasNewAim(event) {
  const { control, meaning } = aimOf(event);
  return control !== counted?.control || meaning !== counted.meaning;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// The system counts a mouse's clicks, but not every phone counts taps.
/** @param {PointerEvent} event */
function onPointerDown(event) {
  isTouch = event.pointerType !== "mouse";
  isDoubleTap =
    lastTap !== null &&
    Math.abs(timeOf(event) - lastTap.time) < DOUBLE_TAP_MS &&
    Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP_PIXELS;
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A key's click has no count.
  if (!event.detail) return;
  if (isStray(event)) drop(event);
  else counted = aimOf(event);
  if (!isTouch) return;
  lastTap = { x: event.x, y: event.y, time: timeOf(event) };
  writeToTab("last-tap", lastTap);
}

/** Drop the repeats of a held key once the focus has moved on. @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  if (!event.repeat) counted = aimOf(event);
  else if (hasNewAim(event)) drop(event);
}

addEventListener("keydown", onKeyDown, true);
addEventListener("pointerdown", onPointerDown, true);
// This is what moves a slider, opens a menu and takes the focus.
addEventListener("mousedown", (event) => isStray(event) && drop(event), true);
addEventListener("click", onClick, true);
