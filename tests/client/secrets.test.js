import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Secrets } from "../../src/kamchatka/web/static/js/game/state/secrets.js";
import { gameAt, update, words } from "./games.js";

/** Secrets, and a function that gives the dialog after a next update. */
function secretsAt(fields, onHidden = assert.fail) {
  const game = gameAt(fields);
  const secrets = new Secrets(game, onHidden);
  function dialogAfter(next, dialog = null) {
    const before = game.update;
    game.advance(update(next));
    return secrets.dialogAfter(before, dialog);
  }
  return { secrets, dialogAfter };
}

test("a mission is shown at the start and when it is replaced, but not after a reload", () => {
  const [first, second] = ["win", "hold"].map((text) => ({
    view: { objective_words: words(text) },
  }));
  const { dialogAfter } = secretsAt();
  assert.equal(dialogAfter(first), "goal");
  assert.equal(dialogAfter(first), null);
  assert.equal(dialogAfter(second), "goal");
  assert.equal(secretsAt().dialogAfter(second), null);
});

test("when a player's view goes, so do their dialog and their card", () => {
  let hidings = 0;
  const { secrets, dialogAfter } = secretsAt({}, () => hidings++);
  secrets.drawn = { player: "Ann", card: "a" };
  assert.equal(dialogAfter({}, "cards"), "cards");
  assert.equal(dialogAfter({ view: { me: null } }, "cards"), null);
  assert.deepEqual([secrets.drawn, hidings], [null, 1]);
});

test("a hand-over closes any dialog but that of a card which was asked for", () => {
  const handover = { handover: "Ann", view: { me: null } };
  assert.equal(secretsAt(handover).dialogAfter({}, "log"), null);
  const { secrets, dialogAfter } = secretsAt(handover);
  secrets.drawn = { player: "Ann" };
  assert.equal(dialogAfter({}, "new-card"), "new-card");
});

test("a card is taken only if it was asked for", () => {
  const { secrets } = secretsAt();
  assert.equal(secrets.receiveCard({ drawn: "a" }), false);
  secrets.drawn = { player: "Ann" };
  assert.equal(secrets.receiveCard({ drawn: "a" }), true);
  assert.deepEqual(secrets.drawn, { player: "Ann", card: "a" });
});
