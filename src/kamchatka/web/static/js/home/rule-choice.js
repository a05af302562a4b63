// Choosing the rules for a new game: the mode, the rulebook and the house rules.
import { choiceButton, segments, setting } from "../controls.js";
import {
  changesFor,
  mattersUnder,
  numberField,
  optionName,
  valueLabel,
  valueMeaning,
} from "../house-rules.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { t } from "../words.js";

/** @type {Record<string, import("../icons.js").IconName>} */
const GOAL_ICONS = { mission: "target", capital: "crown" };
/** These stand beside the mode; the others are folded away. */
const MAIN = ["preset", "setup"];

export class RuleChoice {
  /** @type {Rules} */
  #rules;

  /**
   * @param {Options} options
   * @param {() => void} redraw
   */
  constructor(options, redraw) {
    this.options = options;
    this.redraw = redraw;
    this.#rules = { ...options.presets.classic };
  }

  /** The chosen rules, without those that are for another goal. @returns {Rules} */
  get rules() {
    const matters = (/** @type {string} */ name) =>
      mattersUnder(this.options.options[name], this.#rules);
    return Object.fromEntries(Object.entries(this.#rules).filter(([name]) => matters(name)));
  }

  main() {
    return html`<div class="modes">${this.options.choices.goal.map((goal) => this.#goal(goal))}</div>
      ${MAIN.map((name) => this.#setting(name))}`;
  }

  /** @param {number} seats */
  houseRules(seats) {
    const settings = Object.entries(this.options.options).map(([name, option]) => {
      const isFolded = name !== "goal" && !MAIN.includes(name);
      const matters = mattersUnder(option, this.#rules) && (option.players ?? seats) === seats;
      return isFolded && matters ? this.#setting(name) : nothing;
    });
    return html`<details>
      <summary>${t("rules-house-rules")}</summary>
      <div class="house-rules">${settings}</div>
    </details>`;
  }

  /** @param {Rules} changes */
  #set = (changes) => {
    Object.assign(this.#rules, changes);
    this.redraw();
  };

  /** @param {Rules[string]} goal */
  #goal(goal) {
    const label = html`${icon(GOAL_ICONS[String(goal)] ?? "globe")}<b>${valueLabel("goal", goal)}</b><small>${valueMeaning("goal", goal)}</small>`;
    return choiceButton(label, goal === this.#rules.goal, () => this.#set({ goal }));
  }

  /** @param {string} name */
  #setting(name) {
    const { choices, limits } = this.options.options[name];
    const title = optionName(name);
    if (limits) {
      const field = numberField(name, limits, this.#rules, this.#set);
      return setting(title, field, valueMeaning(name, null));
    }
    const chosen = this.#rules[name];
    const choose = (/** @type {Rules[string]} */ value) =>
      this.#set(changesFor(this.options, name, value));
    const control = segments(title, choices, chosen, choose, (value) => valueLabel(name, value));
    return setting(title, control, valueMeaning(name, chosen));
  }
}
