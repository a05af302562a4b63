// Choosing the rules for a new game: the mode, the rulebook and the house rules.
import { segments, setting, typed } from "../controls.js";
import { HOUSE_RULES, LIMITS, presetOf } from "../house-rules.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { GOALS } from "../words.js";

/** @type {Record<string, [import("../icons.js").IconName, string]>} */
const MODES = {
  world: ["globe", "Be the last player left on the board."],
  mission: ["target", "Be first to finish your secret task. Three or more players."],
  capital: ["crown", "Capture every capital. Three or more players."],
};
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

  /** A number of capitals that was typed for another mode is left out. @returns {Rules} */
  get rules() {
    return this.#rules.goal === "capital" ? this.#rules : { ...this.#rules, capitals_to_win: null };
  }

  main() {
    return html`<div class="modes">${Object.keys(MODES).map((goal) => this.#mode(goal))}</div>
      ${MAIN.map((option) => this.#rule(option))}`;
  }

  /** @param {number} players */
  houseRules(players) {
    const options = Object.keys(HOUSE_RULES).filter(
      (option) => !MAIN.includes(option) && (option !== "neutral" || players === 2),
    );
    return html`<details>
      <summary>House rules</summary>
      <div class="house-rules">
        ${options.map((option) => this.#rule(option))}
        ${Object.keys(LIMITS).map((option) => this.#limit(option))}
      </div>
    </details>`;
  }

  /** @param {Rules} changes */
  #set(changes) {
    Object.assign(this.#rules, changes);
    this.redraw();
  }

  /** @param {string} goal */
  #mode(goal) {
    const [symbol, line] = MODES[goal];
    return html`<button type="button" aria-pressed=${goal === this.#rules.goal}
      @click=${() => this.#set({ goal })}>
      ${icon(symbol)}<b>${GOALS[goal]}</b><small>${line}</small>
    </button>`;
  }

  /** @param {string} option */
  #rule(option) {
    const { name, goal, values } = HOUSE_RULES[option];
    if (goal && goal !== this.#rules.goal) return nothing;
    const choose = (/** @type {Rules[string]} */ value) =>
      this.#set(option === "preset" ? presetOf(this.options, String(value)) : { [option]: value });
    const label = (/** @type {Rules[string]} */ value) => values[String(value)][0];
    const chosen = this.#rules[option];
    const control = segments(name, this.options.choices[option], chosen, choose, label);
    return setting(name, control, values[String(chosen)][1]);
  }

  /** @param {string} option */
  #limit(option) {
    const { name, goal, absent, line } = LIMITS[option];
    if (goal && goal !== this.#rules.goal) return nothing;
    const enter = (/** @type {Event} */ event) =>
      this.#set({ [option]: typed(event) ? Number(typed(event)) : null });
    const control = html`<input type="number" aria-label=${name} min="1" max=${this.options.limits[option]}
      placeholder=${absent} .value=${String(this.#rules[option] ?? "")} @input=${enter}>`;
    return setting(name, control, line);
  }
}
