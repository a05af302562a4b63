import "./setup.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  anotherBot,
  nextColour,
  openSeats,
  teamsOf,
  usualSeats,
} from "../../src/kamchatka/web/static/js/home/seats.js";

const all = (seats, field) => seats.map((seat) => seat[field]);

test("a person without a name gets the usual one, and three easy bots", () => {
  const seats = usualSeats("  ");
  assert.deepEqual(all(seats, "name"), ["General", "Aurora", "Basalt", "Cinder"]);
  assert.deepEqual(all(seats, "bot"), [null, "easy", "easy", "easy"]);
});

test("no bot takes a name that the server would take for the person's", () => {
  for (const name of ["aurora", "Au\u200brora", "\uff21urora"]) {
    assert.deepEqual(all(usualSeats(name), "name"), [name, "Basalt", "Cinder", "Drift"]);
  }
});

test("another bot takes the first free colour", () => {
  const seats = usualSeats("Ann").filter(({ colour }) => colour !== "sky");
  assert.deepEqual(anotherBot(seats), {
    name: "Aurora",
    colour: "sky",
    bot: "easy",
    character: "any",
  });
});

test("open seats are for people, in four colours", () => {
  assert.deepEqual(all(openSeats(), "bot"), [null, null, null, null]);
  assert.equal(new Set(all(openSeats(), "colour")).size, 4);
});

test("eight seats have eight names and colours", () => {
  const seats = openSeats();
  while (seats.length < 8) seats.push(anotherBot(seats));
  for (const field of ["name", "colour"]) {
    assert.equal(new Set(all(seats, field).filter(Boolean)).size, 8);
  }
});

test("teams take the seats in turn", () => {
  assert.deepEqual(teamsOf([..."abcde"], 2).map(String), ["a,c,e", "b,d"]);
  assert.deepEqual(teamsOf([..."abcde"], null), []);
});

test("the colours go round", () => {
  assert.equal(nextColour(["red", "sky"], "red"), "sky");
  assert.equal(nextColour(["red", "sky"], "sky"), "red");
});
