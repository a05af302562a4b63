// Why something cannot be done, in words. The server has already decided that it cannot.
import { t } from "../words.js";

/** Why a territory that was tapped is not on offer. @type {(game: GameState, choice: Choice, id: string) => string} */
export function whyNotChosen(game, { mode, source, taps }, id) {
  const territory = game.nameOf(id);
  switch (game.view.phase) {
    case "claim":
      return t("game-why-taken", { territory });
    case "attack":
      return mode === "attack" ? whyNoAttack(game, id) : whyNoFortify(game, source, id);
    case "occupy":
      return t("game-why-occupy-first");
    case "defend":
      return t("game-why-defend-first");
  }
  if (!taps.length) return t("game-why-trade-first");
  return game.view.placing_for === "neutral"
    ? t("game-why-neutral-army")
    : t("game-why-not-yours", { territory });
}

/** @type {(game: GameState, id: string) => string} */
function whyNoAttack(game, id) {
  const territory = game.nameOf(id);
  if (game.holds(id)) {
    return game.armiesOn(id) === 1
      ? t("game-why-last-army", { territory })
      : t("game-why-no-enemy", { territory });
  }
  const isNear = Object.entries(game.table.board.territories).some(
    ([other, { borders }]) => game.holds(other) && borders.includes(id),
  );
  return isNear ? t("game-why-too-few", { territory }) : t("game-why-no-border", { territory });
}

/** @type {(game: GameState, source: string | null, id: string) => string} */
function whyNoFortify(game, source, id) {
  const territory = game.nameOf(id);
  if (!game.holds(id)) return t("game-why-fortify-own");
  if (source) return t("game-why-no-path", { source: game.nameOf(source), target: territory });
  return game.armiesOn(id) === 1
    ? t("game-why-last-army", { territory })
    : t("game-why-cut-off", { territory });
}

/** Why no move can be undone; empty if one can. @param {GameState} game */
export const whyNoUndo = ({ table, update }) =>
  update.undo ? "" : t("game-why-no-undo", { realDice: table.real_dice });

/** Why no hint can be had; empty if one can. @param {GameState} game */
export function whyNoHint({ table, update, view }) {
  if (!table.hints) return t("game-why-hints-off");
  if (view.phase === "over") return t("game-why-hints-over");
  return update.actor ? "" : t("game-why-hints-wait");
}
