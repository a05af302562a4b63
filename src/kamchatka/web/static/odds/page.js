// The calculator page: its frame, its three views, and its link.
import { segments } from "../js/controls.js";
import { icon } from "../js/icons.js";
import { html, nothing, render } from "../js/lit.js";
import { capitalised, t, worded } from "../js/words.js";
import { battleAnswer, battleInWords } from "./battle.js";
import { Calculator } from "./calculator.js";
import { battleInputs, needInputs, tableInputs } from "./inputs.js";
import { options } from "./options.js";
import { needAnswer, tableAnswer } from "./planning.js";

const INPUTS = { battle: battleInputs, needed: needInputs, table: tableInputs };
const VIEWS = /** @type {import("./query.js").View[]} */ (Object.keys(INPUTS));
const ROOM_FOR_OPTIONS = matchMedia("(min-width: 1000px)").matches;

const calculator = new Calculator(draw);
/** The link last asked for, and whether the clipboard took it. */
let shared = { link: "", copied: false };

async function share() {
  const { link } = calculator.query;
  // A phone that reaches the server over plain HTTP has no clipboard to offer.
  const [writing] = await Promise.allSettled([navigator.clipboard?.writeText(link)]);
  shared = { link, copied: Boolean(navigator.clipboard) && writing.status === "fulfilled" };
  draw();
  /** @type {HTMLInputElement | null} */ (document.querySelector(".link"))?.select();
}

/**
 * The view's answer; the same in a line for a screen reader; and the main figure, for a phone on
 * which the options have pushed it out of sight.
 * @returns {[shown: unknown, spoken: string, headline: string]}
 */
function answer() {
  const { battle, needed, table } = calculator.answers;
  const { view } = calculator.query;
  if (view === "battle" && battle) {
    const headline = battle.state === "open" ? battle.win : "";
    return [battleAnswer(calculator, battle), battleInWords(battle), headline];
  }
  if (view === "needed" && needed) {
    const headline = t("calculator-headline-needed", { armies: needed.attackers });
    return [needAnswer(calculator, needed), worded(needed.title_words), headline];
  }
  if (view !== "table" || !table) return [nothing, "", ""];
  return [tableAnswer(calculator, table), worded(table.title_words), ""];
}

function masthead() {
  const isShared = shared.link === calculator.query.link;
  return html`<header class="masthead">
    <a class="button round" href="/" aria-label=${t("calculator-home")}>${icon("back")}</a>
    <h1>${t("calculator-title")}</h1>
    <button type="button" aria-live="polite" @click=${share}>
      ${isShared && shared.copied ? t("calculator-copied") : t("calculator-copy-link")}
    </button>
    ${isShared && !shared.copied ? html`<input class="link" readonly aria-label=${t("calculator-link-to-copy")} .value=${shared.link}>` : nothing}
  </header>`;
}

/** @param {import("./answers.js").Refusal} refusal */
const complaint = ({ error, error_words, field }) =>
  html`<span>${capitalised(error_words ? worded(error_words) : error)}</span>
    ${field ? nothing : html`<button type="button" @click=${() => calculator.ask()}>${t("calculator-try-again")}</button>`}`;

function draw() {
  const { query, refusal, busy, slow } = calculator;
  const [shown, spoken, headline] = answer();
  const show = (/** @type {typeof query.view} */ view) => calculator.show(view);
  render(
    html`<main class="calculator" ?data-slow=${slow} data-waiting=${t("calculator-waiting")}>
      ${masthead()}
      <div class="asking">
        <section class="panel question" aria-label=${t("calculator-question")}>
          ${segments(t("calculator-views"), VIEWS, query.view, show, (view) => t(`calculator-view-${view}`))}
          ${INPUTS[query.view](calculator)}
        </section>
        ${options(calculator, ROOM_FOR_OPTIONS, refusal ? "" : headline)}
      </div>
      <div class="answering">
        <div id="refusal" role="alert">${refusal ? complaint(refusal) : nothing}</div>
        <div class="answer" ?inert=${Boolean(refusal)} aria-busy=${busy}>${shown}</div>
      </div>
      <p class="unseen" role="status">${refusal ? "" : spoken}</p>
    </main>`,
    /** @type {HTMLElement} */ (document.getElementById("app")),
  );
}

document.title = t("calculator-page-title");
calculator.ask();
