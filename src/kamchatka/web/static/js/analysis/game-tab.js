// Who plays, by which rules, and on which board.

import { objection } from "../coach/parts.js";
import { chooseFiles, iconButton, segments, typed } from "../controls.js";
import { HOUSE_RULES, LIMITS, presetOf } from "../house-rules.js";
import { emblem, icon } from "../icons.js";
import { html, live, noChange, nothing } from "../lit.js";
import { capitalised } from "../words.js";
import { menu, row } from "./controls.js";
import { newPlayer, recoloured, withoutPlayer, withPlayer } from "./draft.js";
import { earlierPositions } from "./origins.js";

/** @typedef {import("./editor-state.js").Desk} Desk */

/** @type {Record<string, string>} */
const MODES = { world: "World", mission: "Mission", capital: "Capitals" };
/** These concern only how a game begins. */
const BYGONE = ["setup", "first_turn", "neutral"];

/** @param {Desk} desk */
export function gameTab(desk) {
  const { draft, options } = desk;
  const free = options.colours.find((colour) => draft.players.every((p) => p.colour !== colour));
  const add = () => free && desk.change({ players: [...draft.players, newPlayer(free)] });
  const setGoal = (/** @type {string} */ goal) => desk.change({ rules: { ...draft.rules, goal } });
  const review = html`<button type="button" @click=${() => chooseFiles(([file]) => desk.review(file))}>
    ${icon("replay")} Review a record
  </button>`;
  return html`<section>
      <h2>Players <small>in the order of play</small></h2>
      ${draft.players.map((player, seat) => seatRow(desk, player, seat + 1))}
      ${free ? html`<button type="button" @click=${add}>${icon("plus")} Add a player</button>` : nothing}
      ${objection(desk.faultAt("players"))}
      ${row(
        "Mode",
        segments(
          "Mode",
          Object.keys(MODES),
          String(draft.rules.goal),
          setGoal,
          (goal) => MODES[goal],
        ),
      )}
    </section>
    <section>
      <h2>Board</h2>
      ${boards(desk)} ${objection(desk.faultAt("board"))}
    </section>
    <details .open=${Boolean(desk.faultAt("rules")) || noChange}>
      <summary>House rules</summary>
      <section>
        ${Object.keys(HOUSE_RULES).map((option) => rule(desk, option))}
        ${Object.keys(LIMITS).map((option) => limit(desk, option))}
        ${objection(desk.faultAt("rules"))}
      </section>
    </details>
    <div class="chips">
      <button type="button" @click=${() => desk.clear()}>${icon("bin")} Clear the board</button>
      ${desk.rights.host ? review : nothing}
    </div>
    ${earlierPositions(desk)}`;
}

/** @type {(desk: Desk, player: DraftPlayer, number: number) => unknown} */
function seatRow(desk, { name, colour }, number) {
  const { draft, options } = desk;
  const next = options.colours[(options.colours.indexOf(colour) + 1) % options.colours.length];
  const rename = (/** @type {Event} */ event) =>
    desk.change(withPlayer(draft, colour, { name: typed(event) }), `name ${number}`);
  const remove = () => desk.change(withoutPlayer(draft, colour));
  return html`<div class="seat">
    <button type="button" class="round" aria-label="Colour of seat ${number}: ${colour}"
      title="Change the colour" @click=${() => desk.change(recoloured(draft, colour, next))}>
      ${emblem(colour)}
    </button>
    <input aria-label="Name of seat ${number}" maxlength=${options.longest_name}
      placeholder=${capitalised(colour)} .value=${live(name)} @input=${rename}>
    ${draft.players.length > 2 ? iconButton("close", `Remove seat ${number}`, remove) : nothing}
  </div>`;
}

/** @param {Desk} desk */
function boards(desk) {
  const isFile = typeof desk.draft.board !== "string";
  const mapFile = html`<button type="button" aria-pressed=${isFile}
    @click=${() => chooseFiles((files) => desk.chooseBoard(files), true)}>
    ${icon("open")}<span class="clip">${isFile ? desk.facts.name : "Map file"}</span>
  </button>`;
  const gamesMap = html`<button type="button" aria-pressed="true"><span class="clip">${desk.facts.name}</span></button>`;
  return html`<div class="chips" role="group" aria-label="Board">
    ${desk.options.boards.map(
      (name) => html`<button type="button" aria-pressed=${name === desk.draft.board}
        @click=${() => desk.chooseBoard(name)}>${capitalised(name)}</button>`,
    )}
    ${desk.boards.takesFiles ? mapFile : isFile ? gamesMap : nothing}
  </div>`;
}

/** @type {(desk: Desk, option: string) => unknown} */
function rule(desk, option) {
  const { name, goal, values } = HOUSE_RULES[option];
  const { rules } = desk.draft;
  if (BYGONE.includes(option) || (goal && goal !== rules.goal)) return nothing;
  const choices = desk.options.choices[option];
  const choose = (/** @type {string} */ text) => {
    const value = choices.find((each) => String(each) === text) ?? null;
    const changes = option === "preset" ? presetOf(desk.options, text) : { [option]: value };
    desk.change({ rules: { ...rules, ...changes } });
  };
  const labels = Object.entries(values).map(
    ([value, [label]]) => /** @type {[string, string]} */ ([value, label]),
  );
  return html`${row(name, menu(name, labels, String(rules[option]), choose))}
    <small class="gloss">${values[String(rules[option])][1]}</small>`;
}

/** @type {(desk: Desk, option: string) => unknown} */
function limit(desk, option) {
  const { name, goal, absent } = LIMITS[option];
  const { rules } = desk.draft;
  if (goal && goal !== rules.goal) return nothing;
  const enter = (/** @type {Event} */ event) =>
    desk.change(
      { rules: { ...rules, [option]: typed(event) ? Number(typed(event)) : null } },
      option,
    );
  return row(
    name,
    html`<input type="number" aria-label=${name} min="1" max=${desk.options.limits[option]}
      placeholder=${absent} .value=${String(rules[option] ?? "")} @input=${enter}>`,
  );
}
