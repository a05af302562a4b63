// Where a position comes from: a game, or the list of those that were replaced.
import { emblem, icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { counted, listed } from "../words.js";
import { nameOf } from "./draft.js";
import { replacedDrafts } from "./storage.js";

/** @typedef {import("./editor-state.js").Desk} Desk */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** @param {Desk} desk */
export function gameNote(desk) {
  const { origin, history } = desk;
  if (!origin) return nothing;
  const moment = Number(origin.move) ? `Move ${origin.move}` : "The start";
  const reset = html`<button type="button" @click=${() => desk.restore(history.original)}>
    ${icon("undo")} As played</button>`;
  return html`<div class="origin">
    <p class="aside">${moment} of a game${history.isChanged ? ", with your changes" : ""}.
      <span class="roomy">Your own table is kept apart.</span></p>
    <div class="chips">
      <a class="button" href="/games/${origin.game}/replay?move=${origin.move}">${icon("replay")} Review</a>
      <a class="button" href="/analysis">My table</a>
      ${history.isChanged ? reset : nothing}
    </div>
  </div>`;
}

/** @param {Desk} desk */
export function earlierPositions(desk) {
  const rows = replacedDrafts()
    .filter(({ draft }) => desk.boards.canLoad(draft.board))
    .map(({ draft, time }) => {
      const holdings = Object.values(draft.holdings);
      const armies = holdings.reduce((sum, [, count]) => sum + count, 0);
      return html`<li><button type="button" @click=${() => desk.restore(draft)}>
        ${emblem(draft.mover)}
        <span><b class="clip">${listed(draft.players.map(nameOf))}</b>
          <small>${counted(armies, "army", "armies")} on ${counted(holdings.length, "territory", "territories")} · ${WHEN.format(time)}</small></span>
      </button></li>`;
    });
  if (!rows.length) return nothing;
  return html`<section>
    <h2>Earlier positions <small>kept when they were replaced</small></h2>
    <ul class="earlier">${rows}</ul>
  </section>`;
}
