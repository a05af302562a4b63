// The panel beside the board: whose turn it is, what to do, and one's own things.
import { emblem, icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { capitalised } from "../words.js";
import { isSetup } from "./events.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {(session: Session, step: import("./steps.js").Step) => unknown} */
export function dock(session, step) {
  const { view, colours } = session;
  const colour = colours[view.to_move ?? view.winners[0]];
  return html`<section class="dock" data-colour=${colour} aria-label="Your move">
    ${turn(session, colour)}
    <div class="prompt"><h2>${step.title}</h2><p>${step.hint}</p></div>
    <div class="controls">${step.controls}</div>
    ${belongings(session)}
  </section>`;
}

/** @type {(session: Session, colour: string) => unknown} */
function turn({ view, update, table, choice }, colour) {
  const isMine = update.actor && table.seats.length === 1;
  const whose = isMine ? "Your" : `${view.to_move}'s`;
  const title = `${whose} ${view.phase === "defend" ? "defence" : "turn"}`;
  const stage = view.phase === "reinforce" ? "reinforce" : choice.mode;
  const stages = ["reinforce", "attack", "fortify"].map(
    (name) => html`<li aria-current=${name === stage ? "step" : nothing}>${capitalised(name)}</li>`,
  );
  const limit = table.rules.round_limit ? ` of ${table.rules.round_limit}` : "";
  return html`<div class="turn">
    ${emblem(colour)}
    <b class="clip">${view.to_move ? title : "Game over"}</b>
    <small>${isSetup(view.phase) ? "Setup" : `Round ${view.round}${limit}`}</small>
    ${isSetup(view.phase) || !view.to_move ? nothing : html`<ol class="stages">${stages}</ol>`}
  </div>`;
}

/**
 * @param {import("../icons.js").IconName} symbol
 * @param {string} label
 * @param {string} key
 * @param {(() => void) | null} press
 */
const tile = (symbol, label, key, press) =>
  html`<button type="button" class="tile" aria-keyshortcuts=${key} title="Key: ${key.toUpperCase()}"
    ?disabled=${!press} @click=${press}>${icon(symbol)}<span>${label}</span></button>`;

/** @param {Session} session */
function belongings(session) {
  const { me, table, update } = session;
  const opening = (/** @type {string} */ sheet) => () => session.open(sheet);
  const undo = update.undo ? () => session.ask("undo", update.undo) : null;
  const cards = me ? `Cards ${me.card_count}` : "Cards";
  return html`<div class="belongings">
    ${tile("undo", "Undo", "u", undo)}
    ${tile("income", me ? `Income ${me.income.total}` : "Income", "i", opening("players"))}
    ${table.rules.card_values === "none" ? nothing : tile("cards", cards, "c", opening("cards"))}
    ${tile("target", table.rules.goal === "mission" ? "Mission" : "Goal", "g", opening("goal"))}
  </div>`;
}
