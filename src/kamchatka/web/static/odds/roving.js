// One tab stop for many cells, with the arrow keys moving it among them.

/** @param {Event} event */
const cellsOf = (event) => [
  .../** @type {NodeListOf<HTMLElement>} */ (
    /** @type {Element} */ (event.currentTarget).querySelectorAll("[tabindex]")
  ),
];

/** Give the tab stop to the focused cell, on `focusin` in their container. @param {FocusEvent} event */
export function moveTabStop(event) {
  for (const cell of cellsOf(event)) cell.tabIndex = cell === event.target ? 0 : -1;
}

/** The `keydown` listener that moves the focus among rows of `width` cells. @param {number} width */
export const arrowKeys = (width) => (/** @type {KeyboardEvent} */ event) => {
  const cells = cellsOf(event);
  const here = cells.indexOf(/** @type {HTMLElement} */ (event.target));
  const first = here - (here % width);
  const last = first + width - 1;
  const there = {
    ArrowLeft: Math.max(here - 1, first),
    ArrowRight: Math.min(here + 1, last),
    ArrowUp: here - width,
    ArrowDown: here + width,
    Home: first,
    End: last,
  }[event.key];
  if (there === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  cells[there]?.focus();
};
