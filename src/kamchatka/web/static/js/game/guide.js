// The guided first turn: a tip for each step, until the turn ends or the tips are waved away.
import { html, nothing } from "../lit.js";
import { prefs, setPrefs } from "../prefs.js";

/** @type {Record<string, [string, string]>} */
const TIPS = {
  watching: [
    "Welcome",
    "Take every territory to win. The number on each is its armies. Watch the others play, or press Skip.",
  ],
  reinforce: [
    "1. Reinforce",
    "The bright territories are yours. Tap one that borders a weak enemy to add your new armies. One big stack beats several small ones.",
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
    "The highest dice are compared, and ties go to the defender. Roll throws once; Blitz keeps rolling until the battle is decided.",
  ],
  occupy: [
    "Move in",
    "Choose how many armies advance. Keep some behind if enemies border your old territory. You will draw a card when your turn ends.",
  ],
  muster: [
    "3. Fortify",
    "Once a turn you may move armies between your own territories. Bring them from safe places up to the front.",
  ],
};
TIPS.fortify = TIPS.muster;

/** @type {(session: import("./session.js").Session, step: string) => unknown} */
export function guide(session, step) {
  if (prefs.guide !== "on" || !(step in TIPS)) return nothing;
  const [title, text] = TIPS[step];
  const dismiss = () => session.change(() => setPrefs({ guide: "done" }));
  return html`<div class="guide" role="status">
    <b>${title}</b>
    <button type="button" @click=${dismiss}>Hide tips</button>
    <p>${text}</p>
  </div>`;
}
