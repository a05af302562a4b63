// The little geometry that pointing at the sheet needs. All the rest is the server's.

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const tenths = (/** @type {number} */ value) => Math.round(10 * value) / 10;

/** @type {(point: Point, by: Point) => Point} */
export const shifted = ([x, y], by) => [tenths(x + by[0]), tenths(y + by[1])];

/** @type {(from: Point, to: Point) => Point} */
export const stepBetween = (from, to) => [to[0] - from[0], to[1] - from[1]];

/** The nearest point that is on the sheet. @type {(point: Point, size: Point) => Point} */
export const within = ([x, y], [width, height]) => [
  tenths(Math.max(0, Math.min(width, x))),
  tenths(Math.max(0, Math.min(height, y))),
];

/** @type {(points: Point[]) => Point} */
export function middleOf(points) {
  const [x, y] = points.reduce(([x, y], each) => [x + each[0], y + each[1]]);
  return [tenths(x / points.length), tenths(y / points.length)];
}

/** @type {(ring: Point[]) => [Point, Point][]} */
const sidesOf = (ring) => ring.map((point, index) => [point, ring[(index + 1) % ring.length]]);

/** @param {Point[]} ring */
export const areaOf = (ring) =>
  Math.abs(sidesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

/** Whether a point is within an odd number of the rings. @type {(rings: Rings, point: Point) => boolean} */
export function contains(rings, [x, y]) {
  const crossed = rings
    .flatMap(sidesOf)
    .filter(([a, b]) => a[1] > y !== b[1] > y)
    .filter(([a, b]) => x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]));
  return crossed.length % 2 === 1;
}

/**
 * The key of the point with the least cost, if any is below `most`.
 * @type {(points: Record<string, Point>, cost: (point: Point) => number, most: number) => number | null}
 */
export function cheapest(points, cost, most) {
  const costs = Object.entries(points).map(([key, point]) => [Number(key), cost(point)]);
  return costs.reduce((best, each) => (each[1] < best[1] ? each : best), [0, most])[0] || null;
}

/** The nearest point in a direction; one off to the side counts as farther. @type {(points: Record<string, Point>, from: Point, way: Point) => number | null} */
export function nextTowards(points, from, way) {
  const cost = (/** @type {Point} */ point) => {
    const [x, y] = stepBetween(from, point);
    const [ahead, aside] = [x * way[0] + y * way[1], Math.abs(x * way[1] - y * way[0])];
    return ahead > 0 ? ahead + 2 * aside : Infinity;
  };
  return cheapest(points, cost, Infinity);
}

/** @type {WeakMap<Rings, string>} */
const paths = new WeakMap();

/** Rings as an SVG path. @param {Rings} rings */
export function pathOf(rings) {
  if (!paths.has(rings)) paths.set(rings, rings.map((ring) => `M${ring.join(" ")}z`).join(""));
  return paths.get(rings);
}
