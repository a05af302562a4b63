// A battle's answer: the chance, the buttons that record a roll, and how it may end.
import { iconButton } from "../js/controls.js";
import { icon } from "../js/icons.js";
import { html, nothing } from "../js/lit.js";
import { armies, counted } from "../js/words.js";
import { bar, chart, grouped, listing, remarks } from "./figures.js";

/** @import { Armies, Battle, EndedBattle, OpenBattle, RollResult } from "./answers.js" */
/** @import { Calculator } from "./calculator.js" */

const TRAIL_LENGTH = 12;

/** @param {Armies} battle */
const versus = ({ attackers, defenders }) =>
  `${grouped(attackers)} v ${defenders.map(grouped).join(", ")}`;

/** @param {Battle} battle */
export function battleInWords(battle) {
  if (battle.state === "open") return `${versus(battle)}: ${battle.win} to win`;
  return battle.state === "won"
    ? `Conquered with ${armies(battle.attackers)} left`
    : `The attack stops at ${versus(battle)}`;
}

/** @param {OpenBattle} battle */
function verdict(battle) {
  const { probability, win, defenders } = battle;
  const tone = probability >= 0.8 ? "good" : probability >= 0.5 ? "even" : "poor";
  const goal = ["win", "take both"][defenders.length - 1] ?? `take all ${defenders.length}`;
  /** @type {(label: string, figure?: string) => unknown} */
  const fact = (label, figure) =>
    figure ? html`<div><dt>${label}</dt><dd>${figure}</dd></div>` : nothing;
  return html`<p class="verdict" data-tone=${tone} ?data-long=${win.length > 9}>
      <b>${win}</b> <span>to ${goal}</span>
    </p>
    <div class="balance" data-side="attackers">${bar(probability)}</div>
    <dl class="facts">
      ${fact("Attacker's avg. loss", battle.attacker_losses)}
      ${fact("given a win", battle.attacker_losses_given_win)}
      ${fact("Defender's avg. loss", battle.defender_losses)}
      ${fact(`Win with ${grouped(battle.survivors)}+`, battle.win_with)}
    </dl>
    ${battle.fraction ? html`<p class="fraction" tabindex="0">Exactly ${battle.fraction}</p>` : nothing}`;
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
  const both =
    lost === killed ? ["Each", `loses ${lost}`] : ["Att. and def.", `lose ${lost}, ${killed}`];
  const alone = lost ? ["Attacker", `loses ${lost}`] : ["Defender", `loses ${killed}`];
  const [who, what] = lost && killed ? both : alone;
  const side = lost === killed ? "both" : lost > killed ? "attackers" : "defenders";
  return html`<button type="button" data-side=${side} @click=${() => calculator.record(result)}>
    <b>${who} <br>${what}</b> <small>${result.chance}</small>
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
      html`<button type="button" title="Go back to here" @click=${() => calculator.undo(index)}>
        <span class="unseen">Back to</span> ${versus(before)} <small>${before.win}</small>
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
      <h2>${rolls ? "Record a roll" : counted(recorded, "roll")}</h2>
      <small>${rolls ? `${counted(rolls.attacker_dice, "die", "dice")} v ${rolls.defender_dice}` : ""}</small>
      <button type="button" class="plain" ?disabled=${!recorded} @click=${() => calculator.undo(-1)}>
        ${icon("undo")} Undo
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
    ${iconButton("rewind", "First page", turn(1))}
    ${iconButton("back", "Previous page", turn(page - 1))}
    <small>Page ${page} of ${grouped(pages)}<br>${grouped(count)} outcomes</small>
    ${iconButton("next", "Next page", turn(page + 1))}
    ${iconButton("skip", "Last page", turn(pages))}
  </div>`;
}

/** @type {(calculator: Calculator, battle: OpenBattle) => unknown} */
function details(calculator, { legs, spread, outcomes, chart: ends }) {
  const listed = Boolean(calculator.query.fields.page);
  return html`${legs ? html`<section class="panel wide"><h2>The route</h2>${listing("The route", legs)}</section>` : nothing}
    <section class="panel wide">
      <h2>How it ends</h2>
      ${chart(ends)} ${listing("Armies left", spread)}
      <button type="button" aria-expanded=${listed}
        @click=${() => calculator.set({ page: listed ? "" : "1" })}>
        ${icon("log")} ${listed ? "Hide the outcomes" : "List all outcomes"}
      </button>
      ${outcomes ? [pager(calculator, outcomes), listing("All outcomes", outcomes)] : nothing}
    </section>`;
}

/** @type {(calculator: Calculator, battle: Battle) => unknown} */
export const battleAnswer = (calculator, battle) =>
  html`<section class="panel summary" aria-label="The odds">
      ${battle.state === "open" ? verdict(battle) : ending(battle)} ${remarks(battle)}
    </section>
    ${recorder(calculator, battle)}
    ${battle.state === "open" ? details(calculator, battle) : nothing}`;
