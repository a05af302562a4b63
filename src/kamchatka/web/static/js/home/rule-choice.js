// Choosing the rules for a new game: a ready-made game, and any changes to it.
import { choiceButton, segments } from "../controls.js";
import {
  choicesOf,
  numberField,
  optionName,
  ruleGroups,
  ruleLabel,
  valueLabel,
  valueMeaning,
} from "../house-rules.js";
import { icon } from "../icons.js";
import { html, live, noChange, nothing } from "../lit.js";
import { t } from "../words.js";
import { ChosenGame, READY_GAMES } from "./ready-games.js";

export class RuleChoice {
  #name = "classic";
  /** @type {Rules} */
  #changes = {};

  /**
   * @param {Options} options
   * @param {() => import("./ready-games.js").Table} table
   * @param {(seats: number) => void} addSeatsUpTo
   * @param {() => void} redraw
   */
  constructor(options, table, addSeatsUpTo, redraw) {
    this.options = options;
    this.table = table;
    this.addSeatsUpTo = addSeatsUpTo;
    this.redraw = redraw;
  }

  get game() {
    return new ChosenGame(this.options, this.#name, this.#changes, this.table());
  }

  get chosen() {
    return { name: this.#name, changes: this.#changes };
  }

  set chosen({ name, changes }) {
    [this.#name, this.#changes] = [name, changes];
  }

  readyGames() {
    const changes = this.game.changed.length;
    const cards = Object.entries(READY_GAMES).map(([game, ready]) => {
      const isChosen = game === this.#name;
      const { blizzards = 0, portals = 0, share = 0 } = ready.rules(this.table());
      const figures = {
        blizzards: Number(blizzards),
        portals: Number(portals),
        share: Number(share),
      };
      const label = html`${icon(ready.icon)}<b>${t("home-ready-name", { game })}</b>
        <small>${t("home-ready-line", { game, ...figures })}</small>
        ${isChosen && changes ? html`<span class="changes">${t("home-changes", { changes })}</span>` : nothing}`;
      return choiceButton(label, isChosen, () => {
        this.addSeatsUpTo(ready.seats?.usual ?? 0);
        this.#set(game, {});
      });
    });
    return html`<div class="ready-games" role="group" aria-label=${t("home-ready")}>${cards}</div>`;
  }

  /** The folded options. The changes follow them, so that one more moves no control. @param {string[]} atFault */
  houseRules(atFault) {
    const { game } = this;
    const control = (/** @type {string} */ name) =>
      name in game.rules ? this.#setting(name, game, atFault.includes(name)) : nothing;
    return html`<section class="house-rules">
      <details .open=${atFault.length ? live(true) : noChange}>
        <summary><span>${t("rules-house-rules")}</span> <small>${t("home-house-rules-line")}</small></summary>
        ${ruleGroups(this.options, control, atFault)}
      </details>
      ${game.changed.length ? this.#changeList(game) : nothing}
    </section>`;
  }

  /** @param {ChosenGame} game */
  #changeList({ changed, rules, unchanged }) {
    const title = t("home-changes-to", { game: t("home-ready-name", { game: this.#name }) });
    const buttons = changed.map((name) => {
      const rule = ruleLabel(name, rules[name]);
      return html`<button type="button" aria-label=${t("home-undo-change", { rule })}
        @click=${() => this.#change(name, unchanged[name])}>${rule} ${icon("close")}</button>`;
    });
    return html`<div class="change-list" role="group" aria-label=${title}><small>${title}</small>${buttons}</div>`;
  }

  /** @type {(name: string, value: Rules[string]) => void} */
  #change(name, value) {
    const { [name]: _, ...others } = this.#changes;
    const isChange = value !== this.game.unchanged[name];
    this.#set(this.#name, isChange ? { ...others, [name]: value } : others);
  }

  /** @type {(name: string, changes: Rules) => void} */
  #set(name, changes) {
    this.chosen = { name, changes };
    this.redraw();
  }

  /** @type {(name: string, game: ChosenGame, isAtFault: boolean) => unknown} */
  #setting(name, { rules, changed }, isAtFault) {
    const option = this.options.options[name];
    const [title, chosen, choices] = [optionName(name), rules[name], choicesOf(option)];
    const choose = (/** @type {Rules[string]} */ value) => this.#change(name, value);
    const control = choices.length
      ? segments(title, choices, chosen, choose, (value) => valueLabel(name, value))
      : numberField(name, option, chosen, choose);
    return html`<div class="setting" ?data-changed=${changed.includes(name)} ?data-at-fault=${isAtFault}>
      <span>${title}</span> ${control}<small>${valueMeaning(name, chosen)}</small>
    </div>`;
  }
}
