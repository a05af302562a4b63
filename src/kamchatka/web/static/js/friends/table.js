// What a game on several devices adds to the page: clocks, notices, and the sheets about people.
import { messageOf } from "../api.js";
import { button } from "../game/panels/buttons.js";
import { isSetup } from "../game/state/events.js";
import { emblem, icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { toast } from "../notices.js";
import { counted, isolated, listed } from "../words.js";
import { tokenFor } from "./keys.js";
import { bigScreenLink, chat, duration, invitation, linkField, qrCode } from "./parts.js";

/** @typedef {import("../game/state/session.js").Session} Session */

const HURRY_SECONDS = 15;

/** @param {Session} session */
export function tableButton(session) {
  const { company, unread } = session.circle;
  if (!company) return nothing;
  const label = `Table and chat${unread ? `, ${unread} unread` : ""}`;
  return html`<button type="button" class="round talk" aria-label=${label} title=${label}
    data-unread=${unread || nothing} @click=${() => session.open("table")}>${icon("chat")}</button>`;
}

/** A word for a seat whose person is not playing it. @type {(session: Session, player: string) => string} */
export function absence({ circle: { company } }, player) {
  if (!company?.people.includes(player)) return "";
  return company.away.includes(player) ? "bot" : company.present.includes(player) ? "" : "offline";
}

/** What floats over the board. @param {Session} session */
export function notices(session) {
  const { company, link } = session.circle;
  if (!company || !link.isOpen) return nothing;
  const isOver = session.view.phase === "over";
  return html`<div class="notices">
    ${isOver ? nothing : [clock(session, company), waiting(session, company), returning(session, company), offer(session, company)]}
    ${isOver && company.rematch ? notice("A rematch is waiting.", rematchButton(session)) : nothing}
  </div>`;
}

/** @type {(text: string, controls: unknown) => unknown} */
const notice = (text, controls) =>
  html`<div class="glass" role="status"><span>${text}</span>${controls}</div>`;

/** @type {(session: Session, company: Company) => unknown} */
function clock({ circle, colours }, { times }) {
  const left = times?.running && circle.timeLeft(times.running);
  if (!times?.running || !left) return nothing;
  const [turn, bank] = left;
  return html`<div class="glass clock" role="timer" aria-label="${isolated(times.running)}'s time"
    ?data-short=${turn + bank < HURRY_SECONDS}>
    ${emblem(colours[times.running])} <b>${duration(turn || bank)}</b>
    <small>${turn ? `+ ${duration(bank)}` : "from the bank"}</small>
  </div>`;
}

/** @type {(session: Session, company: Company) => unknown} */
function waiting(session, { manages }) {
  const player = session.view.to_move;
  if (!player || absence(session, player) !== "offline") return nothing;
  return notice(`${isolated(player)} is offline.`, manages ? handButton(session, player) : nothing);
}

/** @type {(session: Session, player: string) => unknown} */
const handButton = ({ circle }, player) =>
  html`<button type="button" aria-label="Hand to a bot: ${isolated(player)}"
    @click=${() => circle.ask("away", { player })}>Hand to a bot</button>`;

/** @type {(session: Session, company: Company) => unknown} */
function returning({ circle, me }, { away }) {
  if (!me?.playing || !away.includes(me.name)) return nothing;
  const back = button("Take my seat back", () => circle.ask("back"), { primary: true });
  return notice("A bot is playing for you.", back);
}

/** @type {(session: Session, company: Company) => unknown} */
function offer({ circle, me }, { drawing, away }) {
  if (!drawing.length) return nothing;
  const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
    button(label, () => circle.ask("draw", { agree }), { disabled: !circle.canAnswer });
  const text = `${listed(drawing)} ${drawing.length > 1 ? "offer" : "offers"} a draw.`;
  if (!me?.playing || away.includes(me.name)) return notice(text, nothing);
  if (drawing.includes(me.name)) return notice(text, answer("Withdraw", false));
  const answers = [answer("Agree", true), answer("Decline", false)];
  return notice(text, html`<span class="answers">${answers}</span>`);
}

/** @param {Session} session */
export function rematchButton({ circle }) {
  const { rematch, me, manages } = circle.company ?? {};
  if (!rematch && !me && !manages) return nothing;
  const label = rematch ? "Go to the rematch" : "Rematch";
  return button(label, () => circle.goToRematch(), { primary: true });
}

/** @param {Session} session */
export function tableSheet(session) {
  const { circle, view, me } = session;
  const { company } = circle;
  if (!company) return nothing;
  const people = view.players.filter(({ name }) => company.people.includes(name));
  const voters = people.filter(({ name, playing }) => playing && !company.away.includes(name));
  const canDraw = me && voters.includes(me) && voters.length > 1 && view.to_move;
  const draw = () => {
    circle.ask("draw", { agree: true });
    session.open(null);
  };
  const move = () => {
    circle.drawSeatCode().then(session.redraw, (error) => toast(messageOf(error)));
    session.open("moving");
  };
  return html`${chat(circle)}
    <ul class="people">${people.map((player) => person(session, company, player))}</ul>
    ${company.spectators ? html`<small>${counted(company.spectators, "spectator")}</small>` : nothing}
    <footer>
      ${canDraw && !isSetup(view.phase) ? button("Offer a draw", draw) : nothing}
      ${company.me ? button("Move my seat", move) : nothing}
      ${button("Invite to watch", () => session.open("invitation"))} ${bigScreenLink(circle)}
    </footer>`;
}

/** @type {(session: Session, company: Company, player: Player) => unknown} */
function person(session, { me, manages, away }, { name, colour, playing }) {
  const { circle, view } = session;
  const state = { bot: "A bot is playing", offline: "Offline" }[absence(session, name)] ?? "Here";
  const bank = circle.timeLeft(name)?.[1];
  const canHand = playing && view.to_move && !away.includes(name) && (manages || name === me);
  return html`<li>
    ${emblem(colour)} <b class="clip" dir="auto">${name}</b>
    <small>${state}${bank === undefined ? "" : ` · bank ${duration(bank)}`}</small>
    ${canHand ? handButton(session, name) : nothing}
  </li>`;
}

/** @param {Session} session */
export const invitationSheet = ({ circle }) =>
  html`<p>Anybody with this link can watch. They see no cards and no missions.</p>
    ${invitation(circle)}`;

/** @param {Session} session */
export const movingSheet = ({ circle }) =>
  html`<p>Open this link on your other device. It works once, and this device then only watches.
      Keep it to yourself: whoever opens it gets your seat and sees your cards.</p>
    <div class="invitation">
      ${qrCode("QR code of the private link", circle.seatCode ?? [])}
      ${linkField("Private link to your seat", `${circle.address}#seat=${tokenFor(circle.id)}`)}
    </div>`;
