// Whose turn it is and how far it has come; cards, the mission and capitals.

import { objection } from "../coach/parts.js";
import { segments } from "../controls.js";
import { emblem, icon, piece } from "../icons.js";
import { html, live, nothing } from "../lit.js";
import { capitalised } from "../words.js";
import { counter, menu, playerChips, row } from "./controls.js";
import { moverOf, nameOf, withPlayer } from "./draft.js";

/** @typedef {import("./editor-state.js").Desk} Desk */
/** @typedef {[value: string, text: string]} Choice */

/** @type {Record<string, string>} */
const POINTS = { start: "Start of turn", reinforce: "Placing", attack: "Attacking" };
const SYMBOLS = ["infantry", "cavalry", "artillery"];
const MOST_CARDS = 50;

/** @param {Desk} desk */
export function turnTab(desk) {
  const { rules } = desk.draft;
  return html`${moment(desk)}
    ${rules.card_values === "none" ? nothing : cards(desk)}
    ${rules.goal === "mission" ? mission(desk) : nothing}
    ${rules.goal === "capital" ? capitals(desk) : nothing}`;
}

/** @param {Desk} desk */
function moment(desk) {
  const { players, mover, phase, toPlace, round, rules } = desk.draft;
  // An opened position may be at a point that cannot be set here, such as moving in.
  const points = [...new Set([...Object.keys(POINTS), phase])];
  const setPoint = (/** @type {string} */ point) =>
    point !== phase && desk.change({ phase: point, moment: {} });
  /** @type {(field: "captured" | "fortified", label: string) => unknown} */
  const tick = (field, label) =>
    html`<label class="tick"><input type="checkbox" .checked=${live(desk.draft[field])}
      @change=${() => desk.change({ [field]: !desk.draft[field] })}>${label}</label>`;
  /** @type {(label: string, field: string, value: number, least: number) => unknown} */
  const number = (label, field, value, least) =>
    row(
      label,
      counter(label, value, least, (chosen) => desk.change({ [field]: chosen }, field)),
    );
  return html`<section>
    <h2>To move</h2>
    ${playerChips("To move", players, mover, (colour) => desk.change({ mover: colour }))}
    ${segments("Point in the turn", points, phase, setPoint, (point) => POINTS[point] ?? capitalised(point))}
    ${phase === "reinforce" ? number("Armies left to place", "toPlace", toPlace, 0) : nothing}
    ${phase === "start" ? nothing : tick("captured", "A card is already earned")}
    ${phase !== "start" && rules.fortify_timing === "any" ? tick("fortified", "Already fortified") : nothing}
    ${rules.round_limit || round > 1 ? number("Round", "round", round, 1) : nothing}
    ${objection(desk.faultAt("moment"))}
  </section>`;
}

/** @param {DraftCard} card */
const isKnown = ({ id, symbol }) => Boolean(id ?? symbol);

/** @param {Desk} desk */
function cards(desk) {
  const { draft, facts } = desk;
  const me = moverOf(draft);
  const setHand = (/** @type {DraftCard[]} */ hand) =>
    desk.change(withPlayer(draft, me.colour, { hand }));
  // A card that is named takes the place of one that was only counted.
  const add = (/** @type {DraftCard} */ card) => {
    const unknown = me.hand.findIndex((each) => !isKnown(each));
    setHand(unknown < 0 ? [...me.hand, card] : me.hand.with(unknown, card));
  };
  const held = me.hand.map((card, place) => {
    const territory = card.id && card.id !== "wild" ? facts.territories[card.id] : null;
    const symbol = territory?.card ?? card.symbol;
    const name = territory?.name ?? capitalised(card.id ?? symbol ?? "unknown");
    return html`<button type="button" class="held" aria-label="Remove the card ${name}"
      @click=${() => setHand(me.hand.toSpliced(place, 1))}>
      ${symbol ? piece(symbol) : nothing}<span class="clip">${name}</span>${icon("close")}
    </button>`;
  });
  const named = territories(facts).filter(
    ([id]) => facts.territories[id].card && me.hand.every((card) => card.id !== id),
  );
  const addNamed = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    add({ id: String(new FormData(form).get("card")) });
    form.reset();
  };
  const setSets = (/** @type {number} */ setsTraded) => desk.change({ setsTraded }, "sets");
  return html`<section>
      <h2>${nameOf(me)}'s cards</h2>
      ${held.length ? html`<div class="chips">${held}</div>` : nothing}
      <div class="symbols" role="group" aria-label="Add a card by its symbol">
        ${SYMBOLS.map(
          (symbol) => html`<button type="button" @click=${() => add({ symbol })}>
            ${piece(symbol)}${capitalised(symbol)}</button>`,
        )}
        <button type="button" @click=${() => add({ id: "wild" })}>${icon("cards")}Wild</button>
      </div>
      <form class="seat" @submit=${addNamed}>
        <select name="card" required aria-label="A card's territory">
          <option value="">Or by territory, for its bonus…</option>
          ${named.map(([id, name]) => html`<option value=${id}>${name}</option>`)}
        </select>
        <button>Add</button>
      </form>
      ${objection(desk.faultAt("cards"))}
    </section>
    <section>
      <h2>Others' cards</h2>
      ${draft.players.filter((player) => player !== me).map((player) => cardCount(desk, player))}
      ${draft.rules.card_values === "fixed" ? nothing : row("Sets traded so far", counter("Sets traded so far", draft.setsTraded, 0, setSets))}
    </section>`;
}

/** Fewer cards means the unknown ones first. @type {(desk: Desk, player: DraftPlayer) => unknown} */
function cardCount(desk, player) {
  const known = player.hand.filter(isKnown);
  const choose = (/** @type {number} */ length) => {
    const hand = Array.from({ length }, (_, place) => known[place] ?? {});
    desk.change(withPlayer(desk.draft, player.colour, { hand }), `cards ${player.colour}`);
  };
  const label = `${nameOf(player)}'s cards`;
  return row(who(player), counter(label, player.hand.length, 0, choose, MOST_CARDS));
}

/** @param {Desk} desk */
function mission(desk) {
  const { draft, loaded } = desk;
  const me = moverOf(draft);
  const listed = { ...loaded.missions, ...(draft.rules.missions === 14 && loaded.extra_missions) };
  /** @type {Choice[]} */
  const choices = [
    ["", "Unknown"],
    ...Object.entries(listed).map(([id, text]) => /** @type {Choice} */ ([id, capitalised(text)])),
    ...draft.players.map(
      (p) => /** @type {Choice} */ ([`destroy-${p.colour}`, `Destroy ${nameOf(p)}`]),
    ),
  ];
  // Others' missions come from an opened file or an earlier mover, and must stay within reach.
  const holders = draft.players.filter((player) => player === me || player.mission);
  const choose = (/** @type {DraftPlayer} */ { colour }, /** @type {string} */ id) =>
    desk.change(withPlayer(draft, colour, { mission: id || undefined }));
  return html`<section>
    <h2>Mission</h2>
    ${holders.map((player) =>
      row(
        who(player),
        menu(`${nameOf(player)}'s mission`, choices, player.mission, (id) => choose(player, id)),
      ),
    )}
    ${objection(desk.faultAt("mission"))}
  </section>`;
}

/** @param {Desk} desk */
function capitals(desk) {
  /** @type {Choice[]} */
  const choices = [["", "Choose…"], ...territories(desk.facts)];
  return html`<section>
    <h2>Capitals <small>where each began</small></h2>
    ${desk.draft.players.map((player) => {
      const choose = (/** @type {string} */ id) =>
        desk.change(withPlayer(desk.draft, player.colour, { capital: id || undefined }));
      return row(who(player), menu(`${nameOf(player)}'s capital`, choices, player.capital, choose));
    })}
    ${objection(desk.faultAt("capitals"))}
  </section>`;
}

/** @param {Seated} player */
const who = (player) => html`${emblem(player.colour)}<span class="clip">${nameOf(player)}</span>`;

/** @type {(facts: BoardFacts) => Choice[]} */
const territories = (facts) =>
  Object.entries(facts.territories)
    .map(([id, { name }]) => /** @type {Choice} */ ([id, name]))
    .sort(([, a], [, b]) => a.localeCompare(b));
