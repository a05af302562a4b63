import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import * as drafts from "../../src/kamchatka/web/static/js/analysis/draft.js";
import { FACTS, LOADED, OPTIONS, sound } from "./small-board.js";

const asFile = (draft) => JSON.parse(JSON.stringify(drafts.positionOf(draft, LOADED)));
const withHand = (...hand) => drafts.withPlayer(sound(), "red", { hand });

test("a position calls players by their tidied names, or else by their colours", () => {
  const position = asFile(drafts.withPlayer(sound(), "red", { name: " Ann  Lee " }));
  assert.deepEqual(
    position.players.map(({ name }) => name),
    ["Ann Lee", "Sky", "Gold"],
  );
  assert.deepEqual(position.territories["old-port"], ["Ann Lee", 5]);
  assert.equal(position.to_move, "Ann Lee");
});

test("a position comes back from its draft unchanged", () => {
  const battle = { source: "old-port", target: "dune" };
  let draft = sound({ phase: "defend", captured: true, round: 7, moment: { battle } });
  draft = drafts.withPlayer(draft, "red", { name: "Ann", hand: [{ id: "reef" }, {}] });
  draft = drafts.withPlayer(draft, "gold", { eliminatedBy: "red" });
  const position = asFile(drafts.withHoldings(draft, ["reef"], drafts.NEUTRAL));
  assert.deepEqual([position.battle, position.players[2].eliminated_by], [battle, "Ann"]);
  const back = drafts.draftOf(position, OPTIONS);
  assert.deepEqual(
    back.players.map(({ name }) => name),
    ["Ann", "", ""],
  );
  assert.deepEqual(asFile(back), position);
});

test("a game that is over is set up at the start of its first player's turn", () => {
  const over = { ...asFile(sound()), phase: "over", to_move: null, first: "Sky" };
  const { phase, mover } = drafts.draftOf(over, OPTIONS);
  assert.deepEqual([phase, mover], ["start", "sky"]);
});

test("what the rules leave no room for stays out of the position", () => {
  const secrets = { hand: [{ id: "reef" }], mission: "hold-2x2", capital: "dune" };
  const red = (rules) => asFile(drafts.withPlayer(sound({ rules }), "red", secrets)).players[0];
  assert.deepEqual(red({ card_values: "none" }), { name: "Red", colour: "red" });
  assert.equal(red({ goal: "capital" }).capital, "dune");
  assert.equal(red({ goal: "mission", missions: 14 }).mission, "hold-2x2");
  assert.equal(red({ goal: "mission", missions: 12 }).mission, undefined);
});

test("a territory needs an owner, except while they are claimed", () => {
  const draft = drafts.withoutPlayer(sound(), "sky");
  assert.deepEqual(drafts.unowned(draft, FACTS), ["dune", "reef", "constructor"]);
  assert.throws(() => asFile(draft), {
    fault: { field: "territories", message: "3 territories have no owner yet" },
  });
  assert.deepEqual(asFile({ ...draft, phase: "claim" }).territories, { "old-port": ["Red", 5] });
});

test("a card given by its symbol earns no bonus if it can be helped, and keeps that name", () => {
  const draft = withHand({ symbol: "infantry" }, { id: "reef" }, { id: "wild" });
  const { cards } = asFile(draft).players[0];
  assert.deepEqual(cards, ["dune", "reef", "wild"]);
  assert.deepEqual(drafts.cardNames(draft, FACTS, cards), ["infantry", "Reef", "wild"]);
});

test("a symbol that the board has run out of is a fault in the cards", () => {
  assert.throws(() => asFile(withHand({ id: "reef" }, { symbol: "cavalry" })), {
    fault: { field: "cards", message: "this board has no more cavalry cards" },
  });
});

test("land, the move and missions follow a change of colour", () => {
  const hunting = drafts.withPlayer(sound(), "gold", { mission: "destroy-red" });
  const { players, holdings, mover } = drafts.recoloured(hunting, "red", "sky");
  assert.deepEqual(
    players.map(({ colour }) => colour),
    ["sky", "red", "gold"],
  );
  assert.deepEqual(
    [holdings["old-port"], holdings.dune],
    [
      ["sky", 5],
      ["red", 1],
    ],
  );
  assert.deepEqual([mover, players[2].mission], ["sky", "destroy-sky"]);
});

test("nothing refers to a player who has been removed", () => {
  const draft = drafts.withPlayer(sound(), "gold", { mission: "destroy-red", eliminatedBy: "red" });
  assert.doesNotMatch(JSON.stringify(drafts.withoutPlayer(draft, "red")), /\bred\b/);
});

test("another board keeps the players' names, and nothing that names a territory", () => {
  const draft = drafts.withPlayer(sound(), "red", {
    name: "Ann",
    mission: "hold-3",
    capital: "dune",
  });
  const { board, holdings, players } = drafts.emptied(draft, "isles");
  assert.deepEqual([board, holdings], ["isles", {}]);
  assert.deepEqual(players[0], { name: "Ann", colour: "red", hand: [] });
});
