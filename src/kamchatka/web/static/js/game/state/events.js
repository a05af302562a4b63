// What can be read off events and phases, for showing them.
import { t } from "../../words.js";

/** @param {string} phase */
export const isSetup = (phase) => ["claim", "deploy", "capital"].includes(phase);

/** The first event of a kind in an update or a frame. @type {(move: {events: GameEvent[]}, kind: string) => GameEvent | undefined} */
export const eventOf = ({ events }, kind) => events.find(({ event }) => event === kind);

/** Whether the attacker's opponent is to choose the neutral's dice. @param {View} view */
export const defendsNeutral = ({ phase, battle, territories }) =>
  phase === "defend" && territories[battle?.target ?? ""]?.[0] === "neutral";

/** @type {(events: GameEvent[]) => Arrow | null} */
export function arrowOf(events) {
  const moved = events.find(({ source, target }) => source || target);
  if (!moved) return null;
  const kind = moved.event === "fortified" || moved.event === "occupied" ? "move" : "attack";
  return { source: moved.source, target: moved.target, kind };
}

/** @param {GameEvent} event */
export const placesOf = ({ target, source, territory }) =>
  [target, source, territory].flatMap((id) => id ?? []);

/** The card that the viewer has just drawn, and not a teammate. @param {Update} update */
export const ownCardIn = ({ events, view }) =>
  events.find(({ card, player }) => card && player === view.me)?.card;

/** A battle's last roll, at rest; null if the fog hides the dice. @type {(fight: GameEvent) => ShownRoll | null} */
export function lastRollOf({ rolls, player, defender, attacker_losses, defender_losses }) {
  if (defender === null || attacker_losses === null || defender_losses === null) return null;
  const caption = t("game-roll-losses", { attacker_losses, defender_losses, rolls: rolls.length });
  return { roll: rolls[rolls.length - 1], attacker: player, defender, caption, rolling: false };
}

/** The events since a player's last turn ended. @type {(log: GameEvent[], player: string | null) => GameEvent[]} */
export function sinceLastTurn(log, player) {
  const ends = log.map((each) => each.event === "turn_ended" && each.player === player);
  return log.slice(ends.lastIndexOf(true) + 1);
}

/** The attacks that have conquered in this turn, as far as they were seen. @type {(log: GameEvent[]) => Arrow[]} */
export function conquestsThisTurn(log) {
  const turn = log.slice(log.findLastIndex(({ event }) => event === "turn_ended") + 1);
  return turn.flatMap(({ event, territory }, index) =>
    event === "conquered" && territory
      ? { source: turn[index - 1]?.source ?? null, target: territory, kind: "attack" }
      : [],
  );
}

/** Whether the attacker won each pair of dice; for show only. @param {Roll} roll */
export const pairsOf = ({ attacker, defender }) =>
  attacker.slice(0, defender.length).map((face, index) => face > defender[index]);
