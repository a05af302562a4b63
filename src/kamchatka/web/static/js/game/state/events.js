// What can be read off events and phases, for showing them.
import { t } from "../../words.js";

/** @param {string} phase */
export const isSetup = (phase) => ["claim", "deploy", "capital"].includes(phase);

/** The first event of a kind in an update or a frame. @type {(move: {events: GameEvent[]}, kind: string) => GameEvent | undefined} */
export const eventOf = ({ events }, kind) => events.find(({ event }) => event === kind);

/** Whether the attacker's opponent is to choose the neutral's dice. @param {View} view */
export const defendsNeutral = ({ phase, battle, territories }) =>
  phase === "defend" && territories[battle?.target ?? ""][0] === "neutral";

/** @type {(events: GameEvent[]) => Arrow | null} */
export function arrowOf(events) {
  const moved = events.find(({ source }) => source);
  if (!moved) return null;
  const kind = moved.event === "fortified" || moved.event === "occupied" ? "move" : "attack";
  return { source: moved.source, target: moved.target, kind };
}

/** @param {GameEvent} event */
export const placesOf = ({ target, source, territory }) =>
  [target, source, territory].filter(Boolean);

/** A battle's last roll, at rest. @type {(fight: GameEvent) => ShownRoll} */
export function lastRollOf({ rolls, player, defender, attacker_losses, defender_losses }) {
  const caption = t("game-roll-losses", { attacker_losses, defender_losses, rolls: rolls.length });
  return { roll: rolls[rolls.length - 1], attacker: player, defender, caption, rolling: false };
}

/** Whether the attacker won each pair of dice; for show only. @param {Roll} roll */
export const pairsOf = ({ attacker, defender }) =>
  attacker.slice(0, defender.length).map((face, index) => face > defender[index]);
