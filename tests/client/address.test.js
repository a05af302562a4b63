import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { numberIn, showInAddress } from "../../src/kamchatka/web/static/js/replay/address.js";

const written = [];
globalThis.location = { search: "" };
globalThis.history = {
  replaceState(_state, _title, search) {
    location.search = search;
    written.push(search);
  },
};

test("only a whole number is read from the address", () => {
  const query = new URLSearchParams("a=12&b=-1&c=1.5&d=soon&e=");
  assert.deepEqual(
    [..."abcdef"].map((key) => numberIn(query, key)),
    [12, null, null, null, null, null],
  );
});

test("a place is written once, without its nulls", () => {
  for (let n = 0; n < 2; n++) showInAddress({ move: 0, tab: null, player: "A&B" });
  assert.deepEqual(written.splice(0), ["?move=0&player=A%26B"]);
});

test("a flood of changes is thinned, and the last one still arrives", (context) => {
  let now = performance.now();
  context.mock.method(performance, "now", () => now);
  // The mock timers take other arguments in Node 18 than in 20.
  const timer = context.mock.method(globalThis, "setTimeout", () => 1);
  for (let move = 1; move <= 300; move++) showInAddress({ move });
  assert.ok(written.length <= 30);
  now += 501;
  const [run, delay] = timer.mock.calls.at(-1).arguments;
  assert.ok(delay <= 501);
  run();
  assert.equal(location.search, "?move=300");
});
