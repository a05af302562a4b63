// The rules, in words, as they stand at this table.
import { HOUSE_RULES } from "../../house-rules.js";
import { icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { KEYS } from "../keyboard.js";
import { undoLimit } from "../why-not.js";

/** @type {(rules: Rules, option: string) => string} */
const meaning = (rules, option) => HOUSE_RULES[option].values[String(rules[option])][1];

/** @param {Rules} rules */
export function goalOf(rules) {
  const capitals = rules.capitals_to_win
    ? `Hold your own capital and ${rules.capitals_to_win} of the others.`
    : "Hold every capital, your own included.";
  const missions = `${meaning(rules, "mission_win")} The last player left also wins.`;
  const goal = {
    world: "Take all your rivals' territories, and be the last player left.",
    capital: capitals,
    mission: missions,
  };
  const limit = ` After round ${rules.round_limit}, the most territories win.`;
  return goal[/** @type {keyof typeof goal} */ (rules.goal)] + (rules.round_limit ? limit : "");
}

/** @param {GameState} session */
export function rulesSheet(session) {
  const { table, view } = session;
  const { rules, board } = table;
  const hasNeutral = Object.values(view.territories).some(([owner]) => owner === "neutral");
  const bonuses = Object.values(board.continents).map(({ name, bonus }) => `${name} ${bonus}`);
  const cards = html`<h3>Cards</h3>
    <p>A turn with a conquest ends with one card. Three alike, one of each, or any two and a wild
      are a set, which you trade for armies while reinforcing; with five cards you must.
      ${meaning(rules, "card_values")} ${meaning(rules, "territory_bonus")}
      Whoever puts a player out takes their cards, and with six or more trades at once.</p>`;
  return html`
    <h3>Winning</h3>
    <p>${goalOf(rules)}</p>
    ${hasNeutral ? html`<p>The neutral army only defends, and you need not defeat it.</p>` : nothing}
    <h3>The screen</h3>
    <p>The number on a territory is its armies, and its colour and shape say whose it is. Beside each
      player are their territories ${icon("flag")}, armies ${icon("army")} and cards ${icon("cards")}.</p>
    <h3>1. Reinforce</h3>
    <p>You get an army for every three territories, and at least three. Each whole continent adds
      its bonus: ${bonuses.join(", ")}. Place them on your own territories.</p>
    <h3>2. Attack, as often as you like</h3>
    <p>Attack across a border or a dotted sea lane. Roll up to three dice, but fewer than your
      armies there. ${meaning(rules, "defence_dice")} The highest dice are paired, and the lower of
      each pair loses an army; ties go to the defender. When a territory falls, move in at least as
      many armies as you last rolled dice, and leave one behind.</p>
    <p>A blitz rolls until the territory falls, or you are down to your stop. The odds shown are
      exact for rolling to that end, with the most dice on both sides.</p>
    <h3>3. Fortify, once</h3>
    <p>${meaning(rules, "fortify")} ${meaning(rules, "fortify_timing")}</p>
    ${rules.card_values === "none" ? nothing : cards}
    <h3>Pieces and undo</h3>
    <p>Infantry is one army, cavalry five and artillery ten: point at a territory to see them.
      You can undo your moves back to ${undoLimit(session)}.</p>
    <h3>Keyboard</h3>
    <dl class="keys">${KEYS.map(([keys, job]) => html`<dt>${keys}</dt><dd>${job}</dd>`)}</dl>`;
}
