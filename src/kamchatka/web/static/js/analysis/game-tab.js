// Who plays, by which rules, and on which board.

import { faultLine, menu } from "../coach/controls.js";
import { chooseFiles, iconButton, segments, typed } from "../controls.js";
import { nextColour } from "../home/seats.js";
import { HOUSE_RULES, LIMITS, presetOf } from "../house-rules.js";
import { emblem, icon } from "../icons.js";
import { html, live, noChange, nothing } from "../lit.js";
import { capitalised, listed, t } from "../words.js";
import { row } from "./controls.js";
import { defaultName, nameOf, newPlayer, recoloured, withoutPlayer, withPlayer } from "./draft.js";
import { replacedDrafts } from "./storage.js";

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
/** These concern only how a game begins. */
const SETUP_OPTIONS = ["setup", "first_turn", "neutral"];

/** @param {Editor} editor */
export function gameTab(editor) {
  const { draft, options } = editor;
  const free = options.colours.find((colour) => draft.players.every((p) => p.colour !== colour));
  const add = () => free && editor.change({ players: [...draft.players, newPlayer(free)] });
  const setGoal = (/** @type {string} */ goal) =>
    editor.change({ rules: { ...draft.rules, goal } });
  const goalName = (/** @type {string} */ goal) => t("analysis-goal", { goal });
  const goals = options.choices.goal.map(String);
  const review = html`<button type="button" @click=${() => chooseFiles(([file]) => editor.review(file))}>${icon("replay")} ${t("replay-open-record")}</button>`;
  return html`<section>
      <h2>${t("home-players")} <small>${t("analysis-players-line")}</small></h2>
      ${draft.players.map((player, seat) => seatRow(editor, player, seat + 1))}
      ${free ? html`<button type="button" @click=${add}>${icon("plus")} ${t("home-add-player")}</button>` : nothing}
      ${faultLine(editor.faultAt("players"))}
      ${row(t("option-goal"), segments(t("option-goal"), goals, String(draft.rules.goal), setGoal, goalName))}
    </section>
    <section>
      <h2>${t("home-board")}</h2>
      ${boards(editor)} ${faultLine(editor.faultAt("board"))}
    </section>
    <details .open=${Boolean(editor.faultAt("rules")) || noChange}>
      <summary>${t("analysis-house-rules")}</summary>
      <section>
        ${Object.keys(HOUSE_RULES).map((option) => rule(editor, option))}
        ${Object.keys(LIMITS).map((option) => limit(editor, option))}
        ${faultLine(editor.faultAt("rules"))}
      </section>
    </details>
    <div class="chips">
      <button type="button" @click=${() => editor.clear()}>${icon("bin")} ${t("analysis-clear")}</button>
      ${editor.rights.host ? review : nothing}
    </div>
    ${earlierPositions(editor)}`;
}

/** @type {(editor: Editor, player: DraftPlayer, number: number) => unknown} */
function seatRow(editor, { name, colour }, number) {
  const { draft, options } = editor;
  const next = nextColour(options.colours, colour);
  const rename = (/** @type {Event} */ event) =>
    editor.change(withPlayer(draft, colour, { name: typed(event) }), `name ${number}`);
  const remove = () => editor.change(withoutPlayer(draft, colour));
  return html`<div class="seat">
    <button type="button" class="round" aria-label=${t("home-seat-colour", { seat: number, colour })}
      title=${t("analysis-change-colour")} @click=${() => editor.change(recoloured(draft, colour, next))}>
      ${emblem(colour)}
    </button>
    <input aria-label=${t("home-seat-name", { seat: number })} maxlength=${options.longest_name}
      placeholder=${defaultName(colour)} .value=${live(name)} @input=${rename}>
    ${draft.players.length > 2 ? iconButton("close", t("home-seat-remove", { seat: number }), remove) : nothing}
  </div>`;
}

/** @param {Editor} editor */
function boards(editor) {
  const isFile = typeof editor.draft.board !== "string";
  const mapFile = html`<button type="button" aria-pressed=${isFile}
    @click=${() => chooseFiles((files) => editor.chooseBoard(files), true)}>
    ${icon("open")}<span class="clip">${isFile ? editor.facts.name : t("home-map-file")}</span>
  </button>`;
  const gamesMap = html`<button type="button" aria-pressed="true"><span class="clip">${editor.facts.name}</span></button>`;
  return html`<div class="chips" role="group" aria-label=${t("home-board")}>
    ${editor.options.boards.map(
      (name) => html`<button type="button" aria-pressed=${name === editor.draft.board}
        @click=${() => editor.chooseBoard(name)}>${capitalised(name)}</button>`,
    )}
    ${editor.boards.takesFiles ? mapFile : isFile ? gamesMap : nothing}
  </div>`;
}

/** @param {Editor} editor */
function earlierPositions(editor) {
  const rows = replacedDrafts()
    .filter(({ draft }) => editor.boards.canLoad(draft.board))
    .map(({ draft, time }) => {
      const holdings = Object.values(draft.holdings);
      const armies = holdings.reduce((sum, [, count]) => sum + count, 0);
      return html`<li><button type="button" @click=${() => editor.restore(draft)}>
        ${emblem(draft.mover)}
        <span><b class="clip">${listed(draft.players.map(nameOf))}</b>
          <small>${t("analysis-earlier-size", { armies, territories: holdings.length })} · ${WHEN.format(time)}</small></span>
      </button></li>`;
    });
  if (!rows.length) return nothing;
  return html`<section>
    <h2>${t("analysis-earlier")} <small>${t("analysis-earlier-line")}</small></h2>
    <ul class="earlier">${rows}</ul>
  </section>`;
}

/** @type {(editor: Editor, option: string) => unknown} */
function rule(editor, option) {
  const { name, goal, values } = HOUSE_RULES[option];
  const { rules } = editor.draft;
  if (SETUP_OPTIONS.includes(option) || (goal && goal !== rules.goal)) return nothing;
  const choices = editor.options.choices[option];
  const choose = (/** @type {string} */ text) => {
    const value = choices.find((each) => String(each) === text) ?? null;
    const changes = option === "preset" ? presetOf(editor.options, text) : { [option]: value };
    editor.change({ rules: { ...rules, ...changes } });
  };
  const labels = Object.entries(values).map(
    ([value, [label]]) => /** @type {[string, string]} */ ([value, label]),
  );
  return html`${row(name, menu(name, labels, String(rules[option]), choose))}
    <small class="explanation">${values[String(rules[option])][1]}</small>`;
}

/** @type {(editor: Editor, option: string) => unknown} */
function limit(editor, option) {
  const { name, goal, absent } = LIMITS[option];
  const { rules } = editor.draft;
  if (goal && goal !== rules.goal) return nothing;
  const enter = (/** @type {Event} */ event) =>
    editor.change(
      { rules: { ...rules, [option]: typed(event) ? Number(typed(event)) : null } },
      option,
    );
  return row(
    name,
    html`<input type="number" aria-label=${name} min="1" max=${editor.options.limits[option]}
      placeholder=${absent} .value=${String(rules[option] ?? "")} @input=${enter}>`,
  );
}
