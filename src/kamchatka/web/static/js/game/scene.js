// What the board should show for a session.
import { capitalsOf } from "../board/board.js";
import { prefs } from "../prefs.js";
import { toneOf } from "../words.js";
import { spokenOdds } from "./state/forecasts.js";

/** @typedef {import("./state/session.js").Session} Session */

/** @type {(session: Session) => Scene} */
export function sceneOf(session) {
  const { view, choice, playback } = session;
  const arrow = playback.arrow ?? plannedArrow(session);
  const selected = arrow ? [arrow.source, arrow.target] : choice.source ? [choice.source] : [];
  return {
    holdings: playback.holdings ?? view.territories,
    colours: session.colours,
    colouring: prefs.colouring,
    capitals: capitalsOf(view.players),
    choosable: choice.choosable,
    selected,
    badges: choice.mode === "attack" && !playback.holdings ? badges(session) : {},
    arrow,
    meaning: `${view.to_move} ${view.phase} ${choice.source}`,
    ...session.hint?.scene,
  };
}

/** @type {(session: Session) => Arrow | null} */
function plannedArrow({ view, choice }) {
  if (view.battle) return { ...view.battle, kind: view.phase === "occupy" ? "move" : "attack" };
  const { offer, mode } = choice;
  const kind = mode === "attack" ? "attack" : "move";
  return offer ? { source: offer.source, target: offer.target, kind } : null;
}

/** @type {(session: Session) => Record<string, Badge>} */
function badges(session) {
  const { reachable, target } = session.choice;
  const entries = reachable.flatMap((offer) => {
    const odds = session.forecasts.of(offer);
    if (!odds || offer.target === target) return [];
    const detail = `−${odds.attacker_losses.toFixed(1)}`;
    const badge = { text: odds.percent, detail, spoken: spokenOdds(odds), tone: toneOf(odds.win) };
    return [[offer.target, badge]];
  });
  return Object.fromEntries(entries);
}
