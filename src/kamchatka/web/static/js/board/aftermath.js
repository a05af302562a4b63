// What the others' moves leave on the board: a turn's conquests so far, and the viewer's losses.
import { nothing, svg } from "../lit.js";
import { arrow, at, radiusOf } from "./marks.js";

/** @type {(geometry: Geometry, scene: Scene) => unknown} */
export const trail = (geometry, { trail = [] }) =>
  trail.map(({ source, target }) =>
    source && target ? arrow(geometry, { source, target, kind: "trail" }) : nothing,
  );

/** Lost land is hatched and edged in the loser's colour. @type {(geometry: Geometry, scene: Scene) => unknown} */
export function lostLand(geometry, { losses, colours, viewer }) {
  if (!losses?.territories.length) return nothing;
  const outline = losses.territories.map((id) => geometry.territories[id].path).join("");
  return svg`<g class="lost-land" data-colour=${colours[viewer ?? ""]}>
    <pattern id="lost" width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <rect width="3.2" height="9" />
    </pattern>
    <path class="edge" d=${outline} /><path d=${outline} />
  </g>`;
}

/** The armies that fell, beside each token that held out. @type {(geometry: Geometry, scene: Scene) => unknown} */
export const fallen = (geometry, { losses, holdings }) =>
  Object.entries(losses?.armies ?? {}).map(([id, armies]) => {
    if (losses?.territories.includes(id)) return nothing;
    const text = `−${armies}`;
    const width = 7 + 6.5 * text.length;
    return svg`<g transform=${at(geometry.territories[id].token)}><g class="fallen grows" data-of=${id}>
      <g transform=${at([radiusOf(holdings[id]?.[1]) + width / 2 - 5, -9])}>
        <rect x=${-width / 2} y="-7.5" width=${width} height="15" rx="7.5" /><text y="4.2">${text}</text>
      </g>
    </g></g>`;
  });
