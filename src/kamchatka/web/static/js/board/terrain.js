// The land, and the lines on it that never change.
import { nothing, svg } from "../lit.js";

/** @type {(art: Art, ids?: string[]) => string} */
const outlineOf = (art, ids = Object.keys(art.territories)) =>
  ids.map((id) => art.territories[id].path).join("");

/** What lies under the land. @type {(art: Art, facts: BoardFacts) => unknown} */
export function coasts(art, facts) {
  const continents = (/** @type {string} */ kind) =>
    Object.entries(facts.continents).map(
      ([id, { territories }]) =>
        svg`<path class=${kind} color=${art.continents[id].colour} d=${outlineOf(art, territories)} />`,
    );
  return svg`
    <filter id="haze"><feGaussianBlur stdDeviation="7" /></filter>
    <path class="graticule" d=${art.graticule ?? ""} />
    <g filter="url(#haze)" opacity=".55">${continents("shallows")}</g>
    ${art.ripples?.map((d, index) => svg`<path class="ripple" opacity=${0.2 / (index + 1)} d=${d} />`)}
    <path class="land-shadow" d=${outlineOf(art)} />
    ${continents("coast")}`;
}

/** @type {(art: Art, facts: BoardFacts, scene: Scene) => unknown} */
export function land(art, facts, scene) {
  const inFocus = new Set([...(scene.choosable ?? []), ...(scene.selected ?? [])]);
  return Object.entries(art.territories).map(([id, { path }], index) => {
    const owner = scene.colours[scene.holdings[id]?.[0]] ?? "none";
    const tint = art.continents[facts.territories[id].continent].colour;
    return svg`<path d=${path} data-id=${id} color=${tint} data-shade=${index % 3}
      data-colour=${scene.colouring === "owner" ? owner : "continent"}
      class=${scene.choosable?.size && !inFocus.has(id) ? "territory dimmed" : "territory"}
      ?data-choosable=${scene.choosable?.has(id)} />`;
  });
}

/** What lies over the land. @param {Art} art */
export function lines(art) {
  const [width, height] = art.size;
  return svg`
    <linearGradient id="sheen" x2=".5" y2="1">
      <stop stop-color="#fff" stop-opacity=".2" />
      <stop offset=".5" stop-color="#fff" stop-opacity="0" />
      <stop offset=".5" stop-opacity="0" />
      <stop offset="1" stop-opacity=".08" />
    </linearGradient>
    <pattern id="grain" width="144" height="144" patternUnits="userSpaceOnUse">
      <image href="/static/grain.png" width="144" height="144" />
    </pattern>
    ${Object.values(art.territories).map(({ path }) => svg`<path fill="url(#sheen)" d=${path} />`)}
    <path class="relief" fill="url(#grain)" d=${outlineOf(art)} />
    <path class="border" d=${outlineOf(art)} />
    <path class="divide-edge" d=${art.divides ?? ""} />
    <path class="divide" d=${art.divides ?? ""} />
    ${art.peaks?.map(peak)}
    ${art.lanes.flatMap(({ curves }) => curves.map(lane))}
    ${art.compass ? compass(art.compass) : nothing}
    ${art.notes?.map(([x, y, text]) => svg`<text class="note" x=${x} y=${y}>${text}</text>`)}
    <g class="frame">
      <rect x="1" y="1" width=${width - 2} height=${height - 2} />
      <rect x="5" y="5" width=${width - 10} height=${height - 10} opacity=".35" />
    </g>`;
}

/** @param {[number, number, number]} place */
const peak = ([x, y, size]) => svg`<g transform="translate(${x} ${y}) scale(${size})">
  <path d="M-5 3L0-4l.8 7z" fill="#fff" opacity=".3" />
  <path d="M5 3L0-4l.8 7z" fill="#2a1808" opacity=".28" />
</g>`;

/** @param {[Point, Point, Point]} curve */
function lane([start, bend, end]) {
  const d = `M${start}Q${bend} ${end}`;
  return svg`<path class="lane-edge" d=${d} /><path class="lane" d=${d} />
    ${[start, end].map(([x, y]) => svg`<circle class="port" cx=${x} cy=${y} r="2.7" />`)}`;
}

/** @param {Point} place */
const compass = (place) => svg`<g class="compass" transform="translate(${place.join(" ")})">
  <circle r="24" />
  <circle r="27.5" stroke-dasharray=".6 3.72" stroke-width="3" stroke-linecap="butt" />
  ${[45, 135, 225, 315, 0, 90, 180, 270].map(
    (angle) => svg`<g transform="rotate(${angle}) scale(${angle % 90 ? 0.6 : 1})">
      <path d="M0-38l5 33L0 0z" fill="#d9c48f" /><path d="M0-38l-5 33L0 0z" fill="#14344a" />
    </g>`,
  )}
</g>`;
