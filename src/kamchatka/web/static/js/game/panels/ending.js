// The end screen: who won and how, everybody's mission, and the course of the game.

import { complain } from "../../api.js";
import { recordLink } from "../../controls.js";
import { rematchButton } from "../../friends/panels.js";
import { emblem, icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { charts } from "../../replay/chart.js";
import { listed, t, worded } from "../../words.js";
import { button } from "./buttons.js";

/** @param {string[]} winners */
export const victory = (winners) =>
  t("game-victory", { players: listed(winners), count: winners.length });

/** @type {(game: GameState, presence: Presence, actions: Actions, replay: Replay | null) => unknown} */
export function endingDialog({ view, table, colours }, presence, actions, replay) {
  const { ending = "unknown", round } = view;
  const verify = () => actions.verifyDice().catch(complain);
  return html`
    <div class="victor" data-colour=${colours[view.winners[0]]}>
      ${icon("crown")}
      <h3>${victory(view.winners)}</h3>
      <p>${t(`game-ended-by-${ending}`, { round })}</p>
    </div>
    <ol class="standings">${ranked(view).map(standing)}</ol>
    ${replay ? charts(replay) : html`<p class="charts empty">${t("game-charts-awaited")}</p>`}
    <footer>
      <a class="button" href="/games/${table.id}/replay">${icon("replay")} ${t("game-review")}</a>
      <a class="button" href="/analysis">${icon("hint")} ${t("game-analysis-board")}</a>
      ${recordLink(table.id)}
      ${table.verifiable ? button(html`${icon("dice")} ${t("game-verify")}`, verify) : nothing}
      ${presence.company ? rematchButton(presence) : html`<a class="button primary" href="/">${t("game-play-again")}</a>`}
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
function missionOf({ mission_text_words: mission, objective_words: objective = mission }) {
  if (!mission || !objective) return nothing;
  return html`<span class="mission">${t("game-standing-mission", { objective })}
    ${worded(objective) === worded(mission) ? nothing : html`<small>${t("game-standing-card", { mission })}</small>`}
  </span>`;
}

/** @param {Player} player */
function standing(player) {
  const { name, colour, resigned, eliminated_by, territories, armies } = player;
  const fate = eliminated_by
    ? t("game-standing-eliminated", { rival: eliminated_by })
    : t("game-standing-holdings", { territories, armies });
  return html`<li>
    ${emblem(colour)} <b class="clip" dir="auto">${name}</b> <small>${resigned ? t("game-standing-resigned") : fate}</small>
    ${missionOf(player)}
  </li>`;
}
