// The rules, in words, as they stand at this table.
import { valueMeaning } from "../../house-rules.js";
import { icon } from "../../icons.js";
import { html } from "../../lit.js";
import { t, tWithMarkup, worded } from "../../words.js";
import { keysUnder } from "../keyboard.js";

/** @typedef {{table: TableFacts, view: View}} Seen */

/** Join those of these sentences that apply. @param {unknown[]} sentences */
const joined = (...sentences) => sentences.filter(Boolean).join(" ");

/** The server's sentences on a topic's options. @type {(facts: Pick<TableFacts, "rules_in_force">, topic: string) => string} */
export const inForce = ({ rules_in_force }, topic) =>
  (rules_in_force[`${topic}_words`] ?? []).map(worded).join(" ");

/** @param {Seen} game */
export function goalOf({ table, view }) {
  const { goal, mission_win, capitals_to_win, share, round_limit, teams } = table.rules;
  const usual = () =>
    goal === "world" && teams ? t("rules-goal-teams") : t("rules-goal", { goal: String(goal) });
  return joined(
    goal === "mission" && valueMeaning("mission_win", mission_win),
    goal === "share"
      ? t("rules-goal-share", { share: Number(share), needed: view.territories_to_win ?? 0 })
      : goal === "capital" && capitals_to_win
        ? t("option-capitals-to-win-in-force", { value: capitals_to_win })
        : usual(),
    round_limit && t("option-round-limit-in-force", { value: round_limit }),
    teams && (goal !== "world" || round_limit) && t("rules-goal-together"),
  );
}

/** How often a player may fortify; 0 is without limit. @param {Rules} rules */
export const fortifyingMoves = ({ fortify_moves = 1 }) => Number(fortify_moves) || 0;

/** The paragraphs of each section that applies, under its title. @type {(game: Seen) => [string, ...unknown[]][]} */
export function sectionsOf(game) {
  const { table, view } = game;
  const { rules, board } = table;
  const [hasTeams, hasFog] = [Boolean(rules.teams), rules.fog !== "none"];
  const hasNeutral =
    Object.values(view.territories).some(([owner]) => owner === "neutral") ||
    (hasFog && rules.neutral && view.players.length === 2);
  const bonuses = Object.values(board.continents).map(({ name, bonus }) =>
    t("rules-bonus", { continent: name, bonus }),
  );
  const icons = { territories: icon("flag"), armies: icon("army"), cards: icon("cards") };
  const moves = fortifyingMoves(rules);
  /** @type {[string, ...unknown[]][]} */
  const sections = [
    [t("rules-winning-title"), goalOf(game), hasNeutral && t("rules-neutral")],
    [
      hasTeams ? t("rules-teams-title") : t("rules-truces-title"),
      joined(
        inForce(table, "sides"),
        hasTeams && t("rules-teams"),
        rules.truces && t("rules-truces"),
      ),
    ],
    [t("rules-board-title"), inForce(table, "board")],
    [t("rules-screen-title"), tWithMarkup("rules-screen", icons), hasFog && t("rules-screen-fog")],
    [
      t("rules-reinforce-title"),
      joined(
        t("rules-reinforce", { bonuses, hasTeams }),
        Object.values(board.continents).some(({ bonus }) => bonus < 0) && t("rules-least-income"),
        rules.goal === "capital" &&
          rules.capital_income &&
          t("option-capital-income-in-force", { value: rules.capital_income }),
      ),
    ],
    [
      t("rules-attack-title"),
      t("rules-attack", { options: inForce(table, "attack"), hasPortals: Boolean(rules.portals) }),
      joined(
        t("rules-blitz"),
        rules.dice === "steady" && t("rules-blitz-steady"),
        table.real_dice && t("rules-blitz-real-dice"),
      ),
    ],
    [
      t("rules-fortify-title", { moves }),
      joined(
        inForce(table, "fortify"),
        moves !== 1 && rules.fortify_timing === "last" && t("rules-fortify-ends-attacks"),
        hasTeams && t("rules-fortify-teammates"),
      ),
    ],
    [
      t("rules-cards-title"),
      rules.card_values !== "none" &&
        t("rules-cards", {
          options: inForce(table, "cards"),
          isItalian: rules.card_values === "italian",
          isForced: Boolean(rules.forced_trades),
        }),
    ],
    [
      t("rules-pieces-title"),
      joined(t("rules-pieces"), t("rules-undo", { realDice: table.real_dice })),
    ],
  ];
  return sections.flatMap(([title, ...paragraphs]) =>
    paragraphs.some(Boolean) ? [[title, ...paragraphs.filter(Boolean)]] : [],
  );
}

/** @param {Seen} game */
export const rulesDialog = (game) =>
  html`${sectionsOf(game).map(
    ([title, ...paragraphs]) =>
      html`<h3>${title}</h3> ${paragraphs.map((text) => html`<p>${text}</p>`)}`,
  )}
    <h3>${t("rules-keyboard-title")}</h3>
    <dl class="keys">${keysUnder(game.table.rules).map(([keys, job]) => html`<dt>${keys}</dt><dd>${job}</dd>`)}</dl>`;
