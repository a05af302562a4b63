// Choosing the clock of a table for friends, and what becomes of a seat whose time keeps running out.
import { segments, setting } from "../controls.js";
import { allowance, DAY, isSlow } from "../friends/durations.js";
import { html } from "../lit.js";
import { t } from "../words.js";

/** @type {Record<string, Clock | null>} */
export const CLOCKS = {
  none: null,
  brisk: { turn: 60, bank: 180 },
  steady: { turn: 120, bank: 600 },
  long: { turn: 300, bank: 1200 },
  day: { turn: DAY, bank: 0 },
  days: { turn: 3 * DAY, bank: 0 },
};
const NEVER = 0;

export class ClockChoice {
  chosen = { name: "none", misses: NEVER };

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @returns {Clock | null} */
  get clock() {
    const times = CLOCKS[this.chosen.name];
    return times && { ...times, misses: this.chosen.misses || null };
  }

  /** @param {Rules} rules */
  settings(rules) {
    const { clock } = this;
    const label = (/** @type {string} */ clock) => t("home-clock-name", { clock });
    const choose = (/** @type {string} */ name) => this.#set({ name });
    const control = segments(t("home-clock"), Object.keys(CLOCKS), this.chosen.name, choose, label);
    if (!clock) return setting(t("home-clock"), control, t("friends-no-clock-help"));
    const isSetupSlow = isSlow(clock) && rules.setup !== "auto";
    const help = t("friends-clock-help", { allowance: allowance(clock), isSetupSlow });
    return html`${setting(t("home-clock"), control, help)} ${this.#missesSetting()}`;
  }

  #missesSetting() {
    const { misses } = this.chosen;
    const label = (/** @type {number} */ misses) => t("home-misses-name", { misses });
    const choose = (/** @type {number} */ misses) => this.#set({ misses });
    const control = segments(t("home-misses"), [1, 2, 3, NEVER], misses, choose, label);
    return setting(t("home-misses"), control, t("friends-misses", { misses }));
  }

  /** @param {{name?: string, misses?: number}} changes */
  #set(changes) {
    Object.assign(this.chosen, changes);
    this.redraw();
  }
}
