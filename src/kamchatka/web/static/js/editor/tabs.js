// The panel's tabs for land and borders, and for finishing a map.
import { choiceButton, menu, segments, setting } from "../controls.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { capitalised, isolated, t } from "../words.js";
import { bordersOf, oneWay, withBorder } from "./borders.js";
import { groupedBy } from "./continents.js";
import { keysOf, namedBy, nameOf } from "./draft.js";
import { ownIcon } from "./icons.js";
import { nameField } from "./sheet.js";

/** @typedef {import("./page.js").EditorPage} Page */

/** @type {LandTool[]} */
const TOOLS = ["place", "draw", "select"];

/** @type {(label: unknown, press: () => void, isEnabled?: boolean) => unknown} */
export const button = (label, press, isEnabled = true) =>
  html`<button type="button" ?disabled=${!isEnabled} @click=${press}>${label}</button>`;

/** What a tap on the sheet does now. The sheet is described by it. @param {string} text */
export const hint = (text) => html`<p class="aside" id="editor-hint">${text}</p>`;

/** @param {Page} page */
export function landTab(page) {
  const { editor, sheet } = page;
  const { draft, selected, landTool, sketch } = editor;
  const tool = (/** @type {LandTool} */ each) =>
    choiceButton(html`${ownIcon(each)} ${t(`editor-tool-${each}`)}`, each === landTool, () =>
      editor.take("land", each),
    );
  const onSheet = (/** @type {() => void} */ act) => () => {
    sheet.focus();
    act();
  };
  const merging = t("editor-hint-merge", { territory: nameOf(draft, selected ?? 0) });
  return html`<section>
      <div class="segments wide" role="group" aria-label=${t("editor-tools")}>${TOOLS.map(tool)}</div>
      ${hint(editor.isMerging ? merging : t(`editor-hint-${landTool}`))}
      ${
        landTool === "draw" && sketch.length
          ? html`<div class="chips">
            ${button(
              t("editor-close-outline"),
              onSheet(() => editor.finishSketch()),
              sketch.length >= 3,
            )}
            ${button(
              t("editor-cancel"),
              onSheet(() => editor.cancel()),
            )}
          </div>`
          : nothing
      }
    </section>
    ${
      selected
        ? html`<section class="chosen-territory" aria-label=${t("editor-territory")}>
          ${nameField(editor, selected)}
          <div class="chips">
            ${choiceButton(
              html`${ownIcon("merge")} ${t("editor-merge")}`,
              editor.isMerging,
              onSheet(() => (editor.isMerging ? editor.cancel() : editor.startMerging())),
            )}
            ${button(
              html`${icon("bin")} ${t("editor-delete")}`,
              onSheet(() => editor.removeSelected()),
            )}
          </div>
        </section>`
        : nothing
    }
    ${properties(page)} ${notes(page)}`;
}

/** The choice of GeoJSON's properties, each shown with a value. @param {Page} page */
function properties({ editor }) {
  const { draft } = editor;
  if (!draft.table) return nothing;
  const { columns, names, groups } = draft.table;
  /** @type {MenuItem[]} */
  const items = Object.entries(columns).map(([property, values]) => [
    property,
    t("editor-property", { property, example: Object.values(values).find(Boolean) ?? "" }),
  ]);
  if (!items.length) return nothing;
  /** @type {(label: string, none: MenuItem[], chosen: string, change: typeof namedBy) => unknown} */
  const choice = (label, none, chosen, change) =>
    setting(
      label,
      menu(label, [...none, ...items], chosen, (key) => editor.change(change(editor.draft, key))),
    );
  return html`<section class="properties">
    <h2>${t("editor-properties")}</h2>
    ${choice(t("editor-named-by"), names ? [] : [["", t("editor-no-property")]], names, namedBy)}
    ${choice(t("editor-grouped-by"), [["", t("editor-by-borders")]], groups, groupedBy)}
  </section>`;
}

/** @param {Page} page */
const notes = ({ editor }) =>
  editor.draft.notes?.length
    ? html`<details open>
        <summary>${t("editor-notes")}</summary>
        <ul class="notes">${editor.draft.notes.map((note) => html`<li>${capitalised(note)}</li>`)}</ul>
      </details>`
    : nothing;

/** @param {Page} page */
export function bordersTab({ editor, sheet }) {
  const { draft, selected, isOneWay } = editor;
  const territory = nameOf(draft, selected ?? 0);
  const choose = (/** @type {boolean} */ chosen) =>
    Object.assign(editor, { isOneWay: chosen }).redraw();
  const reset = () => {
    editor.change({ ...draft, borders: {}, lanes: [] });
    sheet.focus();
  };
  return html`<section class="ways">
      ${segments(t("editor-way"), [false, true], isOneWay, choose, (each) => t("editor-way-name", { isOneWay: each }))}
      ${hint(selected ? t("editor-hint-join-to", { territory, isOneWay }) : t("editor-hint-join"))}
    </section>
    ${selected ? bordersFrom(editor, selected) : nothing}
    ${!selected && Object.keys(draft.borders).length ? html`<div class="chips">${button(t("editor-reset-borders"), reset)}</div>` : nothing}`;
}

/** @type {(editor: Page["editor"], key: number) => unknown} */
function bordersFrom(editor, key) {
  const { draft } = editor;
  const row = (/** @type {MapBorder} */ { low, high, way }) => {
    const other = low === key ? high : low;
    const name = nameOf(draft, other);
    /** @type {MenuItem[]} */
    const ways = [
      ["both", t("editor-way-name", { isOneWay: false })],
      [oneWay(key, other), t("editor-way-out")],
      [oneWay(other, key), t("editor-way-in")],
      ["none", t("editor-way-none")],
    ];
    const choose = (/** @type {string} */ chosen) =>
      editor.change(withBorder(draft, key, other, /** @type {BorderWay} */ (chosen)));
    return html`<li><span class="clip">${isolated(name)}</span>${menu(t("editor-border-with", { territory: name }), ways, way, choose)}</li>`;
  };
  const own = bordersOf(draft, editor.survey.land).filter(({ low, high }) =>
    [low, high].includes(key),
  );
  return html`<section>
    <h2>${isolated(nameOf(draft, key))}</h2>
    <ul class="border-list">${own.map(row)}</ul>
  </section>`;
}

/** @param {Page} page */
export function finishTab({ editor, publisher }) {
  const { saved, balance } = publisher;
  const isBegun = keysOf(editor.draft.territories).length > 1;
  return html`<section>
      <div class="chips">
        ${button(html`${icon("flag")} ${t("editor-save")}`, () => publisher.save(), isBegun)}
        ${button(html`${icon("save")} ${t("page-export")}`, () => publisher.export(), isBegun)}
      </div>
      <div role="status">${
        saved?.draft === editor.draft
          ? html`<p class="confirmation">${t("editor-saved")} <a href="/new?board=${saved.key}">${t("editor-new-game")}</a></p>`
          : nothing
      }</div>
      ${hint(t("editor-hint-finish"))}
    </section>
    <section>
      <h2>${t("editor-balance")}</h2>
      <p class="aside">${t("editor-balance-line")}</p>
      <div class="chips">${button(html`${icon("dice")} ${t("editor-test")}`, () => publisher.test(), isBegun)}</div>
    </section>
    ${balance.section()}`;
}
