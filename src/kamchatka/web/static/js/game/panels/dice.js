// The dice tray: the two sides' dice tumble, and come to rest in pairs.
import { emblem } from "../../icons.js";
import { html, nothing, svg } from "../../lit.js";
import { t } from "../../words.js";
import { pairsOf } from "../state/events.js";

/** Each face's pips, as places in a three-by-three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number, offset: number) => unknown} */
const pips = (face, offset) =>
  PIPS[face].map(
    (place) =>
      svg`<circle r="3.7" cx=${offset + 10 + (place % 3) * 10} cy=${10 + Math.floor(place / 3) * 10} />`,
  );

/** A die. While it rolls, a strip of other faces flicks past. @type {(face: number, fate: string) => unknown} */
const die = (face, fate) =>
  html`<span class="die ${fate}"><svg viewBox="0 0 40 40"><g>
    ${[0, 3, 1, 4].map((turn, index) => pips(((face + turn - 1) % 6) + 1, index * 40))}
  </g></svg></span>`;

/** @type {(shown: ShownRoll | null, colours: Record<string, string>) => unknown} */
export function diceTray(shown, colours) {
  if (!shown) return nothing;
  const { roll, rolling, caption } = shown;
  const pairs = pairsOf(roll);
  const side = (/** @type {"attacker" | "defender"} */ name) => {
    const fate = (/** @type {number} */ index) =>
      index >= pairs.length ? "spare" : pairs[index] === (name === "attacker") ? "won" : "lost";
    return html`<div class="side ${name}">
      ${emblem(colours[shown[name]])}
      ${roll[name].map((face, index) => die(face, rolling ? "" : fate(index)))}
    </div>`;
  };
  const [attacker, defender] = [roll.attacker.join(" "), roll.defender.join(" ")];
  const spoken = t("game-roll-spoken", { attacker, defender, caption });
  return html`<div class="tray glass ${rolling ? "rolling" : ""}" role="img" aria-label=${spoken}>
    ${side("attacker")}
    <div class="verdicts">${pairs.map((won) => html`<i class=${won ? "down" : "up"}></i>`)}</div>
    ${side("defender")}
    <small>${caption}</small>
  </div>`;
}
