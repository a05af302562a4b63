// The odds beside each target. A badge hides no token, and a tap on it picks its territory.
import { svg } from "../lit.js";
import { at, crownBox } from "./marks.js";
import { place, stem, TOKEN_RADIUS, tokenBoxes } from "./placing.js";

const HEIGHT = 19;

/** The widths with and without the detail, which is left out in a crowd. @param {Badge} badge */
const widthsOf = ({ text, detail }) =>
  [4.3 * detail.length + 4, 0].map((more) => 10 + 7.6 * text.length + more);

/**
 * The badges and their stems. One without room is left out; choosing its target shows the odds.
 * @param {Geometry} geometry
 * @param {Record<string, Badge>} shown
 * @param {string[]} capitals
 * @param {number} growth how much larger than life the tokens are drawn
 * @param {SeenHoldings} holdings
 */
export function badges(geometry, shown, capitals, growth, holdings) {
  const radius = TOKEN_RADIUS * growth;
  const tags = Object.entries(shown).map(([id, badge]) => ({
    id,
    badge,
    token: geometry.territories[id].token,
    sizes: widthsOf(badge).map((width) => /** @type {Point} */ ([width * growth, HEIGHT * growth])),
  }));
  if (!tags.length) return [];
  const crowns = capitals.map((id) => crownBox(geometry, id, growth));
  const places = place(
    tags,
    [...tokenBoxes(geometry, radius, holdings), ...crowns],
    radius,
    geometry.size,
  );
  const placed = tags.map((tag, i) => ({ ...tag, ...places[i] })).filter((tag) => tag.isClear);
  return [
    placed.map((tag) => svg`<g data-tone=${tag.badge.tone}>${stem(tag.token, tag, radius)}</g>`),
    placed.map(({ id, badge, middle, form }) => {
      const width = widthsOf(badge)[form];
      return svg`<g class="badge" data-id=${id} data-tone=${badge.tone}
        transform="${at(middle)} scale(${growth})">
        <rect x=${-width / 2} y=${-HEIGHT / 2} width=${width} height=${HEIGHT} rx=${HEIGHT / 2} />
        <text y="4.5">${badge.text}<tspan dx=${form ? 0 : 4}>${form ? "" : badge.detail}</tspan></text>
      </g>`;
    }),
  ];
}
