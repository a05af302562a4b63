import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Choice } from "../../src/kamchatka/web/static/js/game/state/choice.js";
import { whyNotChosen } from "../../src/kamchatka/web/static/js/game/why-not.js";
import { BOARD, gameAt, update } from "./games.js";

const OFFERS = [
  { verb: "attack", source: "c", target: "d", least: 1, most: 3 },
  { verb: "blitz", source: "c", target: "d", least: 1, most: 3 },
  { verb: "attack", source: "e", target: "d", least: 1, most: 3 },
  { verb: "blitz", source: "e", target: "d", least: 2, most: 8 },
  { verb: "fortify", source: "a", connected: true, least: 1, most: 2 },
];

function choiceAmong(offers = OFFERS) {
  const choice = new Choice(BOARD);
  choice.renew(update({ offers }));
  return choice;
}

const ends = ({ source, target }) => [source, target];

test("a source is picked and then a target, and stepping back undoes each", () => {
  const choice = choiceAmong();
  assert.deepEqual([...choice.choosable], ["c", "e"]);
  choice.pick("c");
  assert.deepEqual([...choice.choosable], ["d"]);
  choice.pick("d");
  assert.equal(choice.offer, OFFERS[0]);
  choice.back();
  assert.deepEqual(ends(choice), ["c", null]);
  choice.back();
  assert.deepEqual(ends(choice), [null, null]);
});

test("a target alone is attacked from the strongest source", () => {
  const choice = choiceAmong();
  choice.pick("d");
  assert.deepEqual(ends(choice), ["e", "d"]);
});

test("a territory that is in no offer changes nothing", () => {
  const choice = choiceAmong();
  choice.pick("c");
  assert.equal(choice.pick("b"), false);
  assert.deepEqual(ends(choice), ["c", null]);
});

test("a count and a stop stay within the offer", () => {
  const choice = choiceAmong();
  choice.pick("d");
  const counts = [null, 0, 2, 7].map((count) =>
    Object.assign(choice, { count }).countFor(choice.offer),
  );
  assert.deepEqual(counts, [3, 1, 2, 3]);
  assert.equal(choice.blitzStop, 2);
});

test("a compact offer reaches as far as one's own territories are joined", () => {
  const choice = choiceAmong();
  choice.switchTo("fortify");
  choice.pick("a");
  assert.deepEqual([...choice.choosable], ["b", "c"]);
});

test("a choice is kept for as long as it is on offer", () => {
  const choice = choiceAmong();
  choice.select("c", "d");
  choice.renew(update({ offers: OFFERS }));
  assert.deepEqual(ends(choice), ["c", "d"]);
  choice.renew(update({ actor: null, view: { phase: "defend" } }));
  assert.deepEqual(ends(choice), ["c", "d"]);
  choice.renew(update({ offers: OFFERS.slice(2) }));
  assert.deepEqual(ends(choice), [null, null]);
});

test("the attack goes on from a territory that has just been occupied", () => {
  const choice = choiceAmong();
  choice.renew(update({ offers: OFFERS, events: [{ event: "occupied", target: "e" }] }));
  assert.deepEqual(ends(choice), ["e", null]);
});

test("fortifying gives way to attacking once it is done", () => {
  const choice = choiceAmong();
  choice.switchTo("fortify");
  choice.renew(update({ offers: OFFERS, events: [{ event: "fortified" }] }));
  assert.equal(choice.mode, "attack");
});

const PLACING = { taps: [{ verb: "place" }] };
const ALONE = { territories: { a: ["Ann", 1], b: ["Bo", 1], c: ["Bo", 1] } };
for (const [view, choice, id, reason] of [
  [{ phase: "claim" }, {}, "a", /^A is taken/],
  [{ phase: "occupy" }, {}, "a", /how many armies move in/],
  [{ phase: "defend" }, {}, "a", /how many dice/],
  [{ phase: "reinforce" }, { taps: [] }, "a", /^Trade a set first/],
  [{ phase: "reinforce" }, PLACING, "d", /^D is not yours/],
  [{ phase: "deploy", placing_for: "neutral" }, PLACING, "a", /^This army is neutral/],
  [{}, { mode: "attack" }, "b", /^B has only one army/],
  [{}, { mode: "attack" }, "a", /^A has no enemy/],
  [ALONE, { mode: "attack" }, "b", /^To attack B you need two armies/],
  [ALONE, { mode: "attack" }, "c", /^None of your territories borders C/],
  [{}, { mode: "fortify" }, "d", /your own territories only/],
  [{}, { mode: "fortify", source: "a" }, "e", /cannot get from A to E/],
  [{}, { mode: "fortify" }, "e", /^E has none of yours/],
]) {
  test(`a tap in vain is explained: ${reason.source}`, () => {
    assert.match(whyNotChosen(gameAt({ view }), choice, id), reason);
  });
}
