// The dialogs. One is open at a time, and a hand-over comes before any but a drawn card.
import { iconButton } from "../../controls.js";
import { invitationSheet, movingSheet, tableSheet } from "../../friends/table.js";
import { verdictSheet } from "../../friends/verdict.js";
import { emblem } from "../../icons.js";
import { html, nothing, render } from "../../lit.js";
import { isolated } from "../../words.js";
import { button } from "./buttons.js";
import { cardsSheet, drawnCardButton, drawnSheet } from "./cards.js";
import { endingSheet } from "./ending.js";
import { welcomeSheet } from "./guide.js";
import { menuSheet, resignSheet } from "./menu.js";
import { goalSheet, logSheet, playersSheet } from "./reports.js";
import { rulesSheet } from "./rules.js";

/** @typedef {import("../state/session.js").Session} Session */

/** @type {Record<string, [string, (session: Session) => unknown]>} */
const SHEETS = {
  cards: ["Your cards", cardsSheet],
  ending: ["The war is over", endingSheet],
  goal: ["Your goal", goalSheet],
  invitation: ["Invite to watch", invitationSheet],
  log: ["Log", logSheet],
  menu: ["Menu", menuSheet],
  moving: ["Move my seat", movingSheet],
  newCard: ["Your new card", drawnSheet],
  players: ["Players and income", playersSheet],
  resign: ["Resign?", resignSheet],
  rules: ["How to play", rulesSheet],
  table: ["Table and chat", tableSheet],
  verdict: ["The dice", verdictSheet],
  greeting: ["Welcome", welcomeSheet],
};

/** @type {(session: Session, dialog: HTMLDialogElement) => void} */
export function drawSheet(session, dialog) {
  const handover = session.sheet === "newCard" ? null : session.update.handover;
  const name = handover ? "handover" : (session.sheet ?? "");
  const isNew = dialog.className !== name;
  dialog.className = name;
  render(
    handover ? handoverSheet(session, handover) : name ? framed(session, name) : nothing,
    dialog,
  );
  // At once, or a redraw before the close event would open the sheet again.
  dialog.oncancel = (event) => (handover ? event.preventDefault() : session.open(null));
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
function handoverSheet(session, player) {
  const { undo } = session.update;
  return html`<div class="contents">
    ${emblem(session.colours[player])}
    <h2 id="sheet-title">Pass to ${isolated(player)}</h2>
    <p>Cards and missions stay hidden until the others have looked away.</p>
    ${button(`I am ${isolated(player)}`, () => session.ask("sit", player), { primary: true })}
    ${drawnCardButton(session)}
    ${undo ? button(`Undo ${isolated(undo)}'s last move`, () => session.ask("undo", undo)) : nothing}
  </div>`;
}
