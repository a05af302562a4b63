import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  arrowOf,
  lastRollOf,
  pairsOf,
  placesOf,
} from "../../src/kamchatka/web/static/js/game/state/events.js";
import { Playback } from "../../src/kamchatka/web/static/js/game/state/playback.js";
import { prefs } from "../../src/kamchatka/web/static/js/prefs.js";
import { gameAt, update } from "./games.js";

const ROLL = { attacker: [6, 3, 1], defender: [5, 3] };
const FIGHT = {
  event: "fought",
  player: "Ann",
  defender: "Bo",
  source: "c",
  target: "d",
  rolls: [ROLL],
  attacker_losses: 1,
  defender_losses: 1,
};

test("ties go to the defender, and a spare die is in no pair", () => {
  assert.deepEqual(pairsOf(ROLL), [true, false]);
  assert.deepEqual(pairsOf({ attacker: [4], defender: [3, 2] }), [true]);
});

test("a battle leaves its last roll on show, with its losses", () => {
  assert.equal(lastRollOf(FIGHT).caption, "Attacker lost\u00a01, defender\u00a01");
  const blitz = lastRollOf({ ...FIGHT, rolls: [{ attacker: [1], defender: [1] }, ROLL] });
  assert.equal(blitz.caption, "Attacker lost\u00a01, defender\u00a01, in 2 rolls");
  assert.equal(blitz.roll, ROLL);
});

test("only an event between two territories has an arrow", () => {
  const placed = { event: "placed", territory: "a" };
  assert.equal(arrowOf([placed]), null);
  assert.deepEqual(arrowOf([placed, FIGHT]), { source: "c", target: "d", kind: "attack" });
  assert.equal(arrowOf([{ ...FIGHT, event: "fortified" }]).kind, "move");
  assert.deepEqual([placed, FIGHT].map(placesOf), [["a"], ["d", "c"]]);
});

/** A playback at no pace, the versions that it has shown, and a way to wait for its end. */
function instantPlayback() {
  prefs.speed = "instant";
  const [game, shown] = [gameAt(), []];
  const listener = {
    show(each) {
      game.advance(each);
      shown.push(each.version);
    },
  };
  const settled = () => new Promise((settle) => Object.assign(listener, { settle }));
  return { playback: new Playback(game, {}, listener), listener, shown, settled };
}

test("updates wait while the playback is paused, and are then shown in order", async () => {
  const { playback, listener, shown, settled } = instantPlayback();
  listener.isPaused = true;
  for (const version of [2, 3, 4]) playback.add(update({ version, actor: null }));
  assert.deepEqual(shown, []);
  listener.isPaused = false;
  playback.resume();
  await settled();
  assert.deepEqual(shown, [2, 3, 4]);
});

test("the dice stay through the occupation, and go with an undo", async () => {
  const { playback, settled } = instantPlayback();
  const rollAfter = async (fields) => {
    playback.add(update(fields));
    await settled();
    return playback.roll?.roll;
  };
  assert.equal(await rollAfter({ version: 2, events: [FIGHT] }), ROLL);
  assert.equal(await rollAfter({ version: 3, events: [{ event: "occupied" }] }), ROLL);
  assert.equal(await rollAfter({ version: 3, log: [] }), ROLL);
  assert.equal(await rollAfter({ version: 4, log: [] }), undefined);
});
