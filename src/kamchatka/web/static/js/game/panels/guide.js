// For a newcomer: a welcome, then a tip for each step until the turn ends or they are waved away.
import { emblem, icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { prefs, setPrefs } from "../../prefs.js";
import { defendsNeutral } from "../state/events.js";
import { button } from "./buttons.js";
import { goalOf } from "./rules.js";

/** @typedef {import("../state/session.js").Session} Session */

/**
 * Every step of play has one, of two lines on a phone, so that the board keeps its size.
 * @type {Record<string, [string, string]>}
 */
const TIPS = {
  watching: [
    "The others play",
    "The number on each territory is its armies. Watch the others take their turns, or press Skip.",
  ],
  claim: [
    "Share out the board",
    "Everyone takes a territory in turn. Keep yours together: a small continent is a good start.",
  ],
  deploy: [
    "Starting armies",
    "Everyone adds armies in turn. Put them where you mean to attack, or where you fear an attack.",
  ],
  capital: [
    "Your capital",
    "You cannot win while somebody else holds it. One with many armies and few borders is safest.",
  ],
  trade: [
    "1. Reinforce",
    "Three cards make a set, which you trade for more armies. The best set is already picked for you.",
  ],
  reinforce: [
    "1. Reinforce",
    "The bright territories are yours. Tap one next to a weak enemy. One big stack beats several small ones.",
  ],
  attack: [
    "2. Attack",
    "Tap one of your bright territories to see what it can attack. When you have had enough, fortify or end your turn.",
  ],
  aim: [
    "Pick a target",
    "Each neighbour shows your exact chance of taking it. Tap a good one: 70% or more. Nothing happens until you roll.",
  ],
  battle: [
    "Roll the dice",
    "The highest dice are compared, and ties go to the defender. Roll throws once; Blitz rolls on to the end.",
  ],
  defend: [
    "You are attacked",
    "More dice give you better odds, but each of them can cost you an army. Ties go to you.",
  ],
  occupy: [
    "Move in",
    "Choose how many armies advance. Keep some behind if enemies border the territory that they leave.",
  ],
  muster: [
    "3. Fortify",
    "Once a turn you may move armies between your own territories. Bring them from safe places up to the front.",
  ],
};
TIPS.fortify = TIPS.muster;
TIPS.handover = TIPS.watching;
const REAL_DICE = [
  "Roll your dice",
  "Both sides roll. Type each side's dice as they fell, such as 652 and 53, and the losses are worked out.",
];
const NEUTRAL_DEFENCE = [
  "The neutral is attacked",
  "You choose its dice, and lose no armies of your own. More dice cost your opponent more.",
];

/** @type {(session: Session, step: string) => string[]} */
function tipFor({ table, view }, step) {
  if (step === "battle" && table.real_dice) return REAL_DICE;
  return step === "defend" && defendsNeutral(view) ? NEUTRAL_DEFENCE : TIPS[step];
}

export const showsTips = () => prefs.guide === "on" || prefs.guide === "one-turn";

/** @type {(session: Session, step: string) => unknown} */
export function guide(session, step) {
  if (!showsTips() || !(step in TIPS)) return nothing;
  const [title, text] = tipFor(session, step);
  const dismiss = () => session.change(() => setPrefs({ guide: "done" }));
  return html`<div class="guide" role="status">
    <b>${title}</b>
    <button type="button" @click=${dismiss}>Hide tips</button>
    <p>${text}</p>
  </div>`;
}

/** @type {[import("../../icons.js").IconName, string, string][]} */
const TURN = [
  ["army", "Reinforce", "Place new armies. More territories, and whole continents, earn more."],
  ["dice", "Attack", "Roll dice against your neighbours, as often as you like."],
  ["flag", "Fortify", "Move armies once between your own territories."],
];

/** @param {Session} session */
export function welcomeSheet(session) {
  const { me, table } = session;
  const parts = TURN.map(
    ([symbol, name, line]) => html`<li>${icon(symbol)}<b>${name}</b><span>${line}</span></li>`,
  );
  return html`
    <p class="you">${me ? html`You are ${emblem(me.colour)} <b>${me.name}</b>.` : nothing}
      ${goalOf(table.rules)}</p>
    <ol class="parts" aria-label="The parts of a turn">${parts}</ol>
    <footer>
      <span class="remark">Tips guide your first turn${table.hints ? ", and Hint suggests a move at any time" : ""}.</span>
      ${button("Begin", () => session.open(null), { primary: true })}
    </footer>`;
}
