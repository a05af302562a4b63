// Where to put tags beside tokens, so that they hide the least.

/** @typedef {{middle: Point, size: Point, weight: number}} Box */

/** Above is usual, and below would hide the territory's name. @type {[Point, number][]} */
const SIDES = [
  [[0, -1], 0],
  [[1, 0], 0.1],
  [[-1, 0], 0.1],
  [[0, 1], 0.25],
];

/** The part of `box` that lies within `other`. @type {(box: Box, other: Box) => number} */
function overlap(box, other) {
  const [across, down] = [0, 1].map((axis) => {
    const apart = Math.abs(box.middle[axis] - other.middle[axis]);
    const shared = (box.size[axis] + other.size[axis]) / 2 - apart;
    return Math.max(0, Math.min(shared, box.size[axis], other.size[axis])) / box.size[axis];
  });
  return across * down;
}

/**
 * The middle of each tag. Earlier ones choose first.
 * @param {{token: Point, size: Point}[]} tags
 * @param {Box[]} obstacles
 * @param {number} radius of a token
 * @param {Point} size of the board
 */
export function place(tags, obstacles, radius, size) {
  /** @type {Box} */
  const board = { middle: [size[0] / 2, size[1] / 2], size, weight: 20 };
  const taken = [...obstacles];
  return tags.map((tag) => {
    const choices = SIDES.map(([way, dislike]) => {
      const [x, y] = [0, 1].map((i) => tag.token[i] + way[i] * (radius + tag.size[i] / 2));
      /** @type {Box} */
      const box = { middle: [x, y], size: tag.size, weight: 10 };
      const hidden = taken.reduce((sum, other) => sum + other.weight * overlap(box, other), 0);
      return { box, cost: dislike + hidden + board.weight * (1 - overlap(box, board)) };
    });
    const { box } = choices.reduce((a, b) => (b.cost < a.cost ? b : a));
    taken.push(box);
    return box.middle;
  });
}
