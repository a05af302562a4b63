// Where the question is typed: the armies, the route, and a table's ranges.
import { iconButton, segments, typed } from "../js/controls.js";
import { icon, piece } from "../js/icons.js";
import { html, live, nothing } from "../js/lit.js";

/** @import { Calculator } from "./calculator.js" */

/**
 * @typedef {object} Box
 * @property {string} name The field that a refusal would blame.
 * @property {string} label
 * @property {string} [placeholder]
 * @property {string} [keyboard]
 * @property {string} [value]
 * @property {(text: string) => void} [change]
 */

/** @type {(calculator: Calculator, box: Box) => unknown} */
export function box(calculator, { name, label, placeholder, keyboard, value, change }) {
  const wrong = calculator.refusal?.field === name;
  const write = change ?? ((text) => calculator.set({ [name]: text }));
  return html`<input name=${name} aria-label=${label} placeholder=${placeholder ?? nothing}
    inputmode=${keyboard ?? "numeric"} enterkeyhint="done" autocomplete="off" spellcheck="false"
    autocapitalize="off" aria-invalid=${wrong} aria-describedby=${wrong ? "refusal" : nothing}
    .value=${live(value ?? calculator.query.fields[name])}
    @focus=${(/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.target).select()}
    @input=${(/** @type {Event} */ event) => write(typed(event))}
    @change=${() => calculator.tidy()}>`;
}

/** @type {(calculator: Calculator, name: string, label: string, choices: Record<string, string>, usual: string) => unknown} */
export const choice = (calculator, name, label, choices, usual) =>
  segments(
    label,
    Object.keys(choices),
    calculator.query.fields[name] || usual,
    (value) => calculator.set({ [name]: value === usual ? "" : value }),
    (value) => choices[value],
  );

/** @type {(calculator: Calculator, side: Required<Pick<Box, "name" | "label" | "value" | "change">>, hint: string) => unknown} */
function army(calculator, side, hint) {
  const { name, label, value, change } = side;
  /** @param {number} by */
  const step = (by) => {
    const now = Number(value.replaceAll(",", ""));
    change(String(Math.max(1, Number.isSafeInteger(now) ? now + by : 1)));
  };
  /** @param {KeyboardEvent} event */
  const arrows = (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  };
  /** Typing starts another battle; the buttons only correct this one. @param {string} text */
  const retype = (text) => {
    calculator.history = [];
    change(text);
  };
  return html`<div class="army" data-side=${name} data-length=${Math.min(value.length, 7)}
    @keydown=${arrows}>
    <h2>${piece(name === "attackers" ? "cavalry" : "infantry")} ${label}</h2>
    <div class="stepper">
      ${iconButton("minus", `${label}: fewer`, () => step(-1))}
      ${box(calculator, { ...side, change: retype })}
      ${iconButton("plus", `${label}: more`, () => step(1))}
    </div>
    <small>${hint}</small>
  </div>`;
}

/** @param {Calculator} calculator */
export const convention = ({ query }) =>
  `${query.fields.attacking_only === "1" ? "without" : "with"} the one that stays`;

/** @param {Calculator} calculator */
function attackers(calculator) {
  const value = calculator.query.fields.attackers;
  const change = (/** @type {string} */ text) => calculator.set({ attackers: text });
  const side = { name: "attackers", label: "Attackers", value, change };
  return army(calculator, side, convention(calculator));
}

/** @param {Calculator} calculator */
function defenders(calculator) {
  const { route } = calculator.query;
  const change = (/** @type {string} */ text) => calculator.setRoute(route.with(0, text));
  const side = { name: "defenders", label: "Defenders", value: route[0], change };
  return army(calculator, side, route.length > 1 ? "on the first territory" : "on the territory");
}

/** @param {Calculator} calculator */
function threshold(calculator) {
  const placeholder = calculator.query.fields.attacking_only === "1" ? "0" : "1";
  return html`<label class="threshold">
    <b>Stop at</b> ${box(calculator, { name: "stop_at", label: "Stop at", placeholder })}
    <small>or fewer</small>
  </label>`;
}

/** @param {Calculator} calculator */
function onward(calculator) {
  const { route } = calculator.query;
  const add = () => {
    calculator.setRoute([...route, "1"]);
    /** @type {HTMLElement} */ (document.querySelector(".leg:last-of-type input")).focus();
  };
  /** @type {(value: string, index: number) => unknown} */
  const leg = (value, index) => {
    const change = (/** @type {string} */ text) => calculator.setRoute(route.with(index, text));
    const remove = () => calculator.setRoute(route.toSpliced(index, 1));
    const label = `Defenders on territory ${index + 1}`;
    return html`<span class="leg">
      ${icon("next")} ${box(calculator, { name: "defenders", label, value, change })}
      ${iconButton("close", `Remove territory ${index + 1}`, remove)}
    </span>`;
  };
  return html`<div class="onward">
    ${route.length > 1 ? html`<b>Then</b>` : nothing}
    ${route.map((value, index) => (index ? leg(value, index) : nothing))}
  </div>
  <div class="aims">
    ${threshold(calculator)}
    <button type="button" class="plain" @click=${add}>${icon("plus")} Next territory</button>
  </div>`;
}

/** @type {(calculator: Calculator, name: string, label: string) => unknown} */
function level(calculator, name, label) {
  const usual = { "50%": "50%", "80%": "80%", "90%": "90%", "99%": "99%" };
  const own = { name, label, placeholder: "80%", keyboard: "decimal" };
  return html`<div class="level">
    <b>${label}</b> ${box(calculator, own)}
    ${choice(calculator, name, `${label}: usual levels`, usual, "80%")}
  </div>`;
}

/** @param {Calculator} calculator */
export const battleInputs = (calculator) =>
  html`<div class="sides">${attackers(calculator)} ${defenders(calculator)}</div>
    ${onward(calculator)}`;

/** @param {Calculator} calculator */
export const needInputs = (calculator) =>
  html`<div class="sides">${defenders(calculator)}</div>
    ${onward(calculator)} ${level(calculator, "chance", "Chance wanted")}`;

/** @param {Calculator} calculator */
export function tableInputs(calculator) {
  const first = calculator.query.fields.attacking_only === "1" ? 1 : 2;
  /** @type {(name: string, label: string, placeholder: string, hint: string) => unknown} */
  const range = (name, label, placeholder, hint) =>
    html`<div class="army" data-side=${label.toLowerCase()} data-length="7">
      <h2>${label}</h2>
      ${box(calculator, { name, label, placeholder, keyboard: "text" })}
      <small>${hint}</small>
    </div>`;
  const measures = { win: "Win", attacker_losses: "Att. losses", defender_losses: "Def. losses" };
  return html`<div class="sides">
      ${range("rows", "Attackers", `${first}-20`, convention(calculator))}
      ${range("columns", "Defenders", "1-20", "or in steps: 10-100:10")}
    </div>
    ${threshold(calculator)} ${level(calculator, "confidence", "Confidence")}
    ${choice(calculator, "show", "Figure to show", measures, "win")}`;
}
