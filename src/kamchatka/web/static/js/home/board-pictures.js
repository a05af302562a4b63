// Still pictures of a board: the preview of a chosen one, and the backdrop of the first screens.
import { loadBoardArt } from "../api.js";
import { html, render, svg } from "../lit.js";
import { t } from "../words.js";

/** All the sea lanes, as one path. @param {Art} art */
const lanesOf = (art) =>
  art.lanes
    .flatMap(({ curves }) => curves.map(([start, bend, end]) => `M${start}Q${bend} ${end}`))
    .join("");

/** A small picture, coloured by continent. @type {(art: Art, facts: BoardFacts) => unknown} */
export function preview(art, facts) {
  const continents = Object.entries(facts.continents).map(([id, { territories }]) => {
    const outline = territories.map((each) => art.territories[each].path).join("");
    return svg`<path class="region" fill=${art.continents[id].colour} d=${outline} />`;
  });
  return html`<svg viewBox="0 0 ${art.size.join(" ")}" role="img" aria-label=${t("home-board-picture", { board: facts.name })}>
    ${continents}<path class="route" d=${lanesOf(art)} />
  </svg>`;
}

/** An element that shows the classic board's coasts, once they have loaded. */
export function backdrop() {
  const element = Object.assign(document.createElement("div"), { className: "backdrop" });
  // It is only decoration, so its failure is not worth a word.
  const ignore = () => {};
  loadBoardArt("classic", ignore).then((art) => render(coasts(art), element), ignore);
  return element;
}

/** @param {Art} art */
const coasts = (art) =>
  html`<svg viewBox="0 0 ${art.size.join(" ")}" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
    <path class="graticule" d=${art.graticule} />
    ${art.ripples?.map((d) => svg`<path class="ripple" opacity=".14" d=${d} />`)}
    ${Object.entries(art.territories).map(([id, { path }]) => svg`<path class="shore ${id}" d=${path} />`)}
    <path class="lane" d=${lanesOf(art)} />
  </svg>`;
