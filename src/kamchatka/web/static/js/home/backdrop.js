// The map behind the home and new-game screens.
import { loadBoardArt } from "../api.js";
import { html, render, svg } from "../lit.js";
import { lanesOf } from "./board-preview.js";

/** It fills itself in once the drawing has loaded. */
export function backdrop() {
  const element = Object.assign(document.createElement("div"), { className: "backdrop" });
  // It is only decoration, so its failure is not worth a word.
  const ignore = () => {};
  loadBoardArt("classic", ignore).then((art) => render(chart(art), element), ignore);
  return element;
}

/** @param {Art} art */
const chart = (art) =>
  html`<svg viewBox="0 0 ${art.size.join(" ")}" preserveAspectRatio="xMaxYMid slice" aria-hidden="true">
    <path class="graticule" d=${art.graticule} />
    ${art.ripples?.map((d) => svg`<path class="ripple" opacity=".14" d=${d} />`)}
    ${Object.entries(art.territories).map(([id, { path }]) => svg`<path class="shore ${id}" d=${path} />`)}
    <path class="lane" d=${lanesOf(art)} />
  </svg>`;
