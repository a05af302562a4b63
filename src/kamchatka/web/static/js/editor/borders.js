// A draft's borders: those that its shapes suggest, with the author's decisions over them.

/** @type {(a: number, b: number) => string} */
const pairOf = (a, b) => `${Math.min(a, b)} ${Math.max(a, b)}`;

const endsOf = (/** @type {string} */ pair) => pair.split(" ").map(Number);

/** All the borders, and the shared edges that are none. @type {(draft: MapDraft, land: MapLand) => MapBorder[]} */
export function bordersOf(draft, land) {
  const edges = new Set(land.edges.map(([a, b]) => pairOf(a, b)));
  const lanes = land.lanes.map(([a, b]) => pairOf(a, b));
  return [...new Set([...edges, ...lanes, ...Object.keys(draft.borders)])]
    .map((pair) => {
      const [low, high] = endsOf(pair);
      return { low, high, way: draft.borders[pair] ?? "both", touches: edges.has(pair) };
    })
    .filter(({ low, high }) => low in draft.territories && high in draft.territories)
    .filter(({ way, touches }) => touches || way !== "none");
}

/** The way that leads only from one to the other. @type {(from: number, to: number) => BorderWay} */
export const oneWay = (from, to) => (from < to ? "up" : "down");

/** For each territory, those that it can attack. @type {(draft: MapDraft, land: MapLand) => Record<string, number[]>} */
export function neighboursOf(draft, land) {
  /** @type {Record<string, number[]>} */
  const exits = Object.fromEntries(Object.keys(draft.territories).map((key) => [key, []]));
  for (const { low, high, way } of bordersOf(draft, land)) {
    if (way === "both" || way === "up") exits[low].push(high);
    if (way === "both" || way === "down") exits[high].push(low);
  }
  return exits;
}

/** @type {(draft: MapDraft, a: number, b: number, way: BorderWay) => MapDraft} */
export const withBorder = (draft, a, b, way) => ({
  ...draft,
  borders: { ...draft.borders, [pairOf(a, b)]: way },
});

/** @type {(draft: MapDraft, land: MapLand, a: number, b: number) => BorderWay} */
export const wayBetween = (draft, land, a, b) =>
  bordersOf(draft, land).find(({ low, high }) => pairOf(low, high) === pairOf(a, b))?.way ?? "none";

/** Forget what was decided about a territory's borders. @type {(draft: MapDraft, key: number) => MapDraft} */
export function withoutBorders(draft, key) {
  const others = Object.entries(draft.borders).filter(([pair]) => !endsOf(pair).includes(key));
  return { ...draft, borders: Object.fromEntries(others) };
}

/**
 * Let `key` attack, and be attacked by, all that either of two territories could.
 * @type {(draft: MapDraft, land: MapLand, key: number, other: number) => MapDraft}
 */
export function withMergedBorders(draft, land, key, other) {
  const [exits, both] = [neighboursOf(draft, land), [key, other]];
  const near = bordersOf(draft, land).filter(
    ({ low, high }) => both.includes(low) !== both.includes(high),
  );
  return near.reduce((changed, { low, high, touches }) => {
    const there = both.includes(low) ? high : low;
    const out = both.some((each) => exits[each].includes(there));
    const back = both.some((each) => exits[there].includes(each));
    const single = out ? oneWay(key, there) : back ? oneWay(there, key) : "none";
    const way = out && back ? "both" : single;
    const follows = way === "both" && touches && !(pairOf(key, there) in changed.borders);
    return follows ? changed : withBorder(changed, key, there, way);
  }, draft);
}
