// Which part of the board is in sight: pinch, wheel and drag, and gliding to the action.
import { wantsStillness } from "../prefs.js";

const MOST_ZOOM = 3;
const TAP_SLOP = 7;
// What is revealed stays this many pixels from the edge, and from the buttons there.
const MARGIN = 36;
// What is encompassed has this much of the board around it, which leaves room for tags.
const SURROUNDS = 75;
// So little closer than the whole board, all of it may as well be shown.
const NEARLY_WHOLE = 1.15;
const GLIDE_MS = 380;
const REST_MS = 140;
// Tokens grow as the board shrinks below this scale, so that they stay readable.
const READABLE = 0.84;
// Below this scale there is no room for names.
const NAMED = 0.6;
// A crowded board that does not fit with its names starts at this scale.
const ROOMY = 0.78;
// But one that nearly fits, as an upright board does on a phone, is zoomed no more than its names need.
const NEARLY_NAMED = 0.47;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  scale = 1;
  /** The point of the board that is in the middle of the window. @type {Point} */
  centre;
  /** Whether the gesture that ended last moved the board, and so was no tap. */
  dragged = false;
  /** While this is set, one finger or the mouse does not move the board. */
  isHeld = false;
  /** How much larger than life the tokens are drawn. */
  growth = 1;
  /** A plan's tags are few, so they can grow further. */
  tagGrowth = 1;
  onGrowth = () => {};
  onMove = () => {};
  /** What lies over the window's edges. @type {() => Iterable<Element>} */
  covers = () => [];
  /** The pixels that the covers take, before and after the clear part of each axis. @type {Point[]} */
  #insets = [
    [0, 0],
    [0, 0],
  ];
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Point} */
  #room = [0, 0];
  #glide = 0;
  /** The scale at which the board was last drawn. */
  #laidOut = 0;
  #resting = 0;
  #isZoomed = false;
  /** The scale that the player had before `encompass` changed it. @type {{scale: number, isZoomed: boolean} | null} */
  #chosen = null;

  /**
   * @param {HTMLElement} frame the window on the board
   * @param {HTMLElement} world the board itself
   * @param {Point} size
   * @param {boolean} isCrowded whether its tokens have little room to grow
   */
  constructor(frame, world, size, isCrowded) {
    this.isCrowded = isCrowded;
    this.frame = frame;
    this.world = world;
    this.size = size;
    this.centre = [size[0] / 2, size[1] / 2];
    this.#resize();
    new ResizeObserver(() => this.#resize()).observe(frame);
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
  }

  get #whole() {
    return Math.min(this.#room[0] / this.size[0], this.#room[1] / this.size[1]);
  }

  /** The window without its covered edges. */
  get #clear() {
    return this.#room.map((length, axis) => length - this.#insets[axis][0] - this.#insets[axis][1]);
  }

  /** The scale at which all of the board is clear of the covers. */
  get #least() {
    return Math.max(0, Math.min(...this.#clear.map((length, axis) => length / this.size[axis])));
  }

  get showsAll() {
    return this.scale <= this.#whole * 1.02;
  }

  /** The part of the board that is beyond the top, right, bottom and left of the window. */
  get outOfSight() {
    const [[left, right], [top, bottom]] = this.size.map((length, axis) =>
      [this.centre[axis], length - this.centre[axis]].map((part) =>
        Math.max(0, (part - this.#room[axis] / 2 / this.scale) / length),
      ),
    );
    return [top, right, bottom, left];
  }

  /** The scale to start at. On an upright phone that fills the height, or the board would be tiny. */
  get #usual() {
    if (this.isCrowded && this.#whole)
      return this.#whole < NEARLY_NAMED ? ROOMY : Math.max(this.#whole, NAMED);
    // Half of a covered strip may lie on the board's margin.
    return this.#whole && this.#whole < 0.42
      ? Math.max((this.#room[1] + this.#clear[1]) / 2 / this.size[1], NAMED)
      : this.#whole;
  }

  /**
   * @param {number} factor
   * @param {Point} [about] stays where it is; in pixels from the middle of the window
   */
  zoom(factor, about = [0, 0]) {
    const before = this.scale;
    this.scale = clamp(before * factor, this.#whole, Math.max(MOST_ZOOM, this.#whole));
    [this.#isZoomed, this.#chosen] = [true, null];
    const shift = 1 / before - 1 / this.scale;
    this.#lookAt([this.centre[0] + about[0] * shift, this.centre[1] + about[1] * shift]);
  }

  /** Show the whole board; or, if that is what is shown, the usual view again. */
  toggleWhole() {
    this.#chosen = null;
    this.#isZoomed = this.scale > this.#whole && this.#usual > this.#whole;
    cancelAnimationFrame(this.#glide);
    this.#fit(() => (this.#isZoomed ? this.#whole : this.#usual));
    if (this.showsAll) this.moveTo([this.size[0] / 2, this.size[1] / 2]);
  }

  /** Look at the board as at first. */
  reset() {
    cancelAnimationFrame(this.#glide);
    this.centre = [this.size[0] / 2, this.size[1] / 2];
    [this.#isZoomed, this.#chosen] = [false, null];
    this.#resize();
  }

  /** Go back to the player's own scale, if `encompass` has left it. */
  restoreScale() {
    const chosen = this.#chosen;
    if (!chosen) return;
    [this.scale, this.#isZoomed, this.#chosen] = [chosen.scale, chosen.isZoomed, null];
    this.#resize();
  }

  /** Come back to the usual scale, if further off than that. */
  approach() {
    if (this.scale < this.#usual) this.#isZoomed = false;
    this.#resize();
  }

  /** Put a point in the middle at once. @param {Point} point */
  moveTo(point) {
    cancelAnimationFrame(this.#glide);
    this.#lookAt(point);
  }

  /**
   * Bring the first point into sight, and as many of the others as fit.
   * @param {Point[]} points
   * @param {Point[]} later these too, but only if the board moves anyway
   */
  reveal(points, later = []) {
    if (!this.scale) this.#resize();
    if (this.#pointers.size || this.showsAll) return;
    this.#measureCovers();
    const span = this.#clear.map((length) => (length - 2 * MARGIN) / this.scale);
    const isInSight = (/** @type {Point} */ point) =>
      this.#centreFor(point).every((at, i) => Math.abs(at - this.centre[i]) <= span[i] / 2);
    let shown = points.slice(0, 1);
    const include = (/** @type {Point} */ point) => {
      const more = [...shown, point];
      if (boundsOf(more).size.every((length, i) => length <= span[i])) shown = more;
    };
    points.forEach(include);
    if (shown.every(isInSight)) return;
    later.forEach(include);
    this.#glideTo(this.#centreFor(boundsOf(shown).middle));
  }

  /** Bring all these points into sight, from further off if need be. @param {Point[]} points */
  encompass(points) {
    this.#resize();
    if (!this.scale) return;
    const { middle, size } = boundsOf(points);
    this.#chosen ??= { scale: this.scale, isZoomed: this.#isZoomed };
    const nearest = Math.max(this.scale, this.#usual, NAMED);
    this.#fit(() => {
      const fitting = this.#clear.map((length, i) => length / (size[i] + 2 * SURROUNDS));
      const scale = Math.max(this.#least, Math.min(nearest, ...fitting));
      const isNearlyWhole = scale < nearest && scale < NEARLY_WHOLE * this.#whole;
      return isNearlyWhole ? Math.min(scale, this.#whole) : scale;
    });
    this.#isZoomed = this.scale !== this.#usual;
    this.#glideTo(this.#centreFor(middle));
  }

  /** @param {Point} goal */
  #glideTo(goal) {
    cancelAnimationFrame(this.#glide);
    const [start, began] = [this.centre, performance.now()];
    const step = () => {
      const time = wantsStillness() ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      const part = 1 - (1 - time) ** 3;
      this.#lookAt([
        start[0] + (goal[0] - start[0]) * part,
        start[1] + (goal[1] - start[1]) * part,
      ]);
      if (time < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  #resize() {
    this.#room = [this.frame.clientWidth, this.frame.clientHeight];
    this.#fit(() => (this.#isZoomed ? Math.max(this.scale, this.#least) : this.#usual));
  }

  /** Take a scale that depends on the covers. It may bring the overview, which is one. @param {() => number} scaleOf */
  #fit(scaleOf) {
    for (const _ of [1, 2]) {
      this.#measureCovers();
      this.scale = scaleOf();
      if (this.scale) this.onMove();
    }
    if (this.scale) this.#layOut();
  }

  /** Give each cover the strip along whichever edge costs least of the window. */
  #measureCovers() {
    const frame = this.frame.getBoundingClientRect();
    this.#insets = [0, 1].map(() => [0, 0]);
    for (const cover of this.covers()) {
      const { left, right, top, bottom, width } = cover.getBoundingClientRect();
      if (!width) continue;
      const depths = [
        right - frame.left,
        frame.right - left,
        bottom - frame.top,
        frame.bottom - top,
      ];
      const taken = this.#insets.flat();
      const costs = depths.map((depth, edge) => (depth - taken[edge]) / this.#room[edge >> 1]);
      const edge = costs.indexOf(Math.min(...costs));
      const strips = this.#insets[edge >> 1];
      strips[edge % 2] = Math.max(strips[edge % 2], depths[edge]);
    }
  }

  /** The centre that puts a point in the middle of the clear part. @type {(point: Point) => Point} */
  #centreFor(point) {
    const [x, y] = this.#insets.map(([near, far], i) => point[i] + (far - near) / 2 / this.scale);
    return [x, y];
  }

  /** @param {Point} point */
  #lookAt(point) {
    const { scale, size, world } = this;
    if (!scale) return; // The board is not on the page yet.
    const [x, y] = [0, 1].map((axis) => {
      // The board's edge can be drawn out from under a cover.
      const isCut = !this.showsAll && size[axis] * scale > this.#clear[axis];
      const [near, far] = this.#insets[axis].map((inset) =>
        Math.min(isCut ? Infinity : size[axis] / 2, (this.#room[axis] / 2 - inset) / scale),
      );
      return clamp(point[axis], near, size[axis] - far);
    });
    this.centre = [x, y];
    const corner = [this.#room[0] / 2 - x * scale, this.#room[1] / 2 - y * scale];

    const shift = corner.map((length) => `${Math.round(length)}px`).join();
    world.style.transform = `translate(${shift}) scale(${scale / this.#laidOut})`;
    this.onMove();
    // During a zoom the picture is only stretched. It is drawn sharp again once that rests.
    clearTimeout(this.#resting);
    if (scale !== this.#laidOut) this.#resting = setTimeout(() => this.#layOut(), REST_MS);
  }

  #layOut() {
    const { scale, size, world } = this;
    this.#laidOut = scale;
    world.style.width = `${size[0] * scale}px`;
    world.style.height = `${size[1] * scale}px`;
    this.growth = clamp(READABLE / scale, 1, this.isCrowded ? 1.45 : 1.8);
    world.style.setProperty("--growth", this.growth.toFixed(2));
    this.tagGrowth = clamp(READABLE / scale, 1, 2.4);
    this.onGrowth();
    world.classList.toggle("distant", scale < NAMED);
    this.#lookAt(this.centre);
  }

  /** @type {(event: MouseEvent) => Point} */
  #offset(event) {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return [event.clientX - left - width / 2, event.clientY - top - height / 2];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button) return;
    cancelAnimationFrame(this.#glide);
    this.#measureCovers();
    this.dragged = this.#pointers.size > 0;
    this.#pointers.set(event.pointerId, this.#offset(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.#offset(event);
    if (!this.dragged && distance(before, now) < TAP_SLOP) return;
    this.dragged = true;
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (this.isHeld && !other) return;
    const share = this.scale * this.#pointers.size;
    const [x, y] = this.centre;
    this.#lookAt([x - (now[0] - before[0]) / share, y - (now[1] - before[1]) / share]);
    if (!other) return;
    const factor = distance(now, other) / Math.max(1, distance(before, other));
    this.zoom(factor, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch arrives as small turns of the wheel, with Ctrl.
    this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 600)), this.#offset(event));
  }
}

/** @type {(points: Point[]) => {middle: Point, size: Point}} */
function boundsOf(points) {
  const [x, y] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [x, y].flatMap((all) => [Math.min(...all), Math.max(...all)]);
  return { middle: [(left + right) / 2, (top + bottom) / 2], size: [right - left, bottom - top] };
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
