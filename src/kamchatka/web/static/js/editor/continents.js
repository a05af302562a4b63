// Changes to a draft's continents. The server suggests them until the author changes one.
import { keysOf, withTerritory } from "./draft.js";

/** Each territory's continent, as the server last saw it. @type {(verdict: MapVerdict) => Record<string, number>} */
export const homesIn = ({ continents }) =>
  Object.fromEntries(
    Object.entries(continents).flatMap(([key, { territories }]) =>
      territories.map((member) => [member, Number(key)]),
    ),
  );

/** The draft with the suggested continents as its own, so that they stay. @type {(draft: MapDraft, verdict: MapVerdict) => MapDraft} */
export function settled(draft, verdict) {
  const homes = homesIn(verdict);
  const suggested = Object.entries(verdict.continents).map(([key, { colour }]) => [
    key,
    { name: "", bonus: null, colour },
  ]);
  const settle = (/** @type {string} */ key, /** @type {MapTerritory} */ each) =>
    draft.continents[each.continent ?? ""] ? each.continent : (homes[key] ?? null);
  const continents = { ...Object.fromEntries(suggested), ...draft.continents };
  return withHomes({ ...draft, continents }, settle);
}

/** @type {(draft: MapDraft, homeOf: (key: string, each: MapTerritory) => number | null) => MapDraft} */
function withHomes(draft, homeOf) {
  const housed = Object.entries(draft.territories).map(([key, each]) => [
    key,
    { ...each, continent: homeOf(key, each) },
  ]);
  return { ...draft, territories: Object.fromEntries(housed) };
}

/** @param {MapDraft} draft */
export const nextContinent = (draft) => Math.max(0, ...keysOf(draft.continents)) + 1;

/** Change a continent, or add one. @type {(draft: MapDraft, key: number, changes: Partial<MapContinent>) => MapDraft} */
export function withContinent(draft, key, changes) {
  const before = draft.continents[key] ?? { name: "", bonus: null, colour: null };
  return { ...draft, continents: { ...draft.continents, [key]: { ...before, ...changes } } };
}

/** @type {(draft: MapDraft, key: number, continent: number) => MapDraft} */
export const painted = (draft, key, continent) => withTerritory(draft, key, { continent });

/** Remove a continent. Its territories follow their neighbours. @type {(draft: MapDraft, key: number) => MapDraft} */
export function withoutContinent(draft, key) {
  const { [key]: _, ...continents } = draft.continents;
  return withHomes({ ...draft, continents }, (_, { continent }) =>
    continent === key ? null : continent,
  );
}

/** Group by a property of the GeoJSON; with "", leave it to the server. @type {(draft: MapDraft, groups: string) => MapDraft} */
export function groupedBy(draft, groups) {
  const column = draft.table?.columns[groups] ?? {};
  const values = Object.keys(draft.territories).map((key) => column[key]);
  const names = [...new Set(values.filter(Boolean))];
  const made = names.map((name, index) => [index + 1, { name, bonus: null, colour: null }]);
  const table = draft.table && { ...draft.table, groups };
  const grouped = { ...draft, table, continents: Object.fromEntries(made) };
  return withHomes(grouped, (key) => names.indexOf(column[key]) + 1 || null);
}
