// The step in which an attack is weighed and rolled.
import { iconButton, segments, typed } from "../../controls.js";
import { icon } from "../../icons.js";
import { html } from "../../lit.js";
import { armies, toneOf } from "../../words.js";
import { spokenOdds } from "../state/forecasts.js";
import { button, cancelButton } from "./buttons.js";
import { realDiceForm } from "./real-dice.js";

/** @typedef {import("../state/session.js").Session} Session */

/** @type {(session: Session, offer: Offer) => import("./steps.js").Step} */
export function battleStep(session, offer) {
  const halt = whyHalted(session, offer);
  const odds = halt ? null : session.forecasts.of(offer, session.choice.blitzStop);
  const rolling = (session.table.real_dice ? realDiceForm : ourDice)(session, offer);
  return {
    name: "battle",
    title: `Attack ${session.nameOf(offer.target)}`,
    help: odds ? forecast(odds) : halt || "Working out the odds…",
    spoken: odds ? spokenOdds(odds) : halt,
    controls: html`${rolling} ${cancelButton(session)}`,
  };
}

/** Empty unless the armies are down to the stop. @type {(session: Session, offer: Offer) => string} */
function whyHalted(session, { source }) {
  const left = session.armiesOn(source);
  if (left > session.choice.stop) return "";
  return `${session.nameOf(source)} is down to ${armies(left)}. To blitz on, lower Stop at.`;
}

/** @param {Odds} odds */
const forecast = (odds) =>
  html`<span class="forecast" data-tone=${toneOf(odds.win)}>
    <b>${odds.precise}</b> to conquer · expect to lose <b>${odds.attacker_losses.toFixed(1)}</b>,
    destroy <b>${odds.defender_losses.toFixed(1)}</b>
  </span>`;

/** @type {(session: Session, offer: Offer) => unknown} */
function ourDice(session, offer) {
  const { choice } = session;
  const stop = choice.blitzStop;
  const { least = 1, most = 1 } = choice.pair("blitz") ?? {};
  const way = `${offer.source} ${offer.target}`;
  const dice = choice.countFor(offer);
  const blitz = () => session.play(`blitz ${way} stop ${choice.blitzStop}`);
  const counts = Array.from({ length: offer.most }, (_, index) => index + 1);
  const stopAt = (/** @type {number} */ wanted) =>
    session.choose({ stop: Math.max(least, Math.min(most, wanted || 1)) });
  return html`
    <div class="pair">
      <small>Dice</small>
      ${segments("Dice", counts, dice, (count) => session.choose({ count }))}
      ${button(html`${icon("dice")} Roll`, () => session.play(`attack ${way} ${dice}`), { key: "r" })}
    </div>
    <div class="pair">
      <small>Stop at</small>
      <div class="stepper">
        ${iconButton("minus", "Stop later", () => stopAt(stop - 1))}
        <input inputmode="numeric" aria-label="Stop the blitz at this many armies"
          .value=${String(stop)}
          @change=${(/** @type {Event} */ event) => {
            stopAt(Math.trunc(Number(typed(event))));
            /** @type {HTMLInputElement} */ (event.target).value = String(choice.blitzStop);
          }}>
        ${iconButton("plus", "Stop sooner", () => stop < most && stopAt(stop + 1))}
      </div>
      ${button(html`${icon("bolt")} Blitz`, blitz, { primary: true, key: "b", disabled: stop > most })}
    </div>`;
}
