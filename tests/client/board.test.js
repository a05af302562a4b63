import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { legs } from "../../src/kamchatka/web/static/js/board/marks.js";
import { Changes } from "../../src/kamchatka/web/static/js/board/painter.js";
import { place } from "../../src/kamchatka/web/static/js/board/placing.js";
import { noChange } from "../../src/kamchatka/web/static/js/lit.js";

const [RADIUS, BOARD, TAG] = [15, [400, 400], [40, 20]];
const tagAt = (token, sizes = [TAG]) => ({ token, sizes });
const solid = (middle, size) => ({ middle, size, weight: 8, isSolid: true });
const areApart = (a, b) =>
  [0, 1].some((i) => Math.abs(a.middle[i] - b.middle[i]) >= (a.size[i] + b.size[i]) / 2);

test("a tag goes above its token, unless that is off the board", () => {
  const [free, atTop] = place([tagAt([200, 200]), tagAt([200, 12])], [], RADIUS, BOARD);
  assert.deepEqual(free.middle, [200, 174.25]);
  assert.ok(atTop.middle[1] >= TAG[1] / 2);
});

test("tags hide neither a token nor each other", () => {
  const tokens = [180, 200, 220].flatMap((x) => [180, 215].map((y) => [x, y]));
  const obstacles = tokens.map((token) => solid(token, [30, 30]));
  const places = place(
    tokens.map((token) => tagAt(token)),
    obstacles,
    RADIUS,
    BOARD,
  );
  for (const each of places) {
    assert.ok([...places, ...obstacles].every((other) => other === each || areApart(each, other)));
  }
});

test("in a crowd a tag takes its smaller form, and says when even that has no room", () => {
  const tags = [tagAt([200, 200], [TAG, [20, 20]])];
  const walls = [solid([94, 200], [188, 400]), solid([306, 200], [188, 400])];
  const [narrow] = place(tags, walls, RADIUS, BOARD);
  assert.deepEqual([narrow.form, narrow.isClear], [1, true]);
  assert.equal(place(tags, [solid([200, 200], BOARD)], RADIUS, BOARD)[0].isClear, false);
});

test("only a figure whose look has changed is drawn again", () => {
  const changes = new Changes();
  const draw = (armies) =>
    changes.list(
      ["a", "b"],
      (id) => ({ armies: armies[id] }),
      (id, look) => id + look.armies,
    );
  assert.deepEqual(draw({ a: 1, b: 2 }), ["a1", "b2"]);
  assert.deepEqual(draw({ a: 1, b: 3 }), [noChange, "b3"]);
});

test("a way across the board's edge has two legs", () => {
  const territories = { west: { token: [20, 50] }, east: { token: [380, 60] } };
  const lanes = [{ ends: ["west", "east"], curves: [[], []] }];
  const way = (lanes) => legs({ size: BOARD, territories, lanes }, "west", "east").map(String);
  assert.deepEqual(way([]), ["20,50,380,60"]);
  assert.deepEqual(way(lanes), ["20,50,0,50", "400,60,380,60"]);
});
