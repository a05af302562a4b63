// A mouse, finger or pen on the sheet. A drag that no tool wants is the camera's, as are two fingers.
import { distance, stepBetween } from "./plane.js";

/** @typedef {import("./map-editor.js").MapEditor} MapEditor */
/** @typedef {{move: (point: Point) => void, end: () => void, cancel: () => void}} Drag */

/** @type {(editor: MapEditor, sheet: import("./sheet.js").Sheet) => void} */
export function followPointers(editor, sheet) {
  const { element, camera } = sheet;
  /** @type {Drag | null} */
  let drag = null;
  let taps = 0;
  /** @param {"end" | "cancel"} how */
  const stop = (how) => {
    const stopped = drag;
    [drag, camera.isHeld] = [null, false];
    if (camera.dragged) stopped?.[how]();
  };
  element.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button) return stop("cancel");
    editor.cursor = null;
    drag = dragFrom(editor, sheet.pointOf(event), sheet.reach);
    camera.isHeld = Boolean(drag);
  });
  addEventListener("pointermove", (event) => camera.dragged && drag?.move(sheet.pointOf(event)));
  addEventListener("pointerup", () => stop("end"));
  addEventListener("pointercancel", () => stop("cancel"));
  element.addEventListener("click", (event) => {
    if (camera.dragged) return;
    editor.tap(sheet.pointOf(event), sheet.reach);
    // So the second half of a double tap is dropped, unless it can close an outline.
    if (!editor.sketch.length) element.dataset.meaning = `${taps++}`;
    if (editor.isNaming) sheet.focusField();
  });
}

/** What a drag from this point does with the tool in hand, if anything. @type {(editor: MapEditor, start: Point, reach: number) => Drag | null} */
function dragFrom(editor, start, reach) {
  if (editor.tool === "draw") return stroke(editor, start, reach / 5);
  if (editor.tool === "paint") {
    if (!editor.brush || !editor.territoryAt(start, 0)) return null;
    const move = (/** @type {Point} */ point) => {
      for (const each of [start, point]) editor.paint(editor.territoryAt(each, 0), start);
    };
    return { move, end() {}, cancel() {} };
  }
  const key = editor.tab === "land" && editor.pinAt(start, reach);
  return key ? pinDrag(editor, key, start) : null;
}

/** A stroke from nothing is a whole outline; after a corner, it is one more side. @type {(editor: MapEditor, start: Point, step: number) => Drag} */
function stroke(editor, start, step) {
  const before = editor.sketch;
  let points = [start];
  return {
    move(point) {
      if (distance(point, points[points.length - 1]) < step) return;
      points = [...points, point];
      editor.sketch = [...before, ...points];
      editor.select(null);
    },
    end() {
      const { sketch } = editor;
      // A tap that slipped is only a corner.
      if (points.every((point) => distance(point, start) < 5 * step)) {
        editor.sketch = before;
        editor.tap(start, 5 * step);
      } else if (!before.length || distance(sketch[0], sketch[sketch.length - 1]) < 5 * step) {
        editor.finishSketch();
      }
    },
    cancel() {
      editor.sketch = before;
      editor.redraw();
    },
  };
}

/** @type {(editor: MapEditor, key: number, start: Point) => Drag} */
const pinDrag = (editor, key, start) => ({
  move(point) {
    editor.drag = { key, by: stepBetween(start, point) };
    editor.select(key);
  },
  end() {
    const { drag } = editor;
    editor.drag = null;
    if (drag && key in editor.draft.territories) editor.move(key, drag.by);
  },
  cancel() {
    editor.drag = null;
    editor.redraw();
  },
});
