// Moments that deserve more than a line in the log.
import { emblem } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { armies } from "../../words.js";
import { card } from "./cards.js";

/** @param {import("../state/session.js").Session} session */
export function herald(session) {
  const { events, actor, view } = session.update;
  const drawn = events.find((event) => event.card)?.card;
  // Without animation nothing else would take the card away.
  if (drawn && session.playback.isBusy)
    return html`<div class="drawn">${card(session, drawn)}</div>`;
  const banner = (/** @type {string} */ player, /** @type {string} */ text) =>
    html`<div class="banner" aria-hidden="true">${emblem(session.colours[player])} ${text}</div>`;
  // Each kind has a place of its own in the list, so that one after another starts afresh.
  const [out, traded, started] = ["eliminated", "traded", "turn_started"].map((kind) =>
    events.find(({ event }) => event === kind),
  );
  return [
    out ? banner(out.player, `${out.player} is out`) : nothing,
    traded && !actor ? banner(traded.player, `A set for ${armies(traded.armies)}`) : nothing,
    started && actor ? banner(actor, `Your turn: ${armies(view.to_place)}`) : nothing,
  ];
}
