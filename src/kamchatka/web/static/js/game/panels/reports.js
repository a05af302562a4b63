// The dialogs that say how the game stands: one's goal, the players, and the log.
import { emblem } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { t, tWithMarkup, worded } from "../../words.js";
import { button, closeButton } from "./buttons.js";
import { goalOf } from "./rules.js";

const COLUMNS = ["player", "income", "lands", "armies", "cards"];

/** @type {(game: GameState, actions: Actions) => unknown} */
export function goalDialog({ view, table, update: { actor }, me }, actions) {
  if (table.rules.goal !== "mission") return html`<p class="order">${goalOf(table.rules)}</p>`;
  const [objective, mission] = [view.objective_words, me?.mission_text_words];
  if (!objective || !mission) {
    const peek = () => actions.request("sit", actor);
    return html`<p>${table.seats.length ? t("game-mission-hidden") : t("game-mission-secret")}</p>
      ${actor ? html`<footer>${button(t("game-mission-show", { player: actor }), peek)}</footer>` : nothing}`;
  }
  const isReplaced = worded(mission) !== worded(objective);
  return html`<p class="order"><small>${t("game-mission")}</small>${t("common-sentence", { text: objective })}</p>
    ${isReplaced ? html`<p>${t("game-mission-replaced", { mission })}</p>` : nothing}
    ${view.mission_complete ? html`<p><b>${t("game-mission-holds")}</b></p>` : nothing}
    <p>${goalOf(table.rules)}</p>
    <footer>${closeButton(t("game-mission-read"), actions)}</footer>`;
}

/** @type {(game: GameState, canReview: boolean) => unknown} */
export function logDialog({ log, colours, table }, canReview) {
  const line = (/** @type {GameEvent} */ { event, player, text_words }) =>
    html`<li class=${event}>${player ? emblem(colours[player]) : nothing}<span>${worded(text_words)}</span></li>`;
  const link = html`<a href="/games/${table.id}/replay">${t("game-log-replay-link")}</a>`;
  return html`<p>${t("game-log-order")} ${canReview ? tWithMarkup("game-log-replay", { link }) : nothing}</p>
    <ol class="lines">${log.toReversed().map(line)}</ol>`;
}

/** @param {GameState} game */
export function playersDialog(game) {
  const { view, table } = game;
  const sources = (/** @type {Player} */ { income, territories }) => [
    t("game-income-territories", { income: income.territories, territories }),
    ...Object.entries(income.continents).map(([id, income]) =>
      t("game-income-continent", { income, continent: table.board.continents[id].name }),
    ),
  ];
  const row = (/** @type {Player} */ player) => {
    const bot = game.botOf(player.name);
    return html`<tr>
      <th scope="row">
        <span class="who">${emblem(player.colour)} ${player.name}</span>
        <small>${bot && `${t("game-bot", { bot })} · `}${player.playing ? sources(player).join(" + ") : t("game-player-out")}</small>
      </th>
      <td><b>${player.income.total}</b></td>
      <td>${player.territories}</td><td>${player.armies}</td><td>${player.card_count}</td>
    </tr>`;
  };
  return html`<table>
      <thead><tr>${COLUMNS.map((name) => html`<th scope="col">${t(`game-column-${name}`)}</th>`)}</tr></thead>
      <tbody>${view.players.map(row)}</tbody>
    </table>
    <p>${t("game-income-help")}
      ${view.next_set_value ? t("game-next-set", { armies: view.next_set_value }) : ""}</p>`;
}
