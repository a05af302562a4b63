// The names on the sheet: broken into lines, and left out where they would lie on each other.

const LONGEST_LINE = 16;
// In pixels, for a usual letter and a line.
const LETTER = 5.8;
export const LINE = 13;

/** One line, or two of like length. @param {string} name */
export function linesOf(name) {
  const words = name.split(" ");
  const splits = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(" "), words.slice(index + 1).join(" ")]);
  const widest = (/** @type {string[]} */ lines) => Math.max(...lines.map(({ length }) => length));
  const [best = [name]] = name.length > 12 ? splits.sort((a, b) => widest(a) - widest(b)) : [];
  return best.map((line) => {
    const letters = [...line];
    return letters.length > LONGEST_LINE ? `${letters.slice(0, LONGEST_LINE - 1).join("")}…` : line;
  });
}

/**
 * The labels that have room, of which the earlier win. `size` is a pixel's length on the sheet.
 * @template {{point: Point, lines: string[]}} T
 * @param {T[]} labels
 * @param {number} size
 */
export function withRoom(labels, size) {
  /** @type {number[][]} */
  const taken = [];
  return labels.filter(({ point: [x, y], lines }) => {
    const half = (size * LETTER * Math.max(...lines.map(({ length }) => length))) / 2;
    const box = [x - half, y, x + half, y + size * LINE * lines.length];
    const meets = (/** @type {number[]} */ [left, top, right, bottom]) =>
      left < box[2] && box[0] < right && top < box[3] && box[1] < bottom;
    return !taken.some(meets) && taken.push(box);
  });
}
