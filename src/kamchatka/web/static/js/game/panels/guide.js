// For a newcomer: a welcome, then a tip for each step until the turn ends or they are waved away.
import { emblem, icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { prefs, setPrefs } from "../../prefs.js";
import { listed, t, tWithMarkup } from "../../words.js";
import { defendsNeutral } from "../state/events.js";
import { teamNumber } from "../state/sides.js";
import { closeButton } from "./buttons.js";
import { teamName } from "./roster.js";
import { fortifyingMoves, goalOf, inForce } from "./rules.js";

/** Steps that have another's tip. @type {Record<string, string>} */
const SHARED_TIPS = { "aim-fortify": "fortify", handover: "watching", advance: "route" };

/** What the wording of the welcome and the tips depends on. @param {GameState} game */
const termsOf = ({ table: { rules }, hasFog }) => ({
  hasFog,
  hasTeams: Boolean(rules.teams),
  hasTrench: Boolean(rules.trench),
  dice: String(rules.dice),
  moves: fortifyingMoves(rules),
});

/** The name of a step's tip in the catalogue. @type {(game: GameState, step: string) => string} */
function tipFor({ table, view }, step) {
  if (step === "battle" && table.real_dice) return "real-dice";
  return step === "defend" && defendsNeutral(view) ? "defend-neutral" : (SHARED_TIPS[step] ?? step);
}

export const showsTips = () => prefs.guide === "on" || prefs.guide === "one-turn";

/** @type {(game: GameState, actions: Actions, step: string) => unknown} */
export function guide(game, actions, step) {
  if (!showsTips() || step === "over") return nothing;
  const tip = tipFor(game, step);
  const dismiss = () => actions.change(() => setPrefs({ guide: "done" }));
  return html`<div class="guide" role="status">
    <b>${t(`game-tip-${tip}-title`)}</b>
    <button type="button" @click=${dismiss}>${icon("close")}<span>${t("game-tips-hide")}</span></button>
    <p>${t(`game-tip-${tip}-text`, termsOf(game))}</p>
  </div>`;
}

/** @type {Record<string, import("../../icons.js").IconName>} */
const STAGE_ICONS = { reinforce: "army", attack: "dice", fortify: "flag" };

/** @type {(game: GameState, actions: Actions) => unknown} */
export function welcomeDialog(game, actions) {
  const { me, table, view } = game;
  const stages = Object.entries(STAGE_ICONS).map(
    ([stage, symbol]) =>
      html`<li>${icon(symbol)}<b>${t(`game-stage-${stage}`)}</b><span>${t(`game-welcome-stage-${stage}`, termsOf(game))}</span></li>`,
  );
  const player = me && html`${emblem(me.colour)} <b>${me.name}</b>`;
  const team = teamNumber(view, view.me);
  const mates = listed(game.teammatesOf(view.me));
  const variants = ["sides", "board"].map((topic) => inForce(table, topic)).filter(Boolean);
  return html`
    <p class="you">${player ? tWithMarkup("game-welcome-you", { player }) : nothing}
      ${team !== undefined && mates ? t("game-welcome-team", { team: teamName(team), mates }) : nothing}
      ${goalOf(game)}</p>
    <ol class="parts" aria-label=${t("game-welcome-stages")}>${stages}</ol>
    ${variants.map((text) => html`<small>${text}</small>`)}
    <footer>
      <span class="remark">${t("game-welcome-tips", { hasHints: table.hints })}</span>
      ${closeButton(t("game-welcome-begin"), actions)}
    </footer>`;
}
