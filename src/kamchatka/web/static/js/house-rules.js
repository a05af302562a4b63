// The game's options for forms. The server's table lists them, and `option.ftl` has their words.
import { typed } from "./controls.js";
import { html } from "./lit.js";
import { hasMessage, t } from "./words.js";

const keyOf = (/** @type {unknown} */ name) => String(name).replaceAll("_", "-");

export const isOption = (/** @type {unknown} */ name) => hasMessage(`option-${keyOf(name)}`);

export const optionName = (/** @type {unknown} */ name) => t(`option-${keyOf(name)}`);

/** A value's label. Null is the absence of a number. @type {(name: string, value: Rules[string]) => string} */
export const valueLabel = (name, value) =>
  value === null ? t(`option-${keyOf(name)}-absent`) : t(`option-${keyOf(name)}-${value}`);

/** What a value means. Null stands for any number. @type {(name: string, value: Rules[string]) => string} */
export const valueMeaning = (name, value) =>
  value === null ? t(`option-${keyOf(name)}-meaning`) : t(`option-${keyOf(name)}-${value}-meaning`);

/** @type {(option: RuleOption, rules: Rules) => boolean} */
export const mattersUnder = ({ goal }, rules) => !goal || goal === rules.goal;

/** What choosing a value changes: for a preset, all in which the presets differ. @type {(options: Options, name: string, value: Rules[string]) => Rules} */
export function changesFor({ presets }, name, value) {
  if (name !== "preset") return { [name]: value };
  const differing = Object.entries(presets[String(value)]).filter(([option, chosen]) =>
    Object.values(presets).some((other) => other[option] !== chosen),
  );
  return Object.fromEntries(differing);
}

/** The field for a number that may be absent. @type {(name: string, limits: number[], rules: Rules, set: (changes: Rules) => void) => unknown} */
export function numberField(name, [least, most], rules, set) {
  const enter = (/** @type {Event} */ event) =>
    set({ [name]: typed(event) ? Number(typed(event)) : null });
  return html`<input type="number" aria-label=${optionName(name)} min=${least} max=${most}
    placeholder=${valueLabel(name, null)} .value=${String(rules[name] ?? "")} @input=${enter}>`;
}
