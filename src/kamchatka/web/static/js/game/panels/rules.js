// The rules, in words, as they stand at this table.
import { valueMeaning } from "../../house-rules.js";
import { icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { t, tWithMarkup, worded } from "../../words.js";
import { KEYS } from "../keyboard.js";

/** @param {Rules} rules */
export function goalOf({ goal, mission_win, capitals_to_win, round_limit }) {
  const sentences = [
    goal === "mission" && valueMeaning("mission_win", mission_win),
    goal === "capital" && capitals_to_win
      ? t("option-capitals-to-win-in-force", { value: capitals_to_win })
      : t("rules-goal", { goal: String(goal) }),
    round_limit && t("option-round-limit-in-force", { value: round_limit }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {{table: TableFacts, view: View}} game */
export function rulesDialog({ table, view }) {
  const { rules, board } = table;
  const inForce = (/** @type {string} */ topic) =>
    table.rules_in_force[`${topic}_words`].map(worded).join(" ");
  const hasNeutral = Object.values(view.territories).some(([owner]) => owner === "neutral");
  const bonuses = Object.values(board.continents).map(({ name, bonus }) =>
    t("rules-bonus", { continent: name, bonus }),
  );
  const icons = { territories: icon("flag"), armies: icon("army"), cards: icon("cards") };
  const cards = html`<h3>${t("rules-cards-title")}</h3>
    <p>${t("rules-cards", { options: inForce("cards") })}</p>`;
  return html`
    <h3>${t("rules-winning-title")}</h3>
    <p>${goalOf(rules)}</p>
    ${hasNeutral ? html`<p>${t("rules-neutral")}</p>` : nothing}
    <h3>${t("rules-screen-title")}</h3>
    <p>${tWithMarkup("rules-screen", icons)}</p>
    <h3>${t("rules-reinforce-title")}</h3>
    <p>${t("rules-reinforce", { bonuses })}</p>
    <h3>${t("rules-attack-title")}</h3>
    <p>${t("rules-attack", { options: inForce("attack") })}</p>
    <p>${t("rules-blitz")}</p>
    <h3>${t("rules-fortify-title")}</h3>
    <p>${inForce("fortify")}</p>
    ${rules.card_values === "none" ? nothing : cards}
    <h3>${t("rules-pieces-title")}</h3>
    <p>${t("rules-pieces")} ${t("rules-undo", { realDice: table.real_dice })}</p>
    <h3>${t("rules-keyboard-title")}</h3>
    <dl class="keys">${KEYS.map(([keys, job]) => html`<dt>${keys}</dt><dd>${job}</dd>`)}</dl>`;
}
