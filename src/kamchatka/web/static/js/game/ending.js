// The end screen: who won and how, everybody's mission, and the course of the game.
import { recordLink } from "../controls.js";
import { rematchButton } from "../friends/table.js";
import { verifyButton } from "../friends/verdict.js";
import { emblem, icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { charts } from "../replay/chart.js";
import { armies, capitalised, counted, victory } from "../words.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  "last-player": "The last player left",
  mission: "Mission accomplished",
  capitals: "The capitals are taken",
  "round-limit": "Ahead at the round limit",
  agreement: "A draw by agreement",
};

/** @param {import("./session.js").Session} session */
export function endingSheet(session) {
  const { view, table, replay, colours, circle } = session;
  const { winners, players, round } = view;
  const rank = (/** @type {Player} */ player) =>
    winners.includes(player.name) ? Number.MAX_SAFE_INTEGER : player.territories;
  return html`
    <div class="victor" data-colour=${colours[winners[0]]}>
      ${icon("crown")}
      <h3>${victory(winners)}</h3>
      <p>${ENDINGS[view.ending ?? ""]}, in round ${round}</p>
    </div>
    <ol class="standings">${players.toSorted((a, b) => rank(b) - rank(a)).map(standing)}</ol>
    ${replay ? charts(replay) : html`<p class="charts empty">Drawing the course of the game…</p>`}
    <footer>
      <a class="button" href="/games/${table.id}/replay">${icon("replay")} Review</a>
      <a class="button" href="/analysis">${icon("hint")} Analysis board</a>
      ${recordLink(table.id)} ${verifyButton(session)}
      ${circle.company ? rematchButton(session) : html`<a class="button primary" href="/">Play again</a>`}
    </footer>`;
}

/** @param {Player} player */
function standing(player) {
  const { name, colour, mission_text, resigned, eliminated_by } = player;
  const fate = eliminated_by
    ? `Put out by ${eliminated_by}`
    : `${counted(player.territories, "land")}, ${armies(player.armies)}`;
  return html`<li>
    ${emblem(colour)} <b class="clip">${name}</b> <small>${resigned ? "Resigned" : fate}</small>
    ${mission_text ? html`<span class="mission">Mission: ${capitalised(mission_text)}</span>` : nothing}
  </li>`;
}
