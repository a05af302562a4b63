import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  isolated,
  listed,
  t,
  tWithMarkup,
  worded,
} from "../../src/kamchatka/web/static/js/words.js";

const HEBREW = "\u05d3\u05df";

test("a number chooses its plural, and is grouped", () => {
  assert.equal(t("common-armies", { armies: 1 }), "1 army");
  assert.equal(t("common-armies", { armies: 1200 }), "1,200 armies");
  assert.equal(t("common-line", { line: 1200 }), "line 1200");
});

test("a missing message or parameter is an error", () => {
  assert.throws(() => t("common-nothing"), /no message common-nothing/);
  assert.throws(() => t("common-armies"), /armies/);
});

test("a message from the server follows its place, and may hold other messages", () => {
  const armies = { key: "common-armies", args: { armies: 2 } };
  const place = ["territories", { key: "common-line", args: { line: 3 } }];
  const words = { key: "common-verbatim", args: { text: [armies, "Peru"] }, place };
  assert.equal(worded(words), "territories: line 3: 2 armies, Peru");
});

test("markup stands where its parameter does", () => {
  const part = { tag: "b" };
  const pieces = tWithMarkup("common-first-few", { names: part }, { more: 2 });
  assert.deepEqual(pieces, ["", part, " and 2 more"]);
});

test("names are listed", () => {
  assert.equal(listed([]), "");
  assert.equal(listed(["Ann"]), "Ann");
  assert.equal(listed(["Ann", "Bo", "Cy"]), "Ann, Bo and Cy");
});

test("a name that runs from right to left is isolated, once", () => {
  const once = `\u2068${HEBREW}\u2069`;
  assert.equal(isolated("Ann"), "Ann");
  assert.equal(isolated(once), once);
  assert.equal(listed([HEBREW, "Bo"]), `${once} and Bo`);
});

test("a name cannot end its own isolation", () => {
  assert.equal(isolated(`a\u2069\u202eb`), "\u2068a\u202eb\u2069");
});

// The browser's parser leaves out, without a word, an entry that it cannot read.
test("every message of the catalogues can be worded", async () => {
  const source = await (await fetch("/locales/en.ftl")).text();
  const names = [...source.matchAll(/\$([\w-]+)/g)].map(([, name]) => [name, 1]);
  const args = Object.fromEntries(names);
  for (const [key] of source.matchAll(/^[\w-]+(?= =)/gm)) assert.doesNotMatch(t(key, args), /\{\$/);
});
