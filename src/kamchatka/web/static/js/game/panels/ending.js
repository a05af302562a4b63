// The end screen: who won and how, everybody's mission, and the course of the game.
import { recordLink } from "../../controls.js";
import { rematchButton } from "../../friends/table.js";
import { verifyButton } from "../../friends/verdict.js";
import { emblem, icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { charts } from "../../replay/chart.js";
import { armies, capitalised, counted, isolated, victory } from "../../words.js";

/** @type {Record<string, string>} */
const ENDINGS = {
  "last-player": "The last player left",
  mission: "Mission accomplished",
  capitals: "The capitals are taken",
  "round-limit": "Ahead at the round limit",
  agreement: "A draw by agreement",
};

/** @param {import("../state/session.js").Session} session */
export function endingSheet(session) {
  const { view, table, replay, colours, circle } = session;
  const { winners, round } = view;
  return html`
    <div class="victor" data-colour=${colours[winners[0]]}>
      ${icon("crown")}
      <h3>${victory(winners)}</h3>
      <p>${ENDINGS[view.ending ?? ""]}, in round ${round}</p>
    </div>
    <ol class="standings">${ranked(view).map(standing)}</ol>
    ${replay ? charts(replay) : html`<p class="charts empty">Drawing the course of the game…</p>`}
    <footer>
      <a class="button" href="/games/${table.id}/replay">${icon("replay")} Review</a>
      <a class="button" href="/analysis">${icon("hint")} Analysis board</a>
      ${recordLink(table.id)} ${verifyButton(session)}
      ${circle.company ? rematchButton(session) : html`<a class="button primary" href="/">Play again</a>`}
    </footer>`;
}

/** Winners, the others by what they hold, and then those who are out, the latest first. @param {View} view */
function ranked({ players, winners, out = [] }) {
  const merits = (/** @type {Player} */ { name, playing, territories, armies }) =>
    [winners.includes(name), playing, out.indexOf(name), territories, armies].map(Number);
  return players.toSorted((a, b) => {
    const [ours, theirs] = [merits(a), merits(b)];
    return theirs.map((merit, index) => merit - ours[index]).find(Boolean) ?? 0;
  });
}

/** @param {Player} player */
function missionOf({ mission_text, objective = mission_text }) {
  if (!objective) return nothing;
  return html`<span class="mission">Mission: ${capitalised(objective)}
    ${objective === mission_text ? nothing : html`<small>The card said to ${mission_text}.</small>`}
  </span>`;
}

/** @param {Player} player */
function standing(player) {
  const { name, colour, resigned, eliminated_by } = player;
  const fate = eliminated_by
    ? `Put out by ${isolated(eliminated_by)}`
    : `${counted(player.territories, "land")}, ${armies(player.armies)}`;
  return html`<li>
    ${emblem(colour)} <b class="clip" dir="auto">${name}</b> <small>${resigned ? "Resigned" : fate}</small>
    ${missionOf(player)}
  </li>`;
}
