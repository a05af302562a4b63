// The sheets that say how the game stands: one's goal, the players, and the log.
import { emblem } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { armies, capitalised, counted, isolated } from "../../words.js";
import { button } from "./buttons.js";
import { goalOf } from "./rules.js";

/** @typedef {import("../state/session.js").Session} Session */

/** @param {Session} session */
export function goalSheet(session) {
  const { view, table, update, me } = session;
  if (table.rules.goal !== "mission") return html`<p class="order">${goalOf(table.rules)}</p>`;
  if (!view.objective) {
    const peek = () => session.ask("sit", update.actor);
    return html`<p>${table.seats.length ? "Missions are hidden while the screen is shared." : "Missions are secret until the game ends."}</p>
      ${update.actor ? html`<footer>${button(`Show ${isolated(update.actor)}'s mission`, peek)}</footer>` : nothing}`;
  }
  const isReplaced = me?.mission_text !== view.objective;
  return html`<p class="order"><small>Secret mission</small>${capitalised(view.objective)}</p>
    ${isReplaced ? html`<p>Your card says to ${me?.mission_text}, which you cannot do.</p>` : nothing}
    ${view.mission_complete ? html`<p><b>Your mission is complete, as the board stands.</b></p>` : nothing}
    <p>${goalOf(table.rules)}</p>
    <footer>${button("Got it", () => session.open(null), { primary: true })}</footer>`;
}

/** @param {Session} session */
export function logSheet({ log, colours, table, canReview }) {
  const lines = log
    .toReversed()
    .map(
      ({ event, player, text }) =>
        html`<li class=${event}>${player ? emblem(colours[player]) : nothing}<span>${text}</span></li>`,
    );
  return html`<p>Newest first. ${canReview ? html`The <a href="/games/${table.id}/replay">replay</a> has every move.` : nothing}</p>
    <ol class="lines">${lines}</ol>`;
}

/** @param {Session} session */
export function playersSheet(session) {
  const { view, table } = session;
  const sources = (/** @type {Player} */ { income, territories }) => [
    `${income.territories} for ${counted(territories, "territory", "territories")}`,
    ...Object.entries(income.continents).map(
      ([id, bonus]) => `${bonus} for ${table.board.continents[id].name}`,
    ),
  ];
  const row = (/** @type {Player} */ player) => {
    const bot = session.botOf(player.name);
    return html`<tr>
      <th scope="row">
        <span class="who">${emblem(player.colour)} ${player.name}</span>
        <small>${bot && `${capitalised(bot)} bot · `}${player.playing ? sources(player).join(" + ") : "Out of the game"}</small>
      </th>
      <td><b>${player.income.total}</b></td>
      <td>${player.territories}</td><td>${player.armies}</td><td>${player.card_count}</td>
    </tr>`;
  };
  return html`<table>
      <thead><tr>
        ${["Player", "Income", "Lands", "Armies", "Cards"].map((name) => html`<th scope="col">${name}</th>`)}
      </tr></thead>
      <tbody>${view.players.map(row)}</tbody>
    </table>
    <p>Income is what a turn that began now would bring.
      ${view.next_set_value ? `The next set of cards is worth ${armies(view.next_set_value)}.` : ""}</p>`;
}
