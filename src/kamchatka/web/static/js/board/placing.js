// Where to put tags beside tokens, so that they hide no token and little else.
import { svg } from "../lit.js";
import { radiusOf } from "./marks.js";

export const TOKEN_RADIUS = 15;

/**
 * A rectangle. Covering all of it costs its `weight`; a solid one is avoided where possible.
 * @typedef {{middle: Point, size: Point, weight: number, isSolid?: boolean}} Box
 */
/** Where a tag goes. `form` says which of its sizes it has. @typedef {Box & {form: number, isClear: boolean}} Place */

/** Each side of a token, and its cost: above is usual, and below would hide the name. @type {[Point, number][]} */
const SIDES = [
  [[0, -1], 0],
  [[0.5, -1], 0.05],
  [[-0.5, -1], 0.05],
  [[1, 0], 0.1],
  [[-1, 0], 0.1],
  [[1, -0.6], 0.15],
  [[-1, -0.6], 0.15],
  [[1, 0.6], 0.2],
  [[-1, 0.6], 0.2],
  [[0, 1], 0.25],
  [[0.5, 1], 0.3],
  [[-0.5, 1], 0.3],
];
/** From a token's middle to its tag, in radii. */
const DISTANCES = [1.05, 1.5, 2.2, 3.2, 4.4];
const SOLID_COST = 100;
const SMALLER_COST = 1;

/** The part of `box` that lies within `other`. @type {(box: Box, other: Box) => number} */
function overlap(box, other) {
  const [across, down] = [0, 1].map((axis) => {
    const apart = Math.abs(box.middle[axis] - other.middle[axis]);
    const shared = (box.size[axis] + other.size[axis]) / 2 - apart;
    return Math.max(0, Math.min(shared, box.size[axis], other.size[axis])) / box.size[axis];
  });
  return across * down;
}

/** Every token, as an obstacle. @type {(geometry: Geometry, radius: number, holdings?: SeenHoldings) => Box[]} */
export const tokenBoxes = (geometry, radius, holdings = {}) =>
  Object.entries(geometry.territories).map(([id, { token }]) => {
    const width = 2 * radius * Math.max(1, radiusOf(holdings[id]?.[1]) / TOKEN_RADIUS);
    return { middle: token, size: [width, width], weight: 8, isSolid: true };
  });

/**
 * A place for each tag. Earlier ones choose first.
 * @param {{token: Point, sizes: Point[]}[]} tags each with its sizes, the best and largest first
 * @param {Box[]} obstacles
 * @param {number} radius of a token
 * @param {Point} size of the board
 * @returns {Place[]}
 */
export function place(tags, obstacles, radius, size) {
  /** @type {Box} */
  const board = { middle: [size[0] / 2, size[1] / 2], size, weight: 20 };
  const taken = [...obstacles];
  return tags.map(({ token, sizes }) => {
    const reach = 2 * (Math.max(...DISTANCES) * radius + sizes[0][0]);
    const near = taken.filter((o) =>
      overlap({ middle: token, size: [reach, reach], weight: 0 }, o),
    );
    const choices = sizes.flatMap((size, form) =>
      boxesAround(token, size, radius).map(({ box, dislike }) => {
        const isClear = near.every((other) => !other.isSolid || !overlap(box, other));
        const hidden = near.reduce((sum, other) => sum + other.weight * overlap(box, other), 0);
        const outside = board.weight * (1 - overlap(box, board));
        const cost = dislike + form * SMALLER_COST + hidden + outside + (isClear ? 0 : SOLID_COST);
        return { ...box, form, isClear, cost };
      }),
    );
    const best = choices.reduce((a, b) => (b.cost < a.cost ? b : a));
    taken.push(best);
    return best;
  });
}

/** @type {(token: Point, size: Point, radius: number) => {box: Box, dislike: number}[]} */
const boxesAround = (token, size, radius) =>
  DISTANCES.flatMap((distance) =>
    SIDES.map(([way, dislike]) => {
      const [x, y] = [0, 1].map((i) => token[i] + way[i] * (distance * radius + size[i] / 2));
      /** @type {Box} */
      const box = { middle: [x, y], size, weight: 10, isSolid: true };
      return { box, dislike: dislike + distance };
    }),
  );

/** The line from a token's edge to its tag. @type {(token: Point, place: Box, radius: number) => unknown} */
export function stem(token, { middle, size }, radius) {
  // To the nearest point of the tag's middle line, short of its round ends.
  const half = Math.max(0, size[0] - size[1]) / 2;
  const end = [Math.max(middle[0] - half, Math.min(middle[0] + half, token[0])), middle[1]];
  const length = Math.hypot(end[0] - token[0], end[1] - token[1]);
  const start = token.map((from, i) => from + ((end[i] - from) * 0.8 * radius) / length);
  const d = `M${start}L${end}`;
  return svg`<path class="stem-edge" d=${d} /><path class="stem" d=${d} />`;
}
