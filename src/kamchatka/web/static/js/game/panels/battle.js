// The step in which an attack is weighed and rolled.
import { iconButton, segments, typed } from "../../controls.js";
import { icon } from "../../icons.js";
import { html } from "../../lit.js";
import { t, toneOf, tWithMarkup } from "../../words.js";
import { spokenOdds } from "../state/forecasts.js";
import { button, cancelButton } from "./buttons.js";
import { realDiceForm } from "./real-dice.js";

/** @type {(props: MoveProps, offer: Offer) => TurnStep} */
export function battleStep(props, offer) {
  const { game, choice, forecasts } = props;
  const [source, armies] = [game.nameOf(offer.source), game.armiesOn(offer.source)];
  const halt = armies > choice.stop ? "" : t("game-blitz-halted", { source, armies });
  const odds = halt ? null : forecasts.of(offer, choice.blitzStop);
  const rolling = (game.table.real_dice ? realDiceForm : rollAndBlitz)(props, offer);
  return {
    name: "battle",
    title: t("game-battle-title", { target: game.nameOf(offer.target) }),
    help: odds ? forecast(odds) : halt || t("game-odds-awaited"),
    spoken: odds ? spokenOdds(odds) : halt,
    controls: html`${rolling} ${cancelButton(props)}`,
  };
}

/** @param {Odds} odds */
const forecast = (odds) =>
  html`<span class="forecast" data-tone=${toneOf(odds.win)}>${tWithMarkup("game-odds", {
    chance: html`<b>${odds.precise}</b>`,
    lost: html`<b>${odds.attacker_losses.toFixed(1)}</b>`,
    destroyed: html`<b>${odds.defender_losses.toFixed(1)}</b>`,
  })}</span>`;

/** @type {(props: MoveProps, offer: Offer) => unknown} */
function rollAndBlitz({ choice, actions }, offer) {
  const stop = choice.blitzStop;
  const { least = 1, most = 1 } = choice.pair("blitz") ?? {};
  const way = `${offer.source} ${offer.target}`;
  const dice = choice.countFor(offer);
  const blitz = () => actions.play(`blitz ${way} stop ${choice.blitzStop}`);
  const counts = Array.from({ length: offer.most }, (_, index) => index + 1);
  const stopAt = (/** @type {number} */ wanted) =>
    actions.choose({ stop: Math.max(least, Math.min(most, wanted || 1)) });
  return html`
    <div class="pair">
      <small>${t("game-dice")}</small>
      ${segments(t("game-dice"), counts, dice, (count) => actions.choose({ count }))}
      ${button(html`${icon("dice")} ${t("game-roll")}`, () => actions.play(`attack ${way} ${dice}`), { key: "r" })}
    </div>
    <div class="pair">
      <small>${t("game-stop-at")}</small>
      <div class="stepper">
        ${iconButton("minus", t("game-stop-later"), () => stopAt(stop - 1))}
        <input inputmode="numeric" aria-label=${t("game-stop-field")} .value=${String(stop)}
          @change=${(/** @type {Event} */ event) => {
            stopAt(Math.trunc(Number(typed(event))));
            /** @type {HTMLInputElement} */ (event.target).value = String(choice.blitzStop);
          }}>
        ${iconButton("plus", t("game-stop-sooner"), () => stop < most && stopAt(stop + 1))}
      </div>
      ${button(html`${icon("bolt")} ${t("game-blitz")}`, blitz, { primary: true, key: "b", disabled: stop > most })}
    </div>`;
}
