// What a tap on an enemy's territory asks for, when that is not simply an attack on offer.
import { exitsOf } from "./reach.js";
import { sideOf } from "./sides.js";

// An attack with a smaller chance gives way to a stronger stack's route.
const LIKELY = 2 / 3;

/** Whether the actor sees a territory's armies, and may fight their owner. @type {(game: GameState, id: string) => boolean} */
export function isEnemy(game, id) {
  const [owner, armies] = game.view.territories[id] ?? [];
  const { actor } = game.update;
  if (!owner || !armies) return false;
  return !sideOf(game.view, actor).includes(owner) && !game.truceBetween(actor, owner);
}

/** Whether a stack would get to a territory if it lost no armies. @type {(game: GameState, source: string, target: string) => boolean} */
function reaches(game, source, target) {
  const conquests = new Map([[source, 0]]);
  for (const [id, count] of conquests) {
    if (count >= game.armiesOn(source) - 1) break;
    for (const next of exitsOf(game.table.board, game.view, id)) {
      if (!conquests.has(next) && isEnemy(game, next)) conquests.set(next, count + 1);
    }
  }
  return target !== source && conquests.has(target);
}

/**
 * The stacks from which a route to a territory is wanted; none if an attack on offer will do.
 * A source that the player has tapped comes before any other.
 * @type {(game: GameState, choice: Choice, id: string) => string[]}
 */
export function routeSources(game, choice, id) {
  if (choice.mode !== "attack" || game.table.rules.trench || !isEnemy(game, id)) return [];
  const direct = choice.strongestAttackOn(id);
  const isBeside = choice.reachable.some(({ target }) => target === id);
  if (isBeside) return [];
  const least = direct ? game.armiesOn(direct.source) : 0;
  const stronger = [...choice.sources].filter((source) => game.armiesOn(source) > least);
  const picked = stronger.find((source) => choice.isSourcePicked && source === choice.source);
  if (picked && reaches(game, picked, id)) return [picked];
  if (direct && (direct.odds?.win ?? 1) >= LIKELY) return [];
  return stronger.filter((source) => reaches(game, source, id));
}

/**
 * The armies that move into a conquest when the next target is tapped: those that the player has
 * set, else all. But they stay behind for a target that only their source can attack.
 * @type {(game: GameState, choice: Choice, id: string) => number}
 */
export function armiesMovingIn(game, choice, id) {
  const [offer] = choice.all("occupy");
  const isAhead = offer.onward?.some(({ target }) => target === id);
  const isBehind = exitsOf(game.table.board, game.view, game.view.battle?.source ?? "").includes(
    id,
  );
  return choice.count === null && isBehind && !isAhead ? offer.least : choice.countFor(offer);
}
