// Still pictures of a board: the preview of a chosen one, and the backdrop of the first screens.
import { loadBoardGeometry } from "../api.js";
import { html, render, svg } from "../lit.js";
import { t } from "../words.js";

/** All the sea lanes, as one path. @param {Geometry} geometry */
const lanesOf = (geometry) =>
  geometry.lanes
    .flatMap(({ curves }) => curves.map(([start, bend, end]) => `M${start}Q${bend} ${end}`))
    .join("");

/** A small picture, coloured by continent. @type {(geometry: Geometry, facts: BoardFacts, title: string) => unknown} */
export function preview(geometry, facts, title) {
  const continents = Object.entries(facts.continents).map(([id, { territories }]) => {
    const outline = territories.map((each) => geometry.territories[each].path).join("");
    return svg`<path class="region" fill=${geometry.continents[id].colour} d=${outline} />`;
  });
  return html`<svg viewBox="0 0 ${geometry.size.join(" ")}" role="img" aria-label=${t("home-board-picture", { board: title })}>
    ${continents}<path class="route" d=${lanesOf(geometry)} />
  </svg>`;
}

/** An element that shows the classic board's coasts, once they have loaded. */
export function backdrop() {
  const element = Object.assign(document.createElement("div"), { className: "backdrop" });
  // It is only decoration, so its failure is not worth a word.
  const ignore = () => {};
  loadBoardGeometry("classic", ignore).then(
    (geometry) => render(coasts(geometry), element),
    ignore,
  );
  return element;
}

/** @param {Geometry} geometry */
const coasts = (geometry) =>
  html`<svg viewBox="0 0 ${geometry.size.join(" ")}" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
    <path class="graticule" d=${geometry.graticule} />
    ${geometry.ripples?.map((d) => svg`<path class="ripple" opacity=".14" d=${d} />`)}
    ${Object.entries(geometry.territories).map(([id, { path }]) => svg`<path class="shore ${id}" d=${path} />`)}
    <path class="lane" d=${lanesOf(geometry)} />
  </svg>`;
