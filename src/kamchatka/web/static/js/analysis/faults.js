// Where a position's fault can be mended. The server begins its message with the key at fault.

/** @typedef {{tab: EditorTab, field: string, message: string, territory?: string}} Fault */

/** The first that fits. @type {[RegExp, EditorTab, string][]} */
const PLACES = [
  [/^territories: (?<territory>[^:]+): armies: /, "armies", "armies"],
  [/^territories: |^phase: with one player|^to_move: no player/, "land", "land"],
  [/^players: .*: mission: /, "turn", "mission"],
  [/^players: .*: capital: /, "turn", "capitals"],
  [/^players: .*: (cards|card_count): |^card_count: |^the card |^\d+ wild cards /, "turn", "cards"],
  [/^(to_move|phase|to_place|sets_traded|round|battle|captured|trading_down)\b/, "turn", "moment"],
  [/^(rules|capitals_to_win): /, "game", "rules"],
  [/^(board: |the board has )/, "game", "board"],
  [/^players: |^seat \d|^two players |needs three to six players$/, "game", "players"],
];

/** These say where the fault is in a file; here the message's own place says that. */
const KEYS = /^(players|territories|rules|phase): |\b(cards|card_count|to_move|to_place): /g;

/** Null for a message that is not about the position. @type {(message: string) => Fault | null} */
export function faultIn(message) {
  for (const [pattern, tab, field] of PLACES) {
    const found = pattern.exec(message);
    if (!found) continue;
    const plain = message.replace(KEYS, "");
    return { tab, field, message: plain, territory: found.groups?.territory };
  }
  return null;
}
