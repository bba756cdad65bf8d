import { expect, test } from "vitest";
import { builtIn } from "../bots/index.ts";
import { digest, keyedRandom, keyFor } from "./draws.ts";
import { editionOf, recognise, withIds } from "./identity.ts";
import { playRounds } from "./match.ts";

const FIXED = { release: "1", seed: 1, rounds: 1, matches: 1, timeout: null, scratch: false };
const contest = (bots, more = {}) => withIds({ ...FIXED, ranked: bots.length, bots, ...more });
const file = (bot, name = "ann", sha256 = "x") => ({ bot, name, sha256 });

/** For each entry now, the place that it had before, or -1. */
function placesBefore(before, now, aliases = []) {
  const ids = before.bots.map(({ id }) => id);
  return recognise(now, aliases, [before]).bots.map(({ id }) => ids.indexOf(id));
}

test.each([
  ["class/ann.py", "/home/my class/ann.py", true],
  ["class/ann.py:f", String.raw`C:\class\ann.py:f`, true],
  ["kaggle:a/ann.py", "Kaggle:./ann.py", true],
  ["class/ann/", "ann", true],
  ["exec:python3 -u a/ann.py 1", "exec:python3  -u '/my class/ann.py' 1", true],
  ["exec:./ann 0.5", "exec:/class/ann 0.5", true],
  ["ann.py:f", "ann.py:g", false],
  ["ann.c", "ann.cpp", false],
  ["kaggle:ann.py", "rpscontest:ann.py", false],
  ["exec:python3 ann.py 1", "exec:python3 ann.py 2", false],
  ["exec:python3 ann.py a/w.bin", "exec:python3 ann.py b/w.bin", false],
  ["rock", " Rock", true],
  ["rock", "copy", false],
])("with one name and digest, %s is %s: %s", (before, now, isSame) => {
  expect(placesBefore(contest([file(before)]), contest([file(now)]))).toEqual([isSame ? 0 : -1]);
});

test("another name, other contents or another Python make another entry", () => {
  const others = [file("a.py", "bob"), file("a.py", "ann", "y"), { ...file("a.py"), python: 2 }];
  expect(placesBefore(contest([file("a.py")]), contest(others))).toEqual([-1, -1, -1]);
});

test("a namesake's coming and going changes no id, though it is a copy", () => {
  const alone = contest([file("b/bot.py", "bot")]);
  const both = contest([file("a/bot.py", "a/bot"), file("b/bot.py", "b/bot")]);
  const aliases = [
    ["bot", "a/bot"],
    ["bot", "b/bot"],
  ];
  expect(placesBefore(alone, both, aliases)).toEqual([-1, 0]);
  expect(placesBefore(both, alone, aliases.slice(1))).toEqual([1]);
});

test("a newcomer cannot take an id that another has inherited", () => {
  const alone = contest([file("b/bot.py", "bot")]);
  const renamed = recognise(contest([file("b/bot.py", "b/bot")]), [["bot"]], [alone]);
  const now = contest([file("b/bot.py", "b/bot"), file("c.py", "bot")]);
  const [old, newcomer] = recognise(now, [], [alone, renamed]).bots;
  expect(old.id).toBe(alone.bots[0].id);
  expect(newcomer.id).not.toBe(old.id);
});

test.each([
  ["0.2.0", 0],
  ["0.4.0", -1],
])("in a file of 0.2.0, a new release keeps adaptive only in its edition: %s", (edition, place) => {
  const bots = ["adaptive", "markov"].map((bot) => ({ bot, name: bot }));
  const now = contest([{ ...bots[0], edition }, bots[1]], { release: "0.4.0" });
  expect(placesBefore(contest(bots, { release: "0.2.0" }), now)).toEqual([place, 1]);
});

// If this fails, raise the edition in identity.ts and add a row. Never change a row.
const MOVES_BY_EDITION = { "0.2.0": "fbd3da9a35989130" };

test("adaptive plays the moves of its edition", async () => {
  const seat = (name, place) => builtIn(name).create(keyedRandom(keyFor(1, place)), 1000);
  const moves = [];
  for (const name of ["random", "cycle", "beat-last", "markov", "history", "iocaine"]) {
    const [own] = await playRounds([seat("adaptive", 0), seat(name, 1)], 1000, true);
    moves.push(own.moves);
  }
  expect(digest(moves)).toBe(MOVES_BY_EDITION[editionOf("adaptive")]);
});
