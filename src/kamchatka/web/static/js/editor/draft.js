// Changes to a draft's territories. Each gives a new draft, and needs no server.
import { t } from "../words.js";
import { withMergedBorders, withoutBorders } from "./borders.js";
import { middleOf, shifted } from "./plane.js";

/** @type {(size: Point) => MapDraft} */
export const blank = (size) => ({ name: "", size, territories: {}, continents: {}, borders: {} });

/** @param {Record<string, unknown>} parts */
export const keysOf = (parts) => Object.keys(parts).map(Number);

/** The number that the next territory gets. None is given twice. @param {MapDraft} draft */
export const nextKey = (draft) => Math.max(draft.issued ?? 0, ...keysOf(draft.territories)) + 1;

/** @type {(draft: MapDraft, key: number) => string} */
export const nameOf = (draft, key) =>
  draft.territories[key]?.name.trim() || t("map-unnamed", { number: key });

/** @param {MapDraft} draft */
export const titleOf = (draft) => draft.name.trim() || t("editor-untitled");

/** @type {(draft: MapDraft, key: number, changes: Partial<MapTerritory>) => MapDraft} */
export const withTerritory = (draft, key, changes) => ({
  ...draft,
  territories: { ...draft.territories, [key]: { ...draft.territories[key], ...changes } },
});

const NEW = { name: "", continent: null, card: null, seeds: [], outlines: [] };

/** Add a territory whose land grows round a point. @type {(draft: MapDraft, point: Point) => MapDraft} */
export const placed = (draft, point) =>
  withTerritory(draft, nextKey(draft), { ...NEW, point, seeds: [point] });

/** Add a territory with this outline. @type {(draft: MapDraft, ring: Point[]) => MapDraft} */
export const drawn = (draft, ring) =>
  withTerritory(draft, nextKey(draft), {
    ...NEW,
    point: middleOf(ring),
    outlines: [{ rings: [ring], sketched: nextSketch(draft) }],
  });

/** @param {MapDraft} draft */
const nextSketch = (draft) =>
  Object.values(draft.territories)
    .flatMap(({ outlines }) => outlines)
    .reduce((most, { sketched = 0 }) => Math.max(most, sketched), 0) + 1;

/**
 * Move a territory with its outlines, which then give way to the land that they are put on.
 * @type {(draft: MapDraft, key: number, by: Point) => MapDraft}
 */
export function moved(draft, key, by) {
  const { point, seeds, outlines } = draft.territories[key];
  const shift = (/** @type {Point} */ each) => shifted(each, by);
  const sketched = nextSketch(draft);
  return withTerritory(draft, key, {
    point: shift(point),
    seeds: seeds.map(shift),
    outlines: outlines.map(({ rings }) => ({
      rings: rings.map((ring) => ring.map(shift)),
      sketched,
    })),
  });
}

/** Move a territory's point, and the seed under it, but no outline. @type {(draft: MapDraft, key: number, point: Point) => MapDraft} */
export function withPoint(draft, key, point) {
  const before = draft.territories[key];
  const seeds = before.seeds.map((seed) => (String(seed) === String(before.point) ? point : seed));
  return withTerritory(draft, key, { point, seeds });
}

/** @type {(draft: MapDraft, key: number) => MapDraft} */
export function removed(draft, key) {
  const { [key]: _, ...territories } = draft.territories;
  return { ...withoutBorders(draft, key), territories, issued: nextKey(draft) - 1 };
}

/**
 * Give one territory the land and the borders of another, which goes.
 * @type {(draft: MapDraft, land: MapLand, key: number, other: number) => MapDraft}
 */
export function merged(draft, land, key, other) {
  const [kept, gone] = [draft.territories[key], draft.territories[other]];
  const grown = withTerritory(withMergedBorders(draft, land, key, other), key, {
    name: kept.name || gone.name,
    seeds: [...kept.seeds, ...gone.seeds],
    outlines: [...kept.outlines, ...gone.outlines],
  });
  const endOf = (/** @type {number} */ end) => (end === other ? key : end);
  return { ...removed(grown, other), lanes: draft.lanes?.map(([a, b]) => [endOf(a), endOf(b)]) };
}

/** Name the territories by a property of their GeoJSON. @type {(draft: MapDraft, names: string) => MapDraft} */
export function namedBy(draft, names) {
  if (!draft.table) return draft;
  const column = draft.table.columns[names] ?? {};
  const renamed = Object.entries(draft.territories).map(([key, each]) => [
    key,
    { ...each, name: column[key] ?? each.name },
  ]);
  return { ...draft, territories: Object.fromEntries(renamed), table: { ...draft.table, names } };
}
