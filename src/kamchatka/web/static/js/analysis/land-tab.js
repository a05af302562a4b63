// Who holds what.

import { objection } from "../coach/parts.js";
import { html, nothing } from "../lit.js";
import { capitalised } from "../words.js";
import { ownersIn, playerChips } from "./controls.js";
import { ownerName, unowned } from "./draft.js";

/** @param {import("./editor-state.js").Desk} desk */
export function landTab(desk) {
  const { draft, facts, brush } = desk;
  const rest = unowned(draft, facts);
  const choose = (/** @type {string} */ colour) => Object.assign(desk, { brush: colour }).redraw();
  const isAll = rest.length === Object.keys(facts.territories).length;
  const share =
    rest.length === 1 ? "the last one" : `${isAll ? "all" : "the other"} ${rest.length}`;
  const giveRest = html`<button type="button" @click=${() => desk.paint(rest)}>
    <span class="clip">Give ${share} to ${capitalised(ownerName(draft, brush))}</span>
  </button>`;
  return html`${objection(desk.faultAt("land"))}
    <section>
      ${playerChips("Paint with", ownersIn(draft), brush, choose)}
      <p class="aside">Tap or drag over that player's territories.
        <span class="roomy">Keys 1 to ${draft.players.length + 1} change the colour.</span>
        To move the board, drag the sea<span class="cramped"> or use two fingers</span>.</p>
      ${rest.length ? giveRest : nothing}
    </section>
    <div class="cramped">
      <div class="chips strip" role="group" aria-label="Go to a continent">
        ${Object.values(facts.continents).map(
          ({ name, territories }) =>
            html`<button type="button" @click=${() => desk.board.encompass(territories)}>${name}</button>`,
        )}
      </div>
    </div>`;
}
