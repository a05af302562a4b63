import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";

const listeners = {};
globalThis.addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
await import("../../src/kamchatka/web/static/js/double-click.js");

/** An element that is its own control. */
function element(tag, textContent, attributes = {}) {
  const matches = (selectors) => selectors.split(", ").includes(tag);
  const self = { textContent, attributes, matches, getAttribute: (name) => attributes[name] };
  self.closest = (selectors) =>
    matches(selectors) || selectors === "[data-meaning]" ? self : null;
  return self;
}

/** Whether the event was let through. */
function passes(type, target, fields) {
  let isDropped = false;
  const drop = () => {
    isDropped = true;
  };
  listeners[type]({ target, preventDefault: drop, stopImmediatePropagation: drop, ...fields });
  return !isDropped;
}

function click(target, detail, pointer = { pointerType: "mouse" }) {
  listeners.pointerdown(pointer);
  return passes("click", target, { detail, ...pointer });
}

test("a second click counts on the same button, even if a figure on it has changed", () => {
  const button = element("button", "Move 3");
  click(button, 1);
  button.textContent = "Move 12";
  assert.equal(click(button, 2), true);
});

test("a second click is dropped once the words, the meaning or the control have changed", () => {
  const button = element("button", "Blitz", { "data-meaning": "battle" });
  click(button, 1);
  assert.equal(click(element("button", "Blitz", button.attributes), 2), false);
  button.textContent = "End turn";
  assert.equal(click(button, 2), false);
  assert.equal(click(button, 1), true);
  button.attributes["data-meaning"] = "attack";
  assert.equal(click(button, 2), false);
});

test("a territory's elements are one control", () => {
  const [land, token] = [0, 1].map(() => element("[data-id]", "", { "data-id": "peru" }));
  click(land, 1);
  assert.equal(click(token, 2), true);
});

test("a link is never followed twice", () => {
  const link = element("a", "All games");
  assert.deepEqual([click(link, 1), click(link, 2)], [true, false]);
});

test("a double tap is told by its time and place", () => {
  const tap = (timeStamp, x) =>
    click(element("button", "New"), 1, { pointerType: "touch", timeStamp, x, y: 0 });
  assert.deepEqual(
    [tap(0, 0), tap(200, 10), tap(400, 100), tap(1000, 100)],
    [true, false, true, true],
  );
});

test("a held key repeats only on the control where it went down", () => {
  const [first, next] = [element("button", "Roll"), element("button", "Move")];
  const press = (target, repeat) => passes("keydown", target, { key: "Enter", repeat });
  assert.deepEqual(
    [press(first, false), press(first, true), press(next, true)],
    [true, true, false],
  );
});
