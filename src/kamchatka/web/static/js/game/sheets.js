// The dialogs. One is open at a time, and a hand-over comes before any other.
import { iconButton, segments, speedControl } from "../controls.js";
import { invitationSheet, movingSheet, tableSheet } from "../friends/table.js";
import { verdictSheet } from "../friends/verdict.js";
import { emblem, icon } from "../icons.js";
import { html, nothing, render } from "../lit.js";
import { prefs, setPrefs } from "../prefs.js";
import { capitalised, counted } from "../words.js";
import { button } from "./buttons.js";
import { cardsSheet } from "./cards.js";
import { endingSheet } from "./ending.js";
import { goalOf, rulesSheet } from "./rules.js";

/** @typedef {import("./session.js").Session} Session */

/** @type {Record<string, [string, (session: Session) => unknown]>} */
const SHEETS = {
  cards: ["Your cards", cardsSheet],
  ending: ["The war is over", endingSheet],
  goal: ["Your goal", goalSheet],
  invitation: ["Invite to watch", invitationSheet],
  log: ["Log", logSheet],
  menu: ["Menu", menuSheet],
  moving: ["Move my seat", movingSheet],
  players: ["Players and income", playersSheet],
  resign: ["Resign?", resignSheet],
  rules: ["How to play", rulesSheet],
  table: ["Table and chat", tableSheet],
  verdict: ["The dice", verdictSheet],
};

/** @type {(session: Session, dialog: HTMLDialogElement) => void} */
export function drawSheet(session, dialog) {
  const { handover } = session.update;
  const name = handover ? "handover" : (session.sheet ?? "");
  const isNew = dialog.className !== name;
  dialog.className = name;
  render(
    handover ? handoverSheet(session, handover) : name ? framed(session, name) : nothing,
    dialog,
  );
  dialog.oncancel = (event) => handover && event.preventDefault();
  // The event comes late: after our own close it must not shut a sheet asked for since.
  dialog.onclose = () => dialog.open || !name || session.open(null);
  // A handler that returned false would cancel the click, and so every link and form in here.
  dialog.onclick = ({ target }) => {
    if (target === dialog) session.open(null);
  };
  if (!name) return dialog.close();
  if (!dialog.open) dialog.showModal();
  if (isNew) {
    const first = dialog.querySelector("button.primary") ?? dialog.querySelector(".contents");
    /** @type {HTMLElement} */ (first).focus({ preventScroll: true });
  }
}

/** @type {(session: Session, name: string) => unknown} */
function framed(session, name) {
  const [title, contents] = SHEETS[name];
  return html`<div class="heading">
      <h2 id="sheet-title">${title}</h2>
      ${iconButton("close", "Close", () => session.open(null))}
    </div>
    <div class="contents" tabindex="0">${contents(session)}</div>`;
}

/** @type {(session: Session, player: string) => unknown} */
const handoverSheet = (session, player) =>
  html`<div class="contents">
    ${emblem(session.colours[player])}
    <h2 id="sheet-title">Pass to ${player}</h2>
    <p>Cards and missions stay hidden until the others have looked away.</p>
    ${button(`I am ${player}`, () => session.ask("sit", player), { primary: true })}
    ${session.update.undo ? button(`Undo ${session.update.undo}'s last move`, () => session.ask("undo", session.update.undo)) : nothing}
  </div>`;

/** @param {Session} session */
function goalSheet(session) {
  const { view, table, update, me } = session;
  if (table.rules.goal !== "mission") return html`<p class="order">${goalOf(table.rules)}</p>`;
  if (!view.objective) {
    const peek = () => session.ask("sit", update.actor);
    return html`<p>${table.seats.length ? "Missions are hidden while the screen is shared." : "Missions are secret until the game ends."}</p>
      ${update.actor ? html`<footer>${button(`Show ${update.actor}'s mission`, peek)}</footer>` : nothing}`;
  }
  const isReplaced = me?.mission_text !== view.objective;
  return html`<p class="order"><small>Secret mission</small>${capitalised(view.objective)}</p>
    ${isReplaced ? html`<p>Your card says to ${me?.mission_text}, which you cannot do.</p>` : nothing}
    <p>${goalOf(table.rules)}</p>`;
}

/** @param {Session} session */
function logSheet({ log, colours, table, canReview }) {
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
function playersSheet(session) {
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
        <span class="who">${emblem(player.colour)} ${player.name} <small>${bot && `${bot} bot`}</small></span>
        <small>${player.playing ? sources(player).join(" + ") : "Out of the game"}</small>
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
      ${view.next_set_value ? `The next set of cards is worth ${view.next_set_value}.` : ""}</p>`;
}

/** @type {Record<string, string>} */
const ORDERS = { most: "Most dice", one: "One die", ask: "Ask me" };

/** @param {Session} session */
function menuSheet(session) {
  const { me, table, update } = session;
  const set = (/** @type {Parameters<typeof setPrefs>[0]} */ changes) =>
    session.change(() => setPrefs(changes));
  const onOff = (/** @type {boolean} */ isOn) => (isOn ? "On" : "Off");
  const defend = (/** @type {string} */ order) => session.play(`defence ${order}`, me?.name);
  const canOrder = update.anytime.includes("defence") && !table.real_dice;
  const settings = {
    Speed: speedControl(session.redraw),
    "Colour by": segments("Colour by", ["owner", "continent"], prefs.colouring, (colouring) =>
      set({ colouring }),
    ),
    Sound: segments("Sound", [true, false], prefs.sound, (sound) => set({ sound }), onOff),
    Tips: segments(
      "Tips",
      [true, false],
      prefs.guide === "on",
      (on) => set({ guide: on ? "on" : "done" }),
      onOff,
    ),
    ...(canOrder && {
      "Defend with": segments(
        "Defend with",
        Object.keys(ORDERS),
        me?.defence ?? "",
        defend,
        (o) => ORDERS[o],
      ),
    }),
  };
  return html`
    ${Object.entries(settings).map(([name, control]) => html`<div class="setting">${name} ${control}</div>`)}
    <footer>
      ${update.anytime.includes("resign") ? button(html`${icon("flag")} Resign`, () => session.open("resign")) : nothing}
      ${session.canReview ? html`<a class="button" href="/api/games/${table.id}/record" download>${icon("save")} Export</a>` : nothing}
      <a class="button" href="/">All games</a>
    </footer>`;
}

/** @param {Session} session */
function resignSheet(session) {
  const resign = () => {
    session.play("resign", session.view.me);
    session.open(null);
  };
  return html`<p>${session.view.me} leaves the game for good, and their territories turn neutral.
      To stop for now, just close the page: every move is saved.</p>
    <footer>
      ${button("Resign", resign)} ${button("Keep playing", () => session.open(null), { primary: true })}
    </footer>`;
}
