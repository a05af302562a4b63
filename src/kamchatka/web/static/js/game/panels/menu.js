// The menu: this browser's preferences, one's standing order, and ways to leave.
import { recordLink, segments, setting, speedControl, toggle } from "../../controls.js";
import { icon } from "../../icons.js";
import { html, nothing } from "../../lit.js";
import { prefs, setPrefs } from "../../prefs.js";
import { button } from "./buttons.js";
import { showsTips } from "./guide.js";

/** @typedef {import("../state/session.js").Session} Session */

/** @type {Record<string, string>} */
const ORDERS = { most: "Most dice", one: "One die", ask: "Ask me" };

/** @param {Session} session */
export function menuSheet(session) {
  const { table, update } = session;
  const set = (/** @type {Parameters<typeof setPrefs>[0]} */ changes) =>
    session.change(() => setPrefs(changes));
  const colouring = segments("Colour by", ["owner", "continent"], prefs.colouring, (colouring) =>
    set({ colouring }),
  );
  const sound = toggle("Sound", prefs.sound, (sound) => set({ sound }));
  const tips = toggle("Tips", showsTips(), (isOn) => set({ guide: isOn ? "on" : "done" }));
  const resign = button(html`${icon("flag")} Resign`, () => session.open("resign"));
  return html`
    ${setting("Speed", speedControl(session.redraw))} ${setting("Colour by", colouring)}
    ${setting("Sound", sound)} ${setting("Tips", tips)}
    ${update.anytime.includes("defence") && !table.real_dice ? standingOrder(session) : nothing}
    <footer>
      ${update.anytime.includes("resign") ? resign : nothing}
      ${session.canReview ? recordLink(table.id) : nothing}
      <a class="button" href="/">All games</a>
    </footer>`;
}

/** @param {Session} session */
function standingOrder(session) {
  const { me } = session;
  const give = (/** @type {string} */ order) => session.play(`defence ${order}`, me?.name);
  const orders = Object.keys(ORDERS);
  const control = segments("Defend with", orders, me?.defence ?? "", give, (each) => ORDERS[each]);
  return setting("Defend with", control);
}

/** @param {Session} session */
export function resignSheet(session) {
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
