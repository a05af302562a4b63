// Who holds what.

import { faultLine } from "../controls.js";
import { html, nothing } from "../lit.js";
import { t } from "../words.js";
import { ownersIn, playerChips } from "./controls.js";
import { nameOf, unowned } from "./draft.js";

/** @param {Editor} editor */
export function landTab(editor) {
  const { draft, facts, brush } = editor;
  const rest = unowned(draft, facts);
  const choose = (/** @type {string} */ colour) =>
    Object.assign(editor, { brush: colour }).redraw();
  const isAll = rest.length === Object.keys(facts.territories).length;
  const owners = ownersIn(draft);
  const player = nameOf(owners.find(({ colour }) => colour === brush) ?? owners[0]);
  const gift = { territories: rest.length, player };
  const giveRest = html`<button type="button" @click=${() => editor.paint(rest)}>
    <span class="clip">${isAll ? t("analysis-give-all", gift) : t("analysis-give-rest", gift)}</span>
  </button>`;
  return html`${faultLine(editor.faultAt("territories"))}
    <section>
      ${playerChips(t("analysis-paint-with"), owners, brush, choose)}
      <p class="aside">${t("analysis-paint-line")}
        <span class="roomy">${t("analysis-paint-keys", { last: owners.length })} ${t("analysis-pan-by-mouse")}</span>
        <span class="cramped">${t("analysis-pan-by-touch")}</span></p>
      ${rest.length ? giveRest : nothing}
    </section>
    <div class="cramped">
      <div class="chips strip" role="group" aria-label=${t("analysis-go-to-continent")}>
        ${Object.values(facts.continents).map(
          ({ name, territories }) =>
            html`<button type="button" @click=${() => editor.board.encompass(territories)}>${name}</button>`,
        )}
      </div>
    </div>`;
}
