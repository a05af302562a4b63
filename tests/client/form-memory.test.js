import "./setup.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { FormMemory } from "../../src/kamchatka/web/static/js/home/form-memory.js";

const OPTIONS = {
  colours: ["red", "sky", "gold", "green"],
  bots: ["easy", "hard"],
  own_bots: [],
  characters: ["turtle"],
  options: { fog: { choices: ["none", "full"] }, card_cap: { choices: [], limits: [1, 99] } },
};
const form = (isOnline = false) => new FormMemory(OPTIONS, isOnline);
const PLAYED = {
  ...form().defaults,
  seats: [
    { name: "Ann", colour: "gold", bot: null, character: null },
    { name: "Bo", colour: "red", bot: "hard", character: "turtle" },
  ],
  game: { name: "quick", changes: { fog: "full", card_cap: 12 } },
  clock: { name: "day", misses: 0 },
  board: { key: "isles" },
  hints: false,
};

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

test("the form opens as the last game of its kind, unless this tab has unsent choices", () => {
  form().noteStarted(PLAYED);
  assert.deepEqual(form().opening, PLAYED);
  assert.deepEqual(form(true).opening, form(true).defaults);
  form().noteUnsent(form().defaults);
  assert.ok(form().isDefault(form().opening));
  sessionStorage.clear();
  assert.ok(!form().isDefault(form().opening));
});

test("a form that was only looked at does not hide a later game", () => {
  const looked = form();
  looked.noteUnsent(looked.opening);
  localStorage.setItem("last-game", JSON.stringify(PLAYED));
  assert.deepEqual(form().opening, PLAYED);
});

test("what the server no longer offers is dropped, and the rest stays", () => {
  const seats = [PLAYED.seats[0], { ...PLAYED.seats[1], bot: "mine", character: "pirate" }];
  const changes = { fog: "thick", gone: true, card_cap: 12 };
  form().noteStarted({ ...PLAYED, seats, game: { name: "quick", changes } });
  const { opening } = form();
  assert.deepEqual(opening.game, { name: "quick", changes: { card_cap: 12 } });
  assert.deepEqual(opening.seats[1], { name: "Bo", colour: "red", bot: "easy", character: "any" });
});

test("nonsense in the browser's storage gives the defaults", () => {
  const parts = { seats: [null, 1], game: { name: "constructor" }, clock: 7, board: [], hints: "" };
  for (const stored of ["{", "7", "[]", JSON.stringify(parts)]) {
    localStorage.setItem("last-game", stored);
    assert.deepEqual(form().opening, form().defaults);
  }
});
