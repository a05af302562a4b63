// The panel beside the board: whose turn it is, what to do, and one's own things.
import { complain } from "../../controls.js";
import { emblem, icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { capitalised, isolated } from "../../words.js";
import { whyNoHint, whyNoUndo } from "../obstacles.js";
import { defendsNeutral, isSetup } from "../state/events.js";

/** @typedef {import("../state/session.js").Session} Session */

/** @type {(session: Session, step: import("./steps.js").Step) => unknown} */
export function dock(session, step) {
  const { view, colours, choice } = session;
  const colour = colours[view.to_move ?? view.winners[0]];
  return html`<section class="dock" data-colour=${colour} aria-label="Your move">
    ${turn(session, colour)}
    <div class="prompt"><h2>${step.title}</h2>${choice.obstacle ? html`<p class="obstacle">${choice.obstacle}</p>` : html`<p>${step.help}</p>`}</div>
    <div class="controls" data-meaning="${step.name} ${view.to_move}">${step.controls}</div>
    ${belongings(session)}
  </section>`;
}

/** @type {(session: Session, colour: string) => unknown} */
function turn({ view, update, table, choice, circle }, colour) {
  const isMine = update.actor && table.seats.length === 1;
  const own = isMine ? "Your" : `${isolated(view.to_move ?? "")}'s`;
  const whose = defendsNeutral(view) ? "The neutral's" : own;
  const title = `${whose} ${view.phase === "defend" ? "defence" : "turn"}`;
  const stage = view.phase === "reinforce" ? "reinforce" : choice.mode;
  const stages = ["reinforce", "attack", "fortify"].map(
    (name) => html`<li aria-current=${name === stage ? "step" : nothing}>${capitalised(name)}</li>`,
  );
  const limit = table.rules.round_limit ? ` of ${table.rules.round_limit}` : "";
  // A big screen has no tiles to say so.
  const hints = circle.isBigScreen ? ` · hints ${table.hints ? "on" : "off"}` : "";
  return html`<div class="turn">
    ${emblem(colour)}
    <b class="clip">${view.to_move ? title : "Game over"}</b>
    <small>${isSetup(view.phase) ? "Setup" : `Round ${view.round}${limit}`}${hints}</small>
    ${isSetup(view.phase) || !view.to_move ? nothing : html`<ol class="stages">${stages}</ol>`}
  </div>`;
}

/**
 * With an `obstacle`, pressing it only says why it does not work.
 * @typedef {{symbol: import("../../icons.js").IconName, label: string, value?: string | number,
 *   key: string, press: () => void, obstacle?: string, isPressed?: boolean}} Tile
 */

/** @type {(session: Session, tile: Tile) => unknown} */
const tile = (session, { symbol, label, value, key, press, obstacle, isPressed }) =>
  html`<button type="button" class="tile" aria-keyshortcuts=${key} title="Key: ${key.toUpperCase()}"
    aria-disabled=${obstacle ? "true" : nothing} aria-pressed=${isPressed ?? nothing}
    @click=${() => (obstacle ? session.object(obstacle) : press())}>
    <span>${label}</span> <b>${icon(symbol)}${value}</b>
  </button>`;

/** Whoever cannot ask for a hint is told by it whether others can. @type {(session: Session) => Tile} */
function hintTile(session) {
  const { table, hint } = session;
  const isOffered = table.hints && table.seats.length > 0;
  const isPressed = Boolean(hint?.isOpen);
  return {
    symbol: "hint",
    key: "h",
    ...(isOffered
      ? { label: "Hint", isPressed }
      : { label: "Hints", value: table.hints ? "on" : "off" }),
    press: () => session.toggleHint().catch(complain),
    obstacle: isPressed ? "" : whyNoHint(session),
  };
}

/** @param {Session} session */
function belongings(session) {
  const { me, table, update } = session;
  const opening = (/** @type {string} */ sheet) => () => session.open(sheet);
  const undo = () => session.ask("undo", update.undo);
  const goal = table.rules.goal === "mission" ? "Mission" : "Goal";
  const progress = session.view.mission_complete ? "done" : undefined;
  /** @type {Tile[]} */
  const tiles = [
    {
      symbol: "undo",
      label: "Undo",
      key: "u",
      press: undo,
      obstacle: update.undo ? "" : whyNoUndo(session),
    },
    {
      symbol: "income",
      label: "Income",
      value: me?.income.total,
      key: "i",
      press: opening("players"),
    },
    { symbol: "cards", label: "Cards", value: me?.card_count, key: "c", press: opening("cards") },
    { symbol: "target", label: goal, value: progress, key: "g", press: opening("goal") },
    hintTile(session),
  ];
  const shown = tiles.filter(
    ({ label }) => label !== "Cards" || table.rules.card_values !== "none",
  );
  return html`<div class="belongings">${shown.map((each) => tile(session, each))}</div>`;
}
