// A small picture of a board, coloured by continent.
import { html, svg } from "../lit.js";

/** All the sea lanes, as one path. @param {Art} art */
export const lanesOf = (art) =>
  art.lanes
    .flatMap(({ curves }) => curves.map(([start, bend, end]) => `M${start}Q${bend} ${end}`))
    .join("");

/** @type {(art: Art, facts: BoardFacts) => unknown} */
export function preview(art, facts) {
  const continents = Object.entries(facts.continents).map(([id, { territories }]) => {
    const outline = territories.map((each) => art.territories[each].path).join("");
    return svg`<path class="region" fill=${art.continents[id].colour} d=${outline} />`;
  });
  return html`<svg viewBox="0 0 ${art.size.join(" ")}" role="img" aria-label="The board ${facts.name}">
    ${continents}<path class="route" d=${lanesOf(art)} />
  </svg>`;
}
