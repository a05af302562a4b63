// The form in which players type the dice that they have rolled themselves.
import { typed } from "../../controls.js";
import { html, live } from "../../lit.js";
import { counted } from "../../words.js";

/** @typedef {import("../state/session.js").Session} Session */
/** @typedef {"attacker" | "defender"} Side */

/** @type {Side[]} */
const SIDES = ["attacker", "defender"];

/** Spaces, commas and the like may stand between the dice. @param {string} text */
const diceIn = (text) => [...text.normalize("NFKC").replace(/[\s\p{P}]/gu, "")];

/** Why these cannot be that side's dice; empty if they can. @type {(side: Side, text: string, most: number) => string} */
function mistakeIn(side, text, most) {
  const dice = diceIn(text);
  const wrong = dice.find((face) => !/[1-6]/.test(face));
  if (wrong) return `A die shows 1 to 6, and not ${wrong}.`;
  return dice.length > most
    ? `The ${side} can roll only ${counted(most, "die", "dice")} here.`
    : "";
}

/** @type {(session: Session, offer: Offer) => unknown} */
export function realDiceForm(session, offer) {
  const { faces } = session.choice;
  const most = {
    attacker: offer.most,
    defender: Math.min(Number(session.table.rules.defence_dice), session.armiesOn(offer.target)),
  };
  const mistake = (/** @type {Side} */ side) => mistakeIn(side, faces[side], most[side]);

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const faulty = SIDES.find((side) => mistake(side) || !diceIn(faces[side]).length);
    /** @type {HTMLFormElement} */ (event.target)[faulty ?? "attacker"].focus();
    if (faulty) return session.object(mistake(faulty) || `Type what the ${faulty} rolled.`);
    const [attack, defence] = SIDES.map((side) => diceIn(faces[side]));
    const roll = `${attack.join(" ")} v ${defence.join(" ")}`;
    session.play(`attack ${offer.source} ${offer.target} ${attack.length} = ${roll}`);
  }

  /** @type {(side: Side, event: Event) => void} */
  function enter(side, event) {
    faces[side] = typed(event);
    const first = SIDES.map(mistake).find(Boolean);
    if (first) session.object(first);
    else session.choose({ obstacle: "" });
  }

  /** @type {(side: Side, label: string) => unknown} */
  const field = (side, label) =>
    html`<label class="pair"><small>${label}</small>
      <input class="faces" inputmode="numeric" autocomplete="off" name=${side}
        aria-invalid=${Boolean(mistake(side))} placeholder=${"•".repeat(most[side])}
        .value=${live(faces[side])} @input=${(/** @type {Event} */ event) => enter(side, event)}>
    </label>`;
  return html`<form class="real-dice" @submit=${submit}>
    ${field("attacker", "Attacker rolled")} ${field("defender", "Defender rolled")}
    <button class="primary">Enter roll</button>
  </form>`;
}
