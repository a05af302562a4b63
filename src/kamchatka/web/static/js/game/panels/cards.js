// One's own cards, and trading them.
import { segments } from "../../controls.js";
import { piece } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { armies, capitalised, isolated } from "../../words.js";
import { button } from "./buttons.js";

/** @typedef {import("../state/session.js").Session} Session */

/** @type {(session: Session, id: string, holder?: string | null) => unknown} */
export function card(session, id, holder = session.view.me) {
  if (id === "wild") {
    return html`<span class="card wild">
      <b>Wild</b>${["infantry", "cavalry", "artillery"].map(piece)}<small>Any symbol</small>
    </span>`;
  }
  const { name, card: symbol, continent } = session.table.board.territories[id];
  const isHeld = session.view.territories[id]?.[0] === holder;
  return html`<span class="card">
    <b>${name}</b>
    <svg class="outline" viewBox=${boxOf(session, id)} aria-hidden="true">
      <path d=${session.board.art.territories[id].path}
        fill=${session.board.art.continents[continent].colour} />
    </svg>
    ${piece(symbol ?? "")}
    <small>${capitalised(symbol ?? "")}${isHeld ? " · yours" : ""}</small>
  </span>`;
}

/** @type {(session: Session, id: string) => string} */
function boxOf(session, id) {
  const shape = session.board.element.querySelector(`.territory[data-id="${CSS.escape(id)}"]`);
  const { x, y, width, height } = /** @type {SVGPathElement} */ (shape).getBBox();
  return `${x - 2} ${y - 2} ${width + 4} ${height + 4}`;
}

/** The places in a hand of these cards; two wilds are two places. @type {(hand: string[], cards: string[]) => number[]} */
const placesIn = (hand, cards) =>
  cards.map((id, index) => (cards.indexOf(id) < index ? hand.lastIndexOf(id) : hand.indexOf(id)));

const sorted = (/** @type {string[]} */ cards) => [...cards].sort().join();

/** @param {Session} session */
export function cardsSheet(session) {
  const { choice, me, view, table } = session;
  const hand = me?.cards ?? [];
  const trades = choice.all("trade");
  const picked = choice.cards ?? placesIn(hand, trades[0]?.cards ?? []);
  const toggle = (/** @type {number} */ place) => {
    const others = picked.filter((each) => each !== place);
    session.choose({ cards: picked.includes(place) ? others : [...others.slice(-2), place] });
  };
  const cards = hand.map((id, place) =>
    trades.length
      ? html`<button type="button" aria-pressed=${picked.includes(place)} @click=${() => toggle(place)}>
          ${card(session, id)}
        </button>`
      : card(session, id),
  );
  const empty = me
    ? "No cards yet. A turn with a conquest earns one."
    : "Cards are hidden just now.";
  const worth = table.rules.card_values === "fixed" ? "up to " : "";
  const chosen = sorted(picked.map((place) => hand[place]));
  const fitting = trades.filter((trade) => sorted(trade.cards) === chosen);
  return html`
    <p>The next set is worth ${worth}<b>${armies(view.next_set_value)}</b>. A set is three alike,
      one of each, or any two and a wild. Trade before you have placed all your armies.</p>
    <div class="hand">${hand.length ? cards : html`<p class="empty">${empty}</p>`}</div>
    ${trades.length ? trading(session, fitting, trades[0]) : nothing}
    ${session.update.drawer ? html`<footer>${drawnCardButton(session)}</footer>` : nothing}`;
}

/** At a shared screen, a card is shown only on request. @param {Session} session */
export const drawnCardButton = ({ update: { drawer }, secrets }) =>
  drawer
    ? button(`Show ${isolated(drawer)}'s new card`, () => secrets.askForCard(drawer))
    : nothing;

/** @param {Session} session */
export function drawnSheet(session) {
  const { player, card: id } = session.secrets.drawn ?? {};
  return html`<div class="hand" aria-live="polite">
      ${id ? card(session, id, player) : html`<p class="empty">Turning it over…</p>`}
    </div>
    <footer>${button("Hide it", () => session.open(null), { primary: true })}</footer>`;
}

/** @type {(session: Session, fitting: Offer[], best: Offer) => unknown} */
function trading(session, fitting, best) {
  const trade = fitting.find(({ bonus }) => bonus === session.choice.bonus) ?? fitting[0];
  const bonuses = fitting.flatMap(({ bonus }) => bonus ?? []);
  const play = () => {
    session.play(trade.move);
    session.open(null);
  };
  const bonusOn = (/** @type {string} */ id) => `+2 on ${session.nameOf(id)}`;
  const bonus = segments(
    "Territory bonus",
    bonuses,
    trade?.bonus ?? "",
    (bonus) => session.choose({ bonus }),
    bonusOn,
  );
  return html`<footer>
    ${
      trade === best
        ? html`<span class="remark">This is your best set.</span>`
        : button("Pick the best set", () => session.choose({ cards: null, bonus: null }))
    }
    ${bonuses.length > 1 ? bonus : bonuses.map((id) => html`<b>${bonusOn(id)}</b>`)}
    ${button(trade ? `Trade for ${armies(trade.armies)}` : "Not a set", play, {
      primary: true,
      disabled: !trade,
    })}
  </footer>`;
}
