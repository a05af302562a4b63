// Why something cannot be done, in words. The server has already decided that it cannot.

/** @typedef {import("./state/session.js").Session} Session */

/** For a tap on a territory that is not on offer. @type {(session: Session, id: string) => string} */
export function whyNotChosen(session, id) {
  const { view, choice } = session;
  const name = session.nameOf(id);
  switch (view.phase) {
    case "claim":
      return `${name} is taken. Choose a territory with no armies.`;
    case "attack":
      return (choice.mode === "attack" ? whyNoAttack : whyNoMarch)(session, id, name);
    case "occupy":
      return "First choose how many armies move in.";
    case "defend":
      return "First choose how many dice to defend with.";
  }
  if (!choice.taps.length) return "Trade a set first. Then you can place your armies.";
  return view.placing_for === "neutral"
    ? "This army is neutral, so it goes on a neutral territory."
    : `${name} is not yours. Yours are the bright ones.`;
}

const lastArmy = (/** @type {string} */ name) =>
  `${name} has only one army, and one must always stay behind.`;

/** @type {(session: Session, id: string, name: string) => string} */
function whyNoAttack(session, id, name) {
  if (session.holds(id)) {
    return session.armiesOn(id) === 1 ? lastArmy(name) : `${name} has no enemy next to it.`;
  }
  const isNear = Object.entries(session.table.board.territories).some(
    ([other, { borders }]) => session.holds(other) && borders.includes(id),
  );
  return isNear
    ? `To attack ${name} you need two armies or more next to it.`
    : `None of your territories borders ${name}.`;
}

/** @type {(session: Session, id: string, name: string) => string} */
function whyNoMarch(session, id, name) {
  const { source } = session.choice;
  if (!session.holds(id)) return "Fortifying moves armies between your own territories only.";
  if (source) return `Armies cannot get from ${session.nameOf(source)} to ${name} in one move.`;
  return session.armiesOn(id) === 1 ? lastArmy(name) : `${name} has none of yours next to it.`;
}

/** How far back undo goes: a typed roll can be taken back. @param {Session} session */
export const undoLimit = ({ table }) => `the last ${table.real_dice ? "" : "roll or "}reveal`;

/** @param {Session} session */
export const whyNoUndo = (session) =>
  `Only your own moves can be undone, back to ${undoLimit(session)}.`;

/** Empty if one can be had. @param {Session} session */
export function whyNoHint({ table, update, view }) {
  if (!table.hints) return "Hints are off at this table. That was chosen when it was made.";
  if (view.phase === "over")
    return "The game is over. Its review shows what the coach would have done.";
  return update.actor ? "" : "Hints are on: a player may ask for one when it is their move.";
}
