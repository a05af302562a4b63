// Every player's standing, along the top.
import { unseenLabel } from "../../controls.js";
import { emblem, icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { t } from "../../words.js";

/** @typedef {Seated & Pick<Player, "playing" | "territories" | "armies" | "card_count">} Standing */

/** @type {(players: Standing[], mover: string | null, open?: () => void, absence?: (player: string) => string) => unknown} */
export const roster = (players, mover, open, absence) =>
  html`<ul class="roster" aria-label=${t("game-players")} data-count=${players.length} @click=${open}>
    ${players.map(
      (player) =>
        html`<li data-colour=${player.colour} class=${player.playing ? "" : "out"}
          aria-current=${player.name === mover ? "true" : nothing}>
          ${emblem(player.colour)}
          <b class="clip" dir="auto">${player.name}</b>
          ${absence?.(player.name) ? html`<span class="absence">${absence(player.name)}</span>` : nothing}
          <span class="figures">${player.playing ? figures(player) : t("game-roster-out")}</span>
        </li>`,
    )}
  </ul>`;

/** @param {Standing} player */
const figures = (player) => html`
  <span title=${t("game-territories")}>${icon("flag")}${unseenLabel(t("game-roster-territories"), player.territories)}</span>
  <span title=${t("game-armies")}>${icon("army")}${unseenLabel(t("game-roster-armies"), player.armies)}</span>
  <span title=${t("game-cards")}>${icon("cards")}${unseenLabel(t("game-roster-cards"), player.card_count)}</span>`;
