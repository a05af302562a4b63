// A battle's answer: the chance, the buttons that record a roll, and how it may end.
import { iconButton } from "../js/controls.js";
import { icon } from "../js/icons.js";
import { html, nothing } from "../js/lit.js";
import { t, tWithMarkup } from "../js/words.js";
import { bar, chart, listing, remarks } from "./figures.js";

/** @import { Armies, Battle, EndedBattle, OpenBattle, RollResult } from "./answers.js" */
/** @import { Calculator } from "./calculator.js" */

const TRAIL_LENGTH = 12;

/** @param {Armies} battle */
const versus = ({ attackers, defenders }) => t("odds-versus", { attackers, defenders });

/** @param {Battle} battle */
export function battleInWords(battle) {
  const named = { battle: versus(battle) };
  if (battle.state === "open") return t("odds-to-win", { ...named, chance: battle.win });
  if (battle.state === "stopped") return t("calculator-stopped", named);
  return t("calculator-conquered", { armies: battle.attackers });
}

/** @param {OpenBattle} battle */
function verdict(battle) {
  const { probability, win, defenders } = battle;
  const tone = probability >= 0.8 ? "good" : probability >= 0.5 ? "even" : "poor";
  /** @type {(label: string, figure?: string) => unknown} */
  const fact = (label, figure) =>
    figure ? html`<div><dt>${label}</dt><dd>${figure}</dd></div>` : nothing;
  return html`<p class="verdict" data-tone=${tone} ?data-long=${win.length > 9}>
      <b>${win}</b> <span>${t("calculator-goal", { territories: defenders.length })}</span>
    </p>
    <div class="balance" data-side="attackers">${bar(probability)}</div>
    <dl class="facts">
      ${fact(t("calculator-attacker-loss"), battle.attacker_losses)}
      ${fact(t("odds-label-given-win"), battle.attacker_losses_given_win)}
      ${fact(t("calculator-defender-loss"), battle.defender_losses)}
      ${fact(t("calculator-win-with", { armies: battle.survivors }), battle.win_with)}
    </dl>
    ${battle.fraction ? html`<p class="fraction" tabindex="0">${t("calculator-exactly", { fraction: battle.fraction })}</p>` : nothing}`;
}

/** @param {EndedBattle} battle */
const ending = (battle) =>
  html`<div class="ending" data-tone=${battle.state === "won" ? "good" : "poor"}>
    ${icon(battle.state === "won" ? "flag" : "close")}
    <h2>${battleInWords(battle)}</h2>
  </div>`;

/** @type {(calculator: Calculator, result: RollResult) => unknown} */
function rollButton(calculator, result) {
  const { attacker_losses: lost, defender_losses: killed } = result;
  const alone = lost ? "attacker" : "defender";
  const loser = lost === killed ? "each" : lost && killed ? "both" : alone;
  const label = tWithMarkup("calculator-roll-result", { br: html`<br>` }, { loser, lost, killed });
  const side = lost === killed ? "both" : lost > killed ? "attackers" : "defenders";
  return html`<button type="button" data-side=${side} @click=${() => calculator.record(result)}>
    <b>${label}</b> <small>${result.chance}</small>
  </button>`;
}

/** @param {Calculator} calculator */
function trail(calculator) {
  const { history } = calculator;
  const shown = [...history.entries()].filter(
    ([index]) => !index || index > history.length - TRAIL_LENGTH,
  );
  return html`<div class="trail">${shown.map(
    ([index, before]) =>
      html`<button type="button" title=${t("calculator-go-back")} @click=${() => calculator.undo(index)}>
        <span class="unseen">${t("calculator-back-to", { battle: versus(before) })}</span>
        <span aria-hidden="true">${versus(before)}</span> <small>${before.win}</small>
      </button>`,
  )}</div>`;
}

/** @type {(calculator: Calculator, battle: Battle) => unknown} */
function recorder(calculator, battle) {
  const rolls = battle.state === "open" ? battle.rolls : undefined;
  const recorded = calculator.history.length;
  if (!rolls && !recorded) return nothing;
  // Attacker's losses to the left, under the attacker's number.
  const results = rolls?.results.toReversed() ?? [];
  return html`<section class="panel recorder">
    <header>
      <h2>${rolls ? t("calculator-record-roll") : t("calculator-rolls", { rolls: recorded })}</h2>
      <small>${rolls ? t("calculator-dice-versus", { dice: rolls.attacker_dice, defending: rolls.defender_dice }) : ""}</small>
      <button type="button" class="plain" ?disabled=${!recorded} @click=${() => calculator.undo(-1)}>
        ${icon("undo")} ${t("calculator-undo")}
      </button>
    </header>
    <div class="rolls">${results.map((result) => rollButton(calculator, result))}</div>
    ${recorded ? trail(calculator) : nothing}
  </section>`;
}

/** @type {(calculator: Calculator, outcomes: NonNullable<OpenBattle["outcomes"]>) => unknown} */
function pager(calculator, { page, pages, count }) {
  /** @param {number} to */
  const turn = (to) => () => calculator.set({ page: String(Math.min(Math.max(to, 1), pages)) });
  if (pages === 1) return nothing;
  return html`<div class="pager">
    ${iconButton("rewind", t("calculator-first-page"), turn(1))}
    ${iconButton("back", t("calculator-previous-page"), turn(page - 1))}
    <small>${t("calculator-page", { page, pages })}<br>${t("calculator-outcome-count", { outcomes: count })}</small>
    ${iconButton("next", t("calculator-next-page"), turn(page + 1))}
    ${iconButton("skip", t("calculator-last-page"), turn(pages))}
  </div>`;
}

/** @type {(calculator: Calculator, battle: OpenBattle) => unknown} */
function details(calculator, { legs, spread, outcomes, chart: ends }) {
  const listed = Boolean(calculator.query.fields.page);
  return html`${legs ? html`<section class="panel wide"><h2>${t("calculator-route")}</h2>${listing(t("calculator-route"), legs)}</section>` : nothing}
    <section class="panel wide">
      <h2>${t("calculator-how-it-ends")}</h2>
      ${chart(ends)} ${listing(t("odds-label-armies-left"), spread)}
      <button type="button" aria-expanded=${listed}
        @click=${() => calculator.set({ page: listed ? "" : "1" })}>
        ${icon("log")} ${listed ? t("calculator-hide-outcomes") : t("calculator-list-outcomes")}
      </button>
      ${outcomes ? [pager(calculator, outcomes), listing(t("calculator-all-outcomes"), outcomes)] : nothing}
    </section>`;
}

/** @type {(calculator: Calculator, battle: Battle) => unknown} */
export const battleAnswer = (calculator, battle) =>
  html`<section class="panel summary" aria-label=${t("calculator-odds")}>
      ${battle.state === "open" ? verdict(battle) : ending(battle)} ${remarks(battle)}
    </section>
    ${recorder(calculator, battle)}
    ${battle.state === "open" ? details(calculator, battle) : nothing}`;
