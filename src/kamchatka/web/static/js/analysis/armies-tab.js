// The armies, typed territory by territory, a continent at a time.

import { objection } from "../coach/parts.js";
import { typed } from "../controls.js";
import { icon } from "../icons.js";
import { html, live } from "../lit.js";
import { ownersIn, playerChips, selectAll } from "./controls.js";
import { holdingOf, nameOf, withHoldings } from "./draft.js";

/** @typedef {import("./editor-state.js").Desk} Desk */

const MOST_DIGITS = 7;
const BACKSPACE = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M8 5h14v14H8l-6-7zM11.5 9l6 6M17.5 9l-6 6" />
</svg>`;
/** A touch screen has the pad, and its own keyboard would cover the board. */
const isTouched = matchMedia("(pointer: coarse)");

/** @param {Desk} desk */
const tour = ({ facts }) => Object.values(facts.continents).flatMap((each) => each.territories);

/** Make this the territory that is typed for. @type {(desk: Desk, id: string) => void} */
export function visit(desk, id) {
  Object.assign(desk, { cursor: id, entry: null }).redraw();
  desk.board.reveal([id]);
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("armies"));
  if (isTouched.matches) return;
  field?.focus({ preventScroll: true });
  field?.select();
}

/** After the last territory comes the next tab. @type {(desk: Desk, way: number) => void} */
function step(desk, way) {
  const ids = tour(desk);
  const next = ids.indexOf(desk.cursor) + way;
  if (next < ids.length) return visit(desk, ids[Math.max(0, next)]);
  Object.assign(desk, { cursor: ids[0] }).go("turn");
  document.getElementById("tab-turn")?.focus();
}

/** A territory that nobody holds goes to the last owner chosen. @type {(desk: Desk, text: string) => void} */
function enter(desk, text) {
  const { draft, cursor } = desk;
  desk.entry = text.normalize("NFKC").replace(/\D/g, "").slice(0, MOST_DIGITS);
  const owner = holdingOf(draft, cursor)?.[0] ?? desk.brush;
  desk.change(withHoldings(draft, [cursor], owner, Number(desk.entry || 1)), `armies ${cursor}`);
}

/** @type {(desk: Desk, colour: string) => void} */
function give(desk, colour) {
  desk.brush = colour;
  desk.paint([desk.cursor], `armies ${desk.cursor}`);
  visit(desk, desk.cursor);
}

/** @type {(desk: Desk, event: KeyboardEvent) => void} */
function press(desk, event) {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  const owners = ownersIn(desk.draft);
  const now = owners.findIndex(({ colour }) => colour === holdingOf(desk.draft, desk.cursor)?.[0]);
  // Pressing a letter again goes on to the next owner with that initial.
  const named = [...owners.slice(now + 1), ...owners].find(
    (owner) => /^\p{L}$/u.test(key) && nameOf(owner).toLowerCase().startsWith(key.toLowerCase()),
  );
  if (["Enter", " ", "ArrowDown"].includes(key)) step(desk, shiftKey ? -1 : 1);
  else if (key === "ArrowUp") step(desk, -1);
  else if (named) give(desk, named.colour);
  else return;
  event.preventDefault();
}

/** @param {Desk} desk */
export function armiesTab(desk) {
  const { draft, facts, cursor, entry } = desk;
  const { name, continent } = facts.territories[cursor];
  const [owner, armies] = holdingOf(draft, cursor) ?? [];
  const shown = entry ?? String(armies ?? "");
  const ids = tour(desk);
  const digit = (/** @type {string} */ figure) =>
    html`<button type="button" @click=${() => enter(desk, (entry ?? "") + figure)}>${figure}</button>`;
  return html`${objection(desk.faultAt("armies"))}
    <section>
      <label class="entry">
        <span><b>${name}</b>
          <small>${facts.continents[continent].name} · ${ids.indexOf(cursor) + 1} of ${ids.length}</small></span>
        <input id="armies" inputmode="none" autocomplete="off" aria-label="Armies on ${name}"
          placeholder="1" .value=${live(shown)} @focus=${selectAll}
          @input=${(/** @type {Event} */ event) => enter(desk, typed(event))}
          @keydown=${(/** @type {KeyboardEvent} */ event) => press(desk, event)}>
      </label>
      ${playerChips("Owner", ownersIn(draft), owner, (colour) => give(desk, colour))}
      <div class="pad" role="group" aria-label="Number pad">
        ${[..."1234567890"].map(digit)}
        <button type="button" aria-label="Previous territory" @click=${() => step(desk, -1)}>${icon("back")}</button>
        <button type="button" aria-label="Delete a digit" @click=${() => enter(desk, shown.slice(0, -1))}>${BACKSPACE}</button>
        <button type="button" class="primary" @click=${() => step(desk, 1)}>
          ${cursor === ids.at(-1) ? "Done" : "Next territory"} ${icon("next")}
        </button>
      </div>
      <p class="aside roomy">Type the armies and press <b>Enter</b> for the next territory, or
        <b>Up</b> to go back. A player's initial sets the owner. Click a territory to jump there.</p>
    </section>`;
}
