// The coach's answers in words: a plan, or the threats to a player's borders.
import { numberOf, percent } from "../board/plan.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { toneOf } from "../words.js";

/** @typedef {{step: PlanStep | null, choose: (step: PlanStep | null) => void}} Chooser */

/** @type {Record<string, import("../icons.js").IconName>} */
const SIGNS = {
  trade: "cards",
  place: "plus",
  occupy: "army",
  fortify: "next",
  claim: "flag",
  capital: "crown",
  defend: "dice",
  end: "skip",
};

/** @type {(plan: Plan, chooser: Chooser) => unknown} */
export const planCard = ({ reason, steps, notes }, chooser) =>
  html`<div class="plan">
    <p class="reason">${reason}</p>
    ${stepList(steps, chooser)} ${noteList(notes)}
  </div>`;

/** Pressing a step picks it out on the board. @type {(steps: PlanStep[], chooser: Chooser) => unknown} */
export const stepList = (steps, { step: chosen, choose }) =>
  html`<ol class="plan-steps">
    ${steps.map((step, index) =>
      isMovingIn(steps, index)
        ? nothing
        : html`<li><button type="button" aria-pressed=${step === chosen}
          @click=${() => choose(step === chosen ? null : step)}>
          ${sign(steps, step)}<span>${step.text}${isMovingIn(steps, index + 1) ? `. Move ${steps[index + 1].armies} in` : nothing}</span>
        </button></li>`,
    )}
  </ol>`;

/** That shares the line of its conquest. @type {(steps: PlanStep[], index: number) => boolean} */
const isMovingIn = (steps, index) =>
  steps[index]?.kind === "occupy" && steps[index - 1]?.conquered === true;

/** @param {string[]} notes */
export const noteList = (notes) =>
  notes.length
    ? html`<ul class="plan-notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`
    : nothing;

/**
 * @param {Threat[]} threats
 * @param {Threat | null} shown the one whose route is listed
 * @param {(threat: Threat) => void} show
 * @param {Chooser} chooser
 */
export function threatList(threats, shown, show, chooser) {
  if (!threats.length) return html`<p class="aside">That player cannot reach your borders.</p>`;
  return html`<ul class="threats">
    ${threats.map(
      (threat) =>
        html`<li>
          <button type="button" aria-pressed=${threat === shown} @click=${() => show(threat)}>
            <b data-tone=${toneOf(1 - threat.chance)}>${percent(threat.chance)}</b>
            <span>${threat.text.replace(/: [<>]?\d+%/, "")}</span>
          </button>
          ${threat === shown ? stepList(threat.steps, chooser) : nothing}
        </li>`,
    )}
  </ul>`;
}

/** @type {(steps: PlanStep[], step: PlanStep) => unknown} */
function sign(steps, step) {
  const { kind, chance, conquered } = step;
  const isAttack = kind === "attack";
  return html`<span class="sign" data-kind=${kind}
    data-tone=${isAttack ? toneOf(chance ?? Number(conquered)) : nothing}>
    ${isAttack ? numberOf(steps, step) : icon(SIGNS[kind])}
  </span>`;
}
