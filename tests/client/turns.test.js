import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Choice } from "../../src/kamchatka/web/static/js/game/state/choice.js";
import { BotsTime } from "../../src/kamchatka/web/static/js/game/state/pace.js";
import { Route } from "../../src/kamchatka/web/static/js/game/state/route.js";
import {
  armiesMovingIn,
  routeSources,
} from "../../src/kamchatka/web/static/js/game/state/targets.js";
import { BOARD, gameAt, update } from "./games.js";

const ROW = { a: ["Ann", 9], b: ["Bo", 1], c: ["Bo", 1], d: ["Bo", 2], e: ["Ann", 2] };
const attacks = (source, target, most, win = 0.9) => [
  { verb: "attack", source, target, least: 1, most: Math.min(3, most), odds: { win } },
  { verb: "blitz", source, target, least: 1, most },
];

function position(fields, table) {
  const game = gameAt({ ...fields, view: { territories: ROW, ...fields.view } }, table);
  const choice = new Choice(BOARD);
  choice.renew(game.update);
  return { game, choice };
}

test("a route is wanted where no attack is likely, or from a stack that was tapped", () => {
  const sources = (id, { win = 0.1, tapped, view, rules = {} } = {}) => {
    const offers = [...attacks("a", "b", 8), ...attacks("e", "d", 1, win)];
    const { game, choice } = position({ offers, view }, { rules });
    if (tapped) choice.pick(tapped);
    return routeSources(game, choice, id).join();
  };
  assert.deepEqual([sources("b"), sources("c"), sources("d"), sources("e")], ["", "a", "a", ""]);
  assert.equal(sources("d", { win: 0.9 }), "");
  assert.equal(sources("d", { win: 0.9, tapped: "a" }), "a");
  assert.equal(sources("d", { tapped: "e" }), "");
  assert.equal(sources("c", { rules: { trench: true } }), "");
  assert.equal(sources("c", { view: { truces: [{ from: "Bo", to: "Ann" }] } }), "");
  assert.equal(sources("d", { view: { territories: { ...ROW, c: ["Bo", null] } } }), "");
});

test("all move in for the next target, unless it lies behind or a number was set", () => {
  const offers = [{ verb: "occupy", least: 3, most: 8, onward: [{ target: "d" }] }];
  const { game, choice } = position({ offers, view: { battle: { source: "b", target: "c" } } });
  assert.deepEqual([armiesMovingIn(game, choice, "d"), armiesMovingIn(game, choice, "a")], [8, 3]);
  choice.count = 5;
  assert.deepEqual([armiesMovingIn(game, choice, "d"), armiesMovingIn(game, choice, "a")], [5, 5]);
});

test("a stop is remembered for every stack that is larger", () => {
  const { choice } = position({ offers: [...attacks("a", "b", 8), ...attacks("e", "d", 1)] });
  choice.usualStop = 4;
  const stops = ["b", "d", "b"].map((id) => choice.pick(id) && choice.blitzStop);
  assert.deepEqual(stops, [4, 1, 4]);
});

/** A route from a to d, whose odds are on show. `next` gives an update, and returns what follows. */
function planned(table) {
  const { game, choice } = position({ offers: attacks("a", "b", 8) }, table);
  const [done, asked] = [[], []];
  const actions = { play: (move) => done.push(move), explain: (why) => done.push(why) };
  const route = new Route(game, choice, actions, (question) => asked.push(question));
  const answer = ({ request }) => route.receive({ request, path: [..."abcd"], chances: [1, 1, 1] });
  choice.stop = 2;
  route.plan(null, "d");
  answer(asked[0]);
  const next = (kind, fields = {}) => {
    const before = game.update;
    const events = kind ? [{ event: kind }] : [];
    game.advance(update({ version: before.version + 1, events, ...fields }));
    choice.renew(game.update);
    route.notice(game.update, before);
    route.advance();
    return done.splice(0).join();
  };
  return { route, choice, done, asked, answer, next };
}

const conquered = (target) => ({
  offers: [{ verb: "occupy", least: 3, most: 7 }],
  view: { phase: "occupy", battle: { target } },
});

function setOut(table) {
  const run = planned(table);
  run.route.start();
  run.done.length = 0;
  return run;
}

test("a route is fought leg by leg, waits for its defender, and leaves the last move open", () => {
  const { route, done, next } = planned();
  route.start();
  route.start();
  assert.deepEqual(done.splice(0), ["blitz a b stop 2"]);
  assert.equal(next("declared", { actor: "Bo", view: { phase: "defend" } }), "");
  assert.equal(route.steps, undefined);
  assert.equal(next("fought", conquered("b")), "occupy 7");
  assert.equal(next("occupied", { offers: attacks("b", "c", 6) }), "blitz b c stop 2");
  next("fought", conquered("c"));
  next("occupied", { offers: attacks("c", "d", 6) });
  assert.deepEqual([next("fought", conquered("d")), route.shown], ["", null]);
});

test("nobody sets out on odds that are for another stop", () => {
  const { route, done, asked, answer } = planned();
  route.ask();
  answer(asked[0]);
  route.start();
  assert.deepEqual(done, []);
  answer(asked[1]);
  assert.ok(route.isReady);
});

test("a route halts at its stop", () => {
  const { next, route } = setOut();
  next("fought", conquered("b"));
  assert.match(next("occupied", { offers: attacks("b", "c", 1) }), /halts in B/);
  assert.equal(route.isUnderWay, false);
});

for (const [cause, kind, view] of [
  ["a forced trade", "occupied", { phase: "reinforce" }],
  ["a complete mission", "occupied", { mission_complete: true }],
  ["the clock", "noted", {}],
  ["an undo in another tab", null, {}],
]) {
  test(`a route is ended by ${cause}`, () => {
    const { next, route } = setOut();
    next("fought", conquered("b"));
    const offers = [...attacks("a", "b", 8), ...attacks("b", "c", 6)];
    assert.deepEqual([next(kind, { offers, view }), route.isUnderWay], ["", false]);
  });
}

test("with real dice each battle of a route is typed in", () => {
  const { next, choice } = setOut({ real_dice: true });
  assert.deepEqual([choice.target, choice.typedBlitz], ["b", "rolling"]);
  assert.equal(next("fought", conquered("b")), "occupy 7");
  assert.equal(next("occupied", { offers: attacks("b", "c", 6) }), "");
  assert.deepEqual([choice.target, choice.typedBlitz, choice.stop], ["c", "rolling", 2]);
});

test("five bots share six seconds however much they do, and one's own defence gets most", () => {
  const turn = (battles) =>
    [
      { event: "placed" },
      { event: "fought", defender: "Ann" },
      ...Array(battles).fill({ event: "fought", defender: "Cy" }),
      { event: "turn_ended" },
    ].map((event) => update({ events: [event] }));
  const updates = [2, 40, 0, 9, 5].flatMap(turn);
  const time = new BotsTime();
  let now = 0;
  const shares = updates.map((_, index) => {
    const share = time.share(updates.slice(index), 5, 1, now);
    now += share;
    return share;
  });
  assert.equal(Math.round(now), 6000);
  assert.equal(Math.round(shares[1]), Math.round(2 * shares[2]));
});
