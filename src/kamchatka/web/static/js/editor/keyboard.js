// The keys. On the sheet, the arrows move a cursor and Enter taps where it is.
import { t } from "../words.js";
import { nameOf } from "./draft.js";
import { nextTowards, shifted, within } from "./plane.js";

/** @typedef {import("./map-editor.js").MapEditor} MapEditor */
/** @typedef {import("./sheet.js").Sheet} Sheet */

const STEP = 20;
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, (editor: MapEditor, sheet: Sheet) => void>} */
const ON_SHEET = {
  p: (editor) => editor.take("land", "place"),
  d: (editor) => editor.take("land", "draw"),
  s: (editor) => editor.take("land", "select"),
  b: (editor) => editor.take("borders"),
  c: (editor) => Object.assign(editor, { brush: null }).take("continents"),
  m: (editor) => editor.tab === "land" && editor.startMerging(),
  n: (editor) => editor.select(editor.selected, true),
  enter: tap,
  " ": tap,
  delete: remove,
  backspace: remove,
  "+": (_, { camera }) => camera.zoom(1.4),
  "=": (_, { camera }) => camera.zoom(1.4),
  "-": (_, { camera }) => camera.zoom(1 / 1.4),
};

/** @type {(editor: MapEditor, sheet: Sheet) => void} */
export function followKeys(editor, sheet) {
  addEventListener("keydown", (event) => {
    const action = event.isComposing ? null : actionFor(event, editor, sheet);
    if (!action) return;
    event.preventDefault();
    action(editor, sheet);
  });
}

/** @type {(event: KeyboardEvent, editor: MapEditor, sheet: Sheet) => ((editor: MapEditor, sheet: Sheet) => void) | null} */
function actionFor(event, editor, sheet) {
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const way = key === "y" || event.shiftKey ? "redo" : "undo";
    return key === "z" || key === "y" ? () => editor.moveInHistory(way) : null;
  }
  if (key === "escape") return () => editor.cancel();
  if (event.altKey || !sheet.element.contains(/** @type {Node} */ (event.target))) return null;
  if (event.target !== sheet.element) {
    return key === "enter" ? () => editor.select(editor.selected) : null;
  }
  const way = ARROWS[event.key];
  if (way) return () => (event.shiftKey ? nudge(editor, way) : point(editor, sheet, way));
  return event.repeat ? null : ON_SHEET[key];
}

/** @type {(editor: MapEditor, sheet: Sheet) => Point} */
const cursorOf = (editor, sheet) =>
  editor.cursor ??
  editor.pins[editor.selected ?? ""] ??
  within(sheet.camera.centre, editor.draft.size);

/** Move the cursor: by a step where land is made, and otherwise to the next territory. @type {(editor: MapEditor, sheet: Sheet, way: Point) => void} */
function point(editor, sheet, way) {
  const [from, { pins, tool, draft }] = [cursorOf(editor, sheet), editor];
  const step = STEP / Math.max(1, sheet.camera.scale);
  const to =
    tool === "place" || tool === "draw"
      ? within(shifted(from, [way[0] * step, way[1] * step]), draft.size)
      : (pins[nextTowards(pins, from, way) ?? ""] ?? from);
  const [left, reached] = [from, to].map((each) => editor.territoryAt(each, 1));
  if (reached !== left || !editor.cursor) {
    editor.announce(reached ? nameOf(draft, reached) : t("editor-sea"));
  }
  editor.cursor = to;
  sheet.camera.reveal([to]);
  editor.redraw();
}

/** @type {(editor: MapEditor, way: Point) => void} */
function nudge(editor, [x, y]) {
  const key = editor.selected;
  if (!key || editor.tab !== "land") return;
  editor.cursor = null;
  editor.move(key, [(x * STEP) / 2, (y * STEP) / 2], `move ${key}`);
}

/** @type {(editor: MapEditor, sheet: Sheet) => void} */
function tap(editor, sheet) {
  editor.cursor = cursorOf(editor, sheet);
  editor.tap(editor.cursor, (0.75 * STEP) / Math.max(1, sheet.camera.scale));
}

/** @param {MapEditor} editor */
function remove(editor) {
  if (editor.sketch.length) editor.moveInHistory("undo");
  else if (editor.tab === "land") editor.removeSelected();
}
