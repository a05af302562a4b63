// The step in which an attack is weighed and rolled.
import { iconButton, segments, typed } from "../controls.js";
import { icon } from "../icons.js";
import { html, live } from "../lit.js";
import { toneOf } from "../words.js";
import { button, cancelButton } from "./buttons.js";
import { spokenOdds } from "./forecasts.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {(session: Session, offer: Offer) => import("./steps.js").Step} */
export function battleStep(session, offer) {
  const odds = session.forecasts.of(offer, session.choice.stop);
  const rolling = session.table.real_dice ? realDice(session, offer) : ourDice(session, offer);
  return {
    name: "battle",
    title: `Attack ${session.nameOf(offer.target)}`,
    help: odds ? forecast(odds) : "Working out the odds…",
    spoken: odds ? spokenOdds(odds) : "",
    controls: html`${rolling} ${cancelButton(session)}`,
  };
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
  const { stop } = choice;
  const way = `${offer.source} ${offer.target}`;
  const dice = choice.countFor(offer);
  const blitz = () => session.play(`blitz ${way} stop ${choice.stop}`);
  const counts = Array.from({ length: offer.most }, (_, index) => index + 1);
  const stopAt = (/** @type {number} */ wanted) =>
    session.choose({ stop: Math.max(1, Math.min(choice.pair("blitz")?.most ?? 1, wanted || 1)) });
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
            /** @type {HTMLInputElement} */ (event.target).value = String(choice.stop);
          }}>
        ${iconButton("plus", "Stop sooner", () => stopAt(stop + 1))}
      </div>
      ${button(html`${icon("bolt")} Blitz`, blitz, { primary: true, key: "b" })}
    </div>`;
}

/** @type {(session: Session, offer: Offer) => unknown} */
function realDice(session, offer) {
  const { faces } = session.choice;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [attack, defence] = [faces.attacker, faces.defender].map((side) => [...side].join(" "));
    const way = `${offer.source} ${offer.target}`;
    session.play(`attack ${way} ${faces.attacker.length} = ${attack} v ${defence}`);
  };
  const mostDefending = Math.min(
    Number(session.table.rules.defence_dice),
    session.armiesOn(offer.target),
  );
  const most = { attacker: offer.most, defender: mostDefending };
  const field = (/** @type {"attacker" | "defender"} */ side, /** @type {string} */ label) =>
    html`<label class="pair"><small>${label}</small>
      <input class="faces" inputmode="numeric" autocomplete="off" required name=${side}
        placeholder=${"•".repeat(most[side])} .value=${live(faces[side])}
        @input=${(/** @type {Event} */ event) =>
          session.change(() => {
            faces[side] = typed(event)
              .replace(/[^1-6]/g, "")
              .slice(0, 3);
          })}>
    </label>`;
  return html`<form class="real-dice" @submit=${submit}>
    ${field("attacker", "Attacker rolled")} ${field("defender", "Defender rolled")}
    <button class="primary">Enter roll</button>
  </form>`;
}
