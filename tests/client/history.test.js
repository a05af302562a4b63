import "./setup.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { History } from "../../src/kamchatka/web/static/js/analysis/history.js";
import { replacedDrafts } from "../../src/kamchatka/web/static/js/analysis/storage.js";
import { sound } from "./small-board.js";

const open = () => new History("key", sound());

function rounds(history, ...changes) {
  for (const [round, gesture] of changes) history.push(sound({ round }), gesture);
  return history;
}

beforeEach(() => localStorage.clear());

test("changes in a row with one gesture are undone together", () => {
  const history = rounds(open(), [2], [3, "typing"], [4, "typing"]);
  history.undo();
  assert.equal(history.draft.round, 2);
  history.redo();
  assert.deepEqual([history.draft.round, history.canRedo], [4, false]);
});

test("a change after an undo is a step of its own, and ends what could be redone", () => {
  const history = rounds(open(), [2], [3, "typing"]);
  history.undo();
  assert.equal(rounds(history, [5, "typing"]).canRedo, false);
  history.undo();
  assert.equal(history.draft.round, 2);
});

test("only a changed draft is stored, and without a board that the original has", () => {
  const history = rounds(open(), [2]);
  assert.equal("board" in JSON.parse(localStorage.getItem("key")), false);
  assert.deepEqual(open().draft, sound({ round: 2 }));
  history.undo();
  assert.equal(localStorage.getItem("key"), null);
});

test("another tab's change is taken up, and can be undone", () => {
  const history = open();
  rounds(open(), [9]);
  history.catchUp();
  assert.equal(history.draft.round, 9);
  history.undo();
  assert.equal(history.draft.round, 1);
});

test("the last ten drafts that were replaced are kept, the newest first", () => {
  const history = open();
  for (let round = 2; round <= 14; round++) history.replace(sound({ round }));
  assert.deepEqual(
    replacedDrafts().map(({ draft }) => draft.round),
    [13, 12, 11, 10, 9, 8, 7, 6, 5, 4],
  );
});

test("a draft that is shown instead leaves the stored one for the next load", () => {
  rounds(open(), [2]).showInstead(sound({ round: 3 }));
  assert.equal(open().draft.round, 2);
});
