// The panel's tab for continents: which one is being painted, and their names and bonuses.
import { selectAll, typed } from "../controls.js";
import { icon } from "../icons.js";
import { html, live, nothing } from "../lit.js";
import { t } from "../words.js";
import { groupedBy, nextContinent, withContinent, withoutContinent } from "./continents.js";
import { keysOf } from "./draft.js";
import { ownIcon } from "./icons.js";
import { button, hint } from "./tabs.js";

/** @typedef {import("./page.js").EditorPage} Page */

const MOST_BONUS = 10_000;

/** @param {Page} page */
export function continentsTab(page) {
  const { editor, sheet } = page;
  const { draft, survey, brush } = editor;
  const { continents } = survey.verdict;
  const add = () => {
    const { settled } = editor;
    editor.brush = nextContinent(settled);
    editor.change(withContinent(settled, editor.brush, {}));
  };
  const suggest = () => {
    editor.brush = null;
    editor.change(groupedBy(draft, ""));
    sheet.focus();
  };
  const painting = continents[brush ?? ""];
  return html`<section>
    ${hint(painting ? t("editor-hint-paint", { continent: painting.name }) : t("editor-hint-continents"))}
    <ul class="continent-list">${keysOf(continents).map((key) => row(page, key))}</ul>
    <div class="chips">
      ${button(html`${icon("plus")} ${t("editor-new-continent")}`, add, keysOf(draft.territories).length > 0)}
      ${keysOf(draft.continents).length ? button(t("editor-suggest-continents"), suggest) : nothing}
    </div>
  </section>`;
}

/** @type {(page: Page, key: number) => unknown} */
function row(page, key) {
  const { editor } = page;
  const { name: continent, colour, suggested, territories } = editor.survey.verdict.continents[key];
  const own = editor.draft.continents[key];
  const isChosen = editor.brush === key;
  /** @type {(changes: Partial<MapContinent>) => void} */
  const change = (changes) =>
    editor.change(withContinent(editor.settled, key, changes), `${Object.keys(changes)} of ${key}`);
  const choose = () => Object.assign(editor, { brush: isChosen ? null : key }).redraw();
  const remove = () => {
    editor.brush = null;
    editor.change(withoutContinent(editor.settled, key));
    page.sheet.focus();
  };
  return html`<li ?data-chosen=${isChosen}>
    <button type="button" class="swatch" aria-pressed=${isChosen} aria-label=${t("editor-paint", { continent })}
      title=${t("editor-paint", { continent })} @click=${choose}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true"><path d="M0 0h1v1H0z" fill=${colour} /></svg>
      ${ownIcon("brush")}
    </button>
    <input aria-label=${t("editor-continent-name", { continent })} maxlength="100" dir="auto" autocomplete="off"
      placeholder=${continent} .value=${live(own?.name ?? "")}
      @input=${(/** @type {Event} */ event) => change({ name: typed(event) })}>
    ${bonusField(continent, own?.bonus ?? null, suggested, (bonus) => change({ bonus }))}
    <small>${t("editor-continent-line", { territories: territories.length, suggested })}</small>
    ${
      isChosen
        ? html`<div class="chips">
          <label class="button">${t("editor-colour")}
            <input type="color" .value=${own?.colour ?? colour} @input=${(/** @type {Event} */ event) => change({ colour: typed(event) })}>
          </label>
          ${button(html`${icon("bin")} ${t("editor-delete")}`, remove)}
        </div>`
        : nothing
    }
  </li>`;
}

/** Left empty, it follows the suggestion. @type {(continent: string, bonus: number | null, suggested: number, choose: (bonus: number | null) => void) => unknown} */
function bonusField(continent, bonus, suggested, choose) {
  const take = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (field.validity.valid) choose(field.value ? field.valueAsNumber : null);
  };
  const settle = (/** @type {Event} */ event) => {
    const field = /** @type {HTMLInputElement} */ (event.target);
    if (!field.reportValidity()) field.value = String(bonus ?? "");
  };
  return html`<input type="number" class="bonus" aria-label=${t("editor-bonus", { continent })}
    min=${-MOST_BONUS} max=${MOST_BONUS} placeholder="+${suggested}" .value=${String(bonus ?? "")}
    @focus=${selectAll} @input=${take} @change=${settle}>`;
}
