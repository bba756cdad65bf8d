import { expect, test } from "vitest";
import { spar } from "../../test/sparring.ts";
import { letterOf } from "../core/move.ts";
import { createRandom } from "../core/random.ts";
import { builtIn } from "./index.ts";

test.each([
  ["rock", "RP RP", "R"],
  ["cycle", "", "R"],
  ["cycle", "RR SR", "R"],
  ["cycle", "RS", "P"],
  ["copy", "RP RS", "S"],
  ["beat-last", "RP RS", "R"],
  ["frequency", "RP RP RS", "S"],
  ["markov", "RR RS RP RP RP RR", "R"],
  ["win-stay-lose-shift", "PR", "P"],
  ["win-stay-lose-shift", "PS", "S"],
  ["win-stay-lose-shift", "PP", "S"],
])("%s, after the rounds %j, plays %s", (name, rounds, move) => {
  for (let seed = 0; seed < 10; seed++) {
    const bot = builtIn(name).create(createRandom(seed), 0);
    for (const [own, other] of rounds.match(/\w\w/g) ?? []) {
      bot.observe("RPS".indexOf(own), "RPS".indexOf(other));
    }
    expect(letterOf(bot.move())).toBe(move);
  }
});

test.each([
  ["history", "cycle", 980],
  ["history", "markov", 100],
  ["iocaine", "beat-last", 950],
  ["iocaine", "markov", 200],
  ["iocaine", "history", 0],
])("%s beats %s by more than %i", async (name, opponent, floor) => {
  expect(await spar(builtIn(name).create, builtIn(opponent).create, 5)).toBeGreaterThan(floor);
});
