// Whose turn it is and how far it has come; cards, the mission and capitals.

import { faultLine, segments } from "../controls.js";
import { paysBySymbol } from "../house-rules.js";
import { icon, piece } from "../icons.js";
import { html, live, nothing } from "../lit.js";
import { capitalised, t, worded } from "../words.js";
import { atMoment, isInBattle } from "./battle.js";
import { battleControls } from "./battle-controls.js";
import { counter, menuRow, nameplate, playerChips, row, unfrozenItems } from "./controls.js";
import {
  boardMissions,
  countsFortifications,
  DESTROY,
  moverOf,
  nameOf,
  withPlayer,
} from "./draft.js";
import { takenList, targets, truceLists } from "./variant-controls.js";

const PHASES = ["start", "reinforce", "attack", "defend", "occupy"];
const SYMBOLS = ["infantry", "cavalry", "artillery"];
const MOST_CARDS = 50;

/** @param {Editor} editor */
export function turnTab(editor) {
  const { rules, phase } = editor.draft;
  return html`${moment(editor)}
    ${rules.trench && phase !== "start" && !isInBattle(phase) ? takenList(editor) : nothing}
    ${rules.card_values === "none" ? nothing : cards(editor)}
    ${rules.goal === "mission" ? missions(editor) : nothing}
    ${rules.goal === "capital" ? capitals(editor) : nothing}
    ${rules.goal === "assassin" ? targets(editor) : nothing}
    ${rules.truces ? truceLists(editor) : nothing}`;
}

/** @param {Editor} editor */
function moment(editor) {
  const { players, mover, phase, round, rules } = editor.draft;
  // An opened position may be in a phase that cannot be set here, such as claiming.
  const phases = [...new Set([...PHASES, phase])];
  const setPhase = (/** @type {string} */ other) =>
    other !== phase && editor.change(atMoment(editor.draft, editor.facts, other));
  const setMover = (/** @type {string} */ colour) =>
    colour !== mover && editor.change(atMoment(editor.draft, editor.facts, phase, colour));
  /** @type {(field: "captured" | "fortified") => unknown} */
  const tick = (field) =>
    html`<label class="tick"><input type="checkbox" .checked=${live(editor.draft[field])}
      @change=${() => editor.change({ [field]: !editor.draft[field] })}>${t(`analysis-field-${field}`)}</label>`;
  const fortifying = () => {
    if (countsFortifications(editor.draft))
      return numberRow(editor, t("analysis-field-fortifications"), "fortifications", 0);
    return rules.fortify_timing === "any" ? tick("fortified") : nothing;
  };
  return html`<section>
    <h2>${t("analysis-to-move")}</h2>
    ${playerChips(t("analysis-to-move"), players, mover, setMover)}
    <div class="phases">${segments(t("analysis-phase"), phases, phase, setPhase, (phase) => t("analysis-phase-name", { phase }))}</div>
    ${isInBattle(phase) ? battleControls(editor) : nothing}
    ${phase === "reinforce" ? numberRow(editor, t("analysis-field-to-place"), "toPlace", 0) : nothing}
    ${phase === "start" || isInBattle(phase) ? nothing : tick("captured")}
    ${phase === "start" || phase === "defend" ? nothing : fortifying()}
    ${rules.round_limit || rules.portal_rounds || round > 1 ? numberRow(editor, t("analysis-field-round"), "round", 1) : nothing}
    ${faultLine(editor.faultAt("moment"))}
  </section>`;
}

/** @type {(editor: Editor, label: string, field: "toPlace" | "round" | "setsTraded" | "fortifications", least: number) => unknown} */
function numberRow(editor, label, field, least) {
  const choose = (/** @type {number} */ value) => editor.change({ [field]: value }, field);
  return row(label, counter(label, editor.draft[field], least, choose));
}

const symbolName = (/** @type {string} */ symbol) => capitalised(t("analysis-card", { symbol }));

/** @param {DraftCard} card */
const isKnown = ({ id, symbol }) => Boolean(id ?? symbol);

/** @param {Editor} editor */
function cards(editor) {
  const { draft, facts } = editor;
  const me = moverOf(draft);
  const setHand = (/** @type {DraftCard[]} */ hand) =>
    editor.change(withPlayer(draft, me.colour, { hand }));
  // A card that is named takes the place of one that was only counted.
  const add = (/** @type {DraftCard} */ card) => {
    const unknown = me.hand.findIndex((each) => !isKnown(each));
    setHand(unknown < 0 ? [...me.hand, card] : me.hand.with(unknown, card));
  };
  const held = me.hand.map((card, place) => {
    const territory = card.id && card.id !== "wild" ? facts.territories[card.id] : null;
    const symbol = territory?.card ?? card.symbol;
    const name = territory?.name ?? symbolName(card.id ?? symbol ?? "unknown");
    return html`<button type="button" class="held" aria-label=${t("analysis-remove-card", { card: name })}
      @click=${() => setHand(me.hand.toSpliced(place, 1))}>
      ${symbol ? piece(symbol) : nothing}<span class="clip">${name}</span>${icon("close")}
    </button>`;
  });
  const named = unfrozenItems(editor).filter(
    ([id]) => facts.territories[id].card && me.hand.every((card) => card.id !== id),
  );
  const addNamed = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    add({ id: String(new FormData(form).get("card")) });
    form.reset();
  };
  return html`<section>
      <h2>${t("analysis-player-cards", { player: nameOf(me) })}</h2>
      ${held.length ? html`<div class="chips">${held}</div>` : nothing}
      <div class="symbols" role="group" aria-label=${t("analysis-add-by-symbol")}>
        ${SYMBOLS.map((symbol) => html`<button type="button" @click=${() => add({ symbol })}>${piece(symbol)}${symbolName(symbol)}</button>`)}
        <button type="button" @click=${() => add({ id: "wild" })}>${icon("cards")}${symbolName("wild")}</button>
      </div>
      <form class="seat" @submit=${addNamed}>
        <select name="card" required aria-label=${t("analysis-card-territory")}>
          <option value="">${t("analysis-add-by-territory")}</option>
          ${named.map(([id, name]) => html`<option value=${id}>${name}</option>`)}
        </select>
        <button>${t("analysis-add")}</button>
      </form>
      ${faultLine(editor.faultAt("cards"))}
    </section>
    <section>
      <h2>${t("analysis-others-cards")}</h2>
      ${draft.players.filter((player) => player !== me).map((player) => cardCount(editor, player))}
      ${paysBySymbol(draft.rules) ? nothing : numberRow(editor, t("analysis-field-sets-traded"), "setsTraded", 0)}
    </section>`;
}

/** A counter of a player's cards, which takes away the unknown ones first. @type {(editor: Editor, player: DraftPlayer) => unknown} */
function cardCount(editor, player) {
  const known = player.hand.filter(isKnown);
  const choose = (/** @type {number} */ length) => {
    const hand = Array.from({ length }, (_, place) => known[place] ?? {});
    editor.change(withPlayer(editor.draft, player.colour, { hand }), `cards ${player.colour}`);
  };
  const label = t("analysis-player-cards", { player: nameOf(player) });
  return row(nameplate(player), counter(label, player.hand.length, 0, choose, MOST_CARDS));
}

/** @param {Editor} editor */
function missions(editor) {
  const { draft, loaded } = editor;
  const items = /** @type {MenuItem[]} */ ([
    ["", t("analysis-mission-unknown")],
    ...Object.entries(boardMissions(draft, loaded)).map(([id, words]) => [
      id,
      capitalised(worded(words)),
    ]),
    ...draft.players.map((p) => [
      // An opened position may have one that names its fallback.
      draft.players.find(({ mission }) => mission?.startsWith(`${DESTROY}${p.colour}/`))?.mission ??
        DESTROY + p.colour,
      t("analysis-mission-destroy", { player: nameOf(p) }),
    ]),
  ]);
  // Others' missions come from an opened file or an earlier mover, and must stay within reach.
  const holders = draft.players.filter((player) => player === moverOf(draft) || player.mission);
  return html`<section>
    <h2>${t("analysis-mission")}</h2>
    ${holders.map((p) => menuRow(editor, p, "mission", items))}
    ${faultLine(editor.faultAt("mission"))}
  </section>`;
}

/** @param {Editor} editor */
function capitals(editor) {
  /** @type {MenuItem[]} */
  const items = [["", t("coach-choose")], ...unfrozenItems(editor)];
  return html`<section>
    <h2>${t("analysis-capitals")} <small>${t("analysis-capitals-line")}</small></h2>
    ${editor.draft.players.map((p) => menuRow(editor, p, "capital", items))}
    ${faultLine(editor.faultAt("capital"))}
  </section>`;
}
