// The check of a finished game's dice, and of what this browser saw before the deal.
import { call, messageOf } from "../api.js";
import { button } from "../game/panels/buttons.js";
import { icon } from "../icons.js";
import { html, nothing } from "../lit.js";
import { toast } from "../notices.js";
import { counted } from "../words.js";
import { kept } from "./keys.js";

/** @typedef {import("../game/state/session.js").Session} Session */

/** @param {Session} session */
export function verifyButton(session) {
  const verify = () =>
    call(`/api/games/${session.table.id}/verdict`).then(
      (verdict) => Object.assign(session, { verdict }).open("verdict"),
      (error) => toast(messageOf(error)),
    );
  return session.table.verifiable ? button(html`${icon("dice")} Verify the dice`, verify) : nothing;
}

/** @type {(verdict: Verdict, seen: import("./keys.js").Kept) => string | null} */
function faultIn(verdict, { commitment, entropy }) {
  if (commitment && commitment !== verdict.commitment) {
    return "The commitment is not the one that this browser saw before the deal";
  }
  const isLeftOut = entropy && !verdict.entropy.includes(entropy);
  return isLeftOut ? "The randomness that this browser added was left out" : verdict.fault;
}

/** @param {Session} session */
export function verdictSheet(session) {
  const { verdict, table, circle } = session;
  if (!verdict) return nothing;
  // Whoever gave up a seat in the lobby added nothing to the game.
  const { commitment, entropy } = {
    ...kept(table.id),
    ...(!circle.company?.me && { entropy: "" }),
  };
  const fault = faultIn(verdict, { commitment, entropy });
  const options = `${commitment ? ` --commitment ${commitment}` : ""}${entropy ? ` --entropy ${entropy}` : ""}`;
  const checked = `${counted(verdict.dice, "die", "dice")} and ${counted(verdict.cards, "drawn card")}`;
  return html`<p class="finding" data-tone=${fault ? "poor" : "good"}>
      <b>${fault ? "Not verified." : "The server's check passed."}</b>
      ${fault ?? `The deal and all that came after it (${checked}) follow from the secret that was sealed before the game.`}
      ${entropy && !fault ? "The seal is the one that this browser saw, and the randomness that it added was used." : nothing}
    </p>
    <p>That is the server's word on its own dice. For an independent check, export the record and
      run this on your own computer:</p>
    <code>kamchatka verify kamchatka-${table.id}.txt${options}</code>
    <small>It shows that nothing was changed after the deal. It cannot show that whoever runs the
      server did not look ahead.</small>
    <footer>
      <a class="button" href="/api/games/${table.id}/record" download>${icon("save")} Export</a>
      ${button("Results", () => session.open("ending"), { primary: true })}
    </footer>`;
}
