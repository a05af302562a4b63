// What is changed less often: the way of counting, the decimals and the dice.
import { segments } from "../js/controls.js";
import { icon } from "../js/icons.js";
import { html, nothing } from "../js/lit.js";
import { box, choice } from "./inputs.js";
import { DICE_FIELDS, FIELDS, RULE_FIELDS } from "./query.js";

/** @import { Calculator } from "./calculator.js" */

const OPTIONS = [...RULE_FIELDS, "garrison", "survivors", "fraction"].filter(
  (name) => name !== "stop_at",
);
/** @type {Record<string, string>} */
const VARIANTS = {
  classic: "Three dice against two, and ties to the defender.",
  capital: "The defender rolls up to three dice.",
  zombie: "The attacker wins ties.",
};
const DICE_PARTS = { dice: "Most dice", faces: "Faces", bonus: "Highest die +" };

/** @param {string[]} names */
const blank = (names) => Object.fromEntries(names.map((name) => [name, ""]));

/** @type {(label: string, control: unknown, hint: string) => unknown} */
const setting = (label, control, hint) =>
  html`<div class="option"><span><b>${label}</b><small>${hint}</small></span>${control}</div>`;

/** @param {Calculator} calculator */
function numbers(calculator) {
  const { view, fields } = calculator.query;
  const inTable = (fields.show || "win") === "win" ? "0" : "1";
  return [
    ["survivors", "Win with", "any", "The armies to have left, at least."],
    ["garrison", "Leave behind", "1", "Kept out of the fight on each territory."],
    ["decimals", "Decimals", view === "table" ? inTable : "2", "Rounded half up."],
  ].map(([name, label, placeholder, hint]) =>
    FIELDS[view].includes(name)
      ? setting(label, box(calculator, { name, label, placeholder }), hint)
      : nothing,
  );
}

/** @param {Calculator} calculator */
function dice(calculator) {
  const { view, fields } = calculator.query;
  const used = calculator.answers[view]?.dice ?? {};
  const variant = fields.dice || "classic";
  const named = segments("Dice", Object.keys(VARIANTS), variant, (name) =>
    calculator.set({ ...blank(DICE_FIELDS), dice: name === "classic" ? "" : name }),
  );
  /** @type {(side: string, part: string) => unknown} */
  const cell = (side, part) => {
    const name = `${side}_${part}`;
    const placeholder = String(used[name] ?? "");
    return box(calculator, { name, label: `The ${side}'s ${part}`, placeholder });
  };
  const sides = { attacker: "Attacker", defender: "Defender" };
  const usualTies = variant === "zombie" ? "attacker" : "defender";
  return html`${setting("Dice", named, VARIANTS[variant] ?? "")}
    <div class="own-dice">
      <span></span><small>Attacker</small><small>Defender</small>
      ${Object.entries(DICE_PARTS).map(
        ([part, label]) => html`<b>${label}</b>${cell("attacker", part)}${cell("defender", part)}`,
      )}
      <b>Ties go to</b>${choice(calculator, "ties", "Ties go to", sides, usualTies)}
    </div>`;
}

/** @type {(calculator: Calculator, name: string, label: string, hint: string) => unknown} */
const toggle = (calculator, name, label, hint) =>
  FIELDS[calculator.query.view].includes(name)
    ? setting(label, choice(calculator, name, label, { 0: "No", 1: "Yes" }, "0"), hint)
    : nothing;

/** @type {(calculator: Calculator, open: boolean, headline: string) => unknown} */
export function options(calculator, open, headline) {
  const changed = OPTIONS.filter((name) => calculator.query.fields[name]).length;
  const papers = "Leave out the one that stays behind.";
  return html`<details class="panel options" ?open=${open}>
    <summary>
      <h2>Rules and dice</h2>
      <small>${changed ? `${changed} changed` : ""}</small>
      <b class="headline clip">${headline}</b>${icon("next")}
    </summary>
    ${numbers(calculator)} ${toggle(calculator, "attacking_only", "Attacking armies only", papers)}
    ${toggle(calculator, "fraction", "Exact fraction", "Up to 1,000 armies a side.")}
    ${dice(calculator)}
    <button type="button" ?disabled=${!changed} @click=${() => calculator.set(blank(OPTIONS))}>
      Reset the options
    </button>
  </details>`;
}
