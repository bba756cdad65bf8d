import { describe, expect, test } from "vitest";
import { copyAttack, SPARRING, spar } from "../../../test/sparring.ts";
import { compareOutcome, counterTo, PAPER, ROCK } from "../../core/move.ts";
import { createRandom } from "../../core/random.ts";
import { Bankroll } from "./bankroll.ts";
import { adaptive } from "./index.ts";
import { Panel } from "./panel.ts";
import { People } from "./people.ts";
import { HUMAN_SIGNS } from "./predictors.ts";
import fitted from "./weights.json";

// Each floor is some way under the score on these seeds, to allow for luck after a harmless change.
test.each([
  ["markov", 485],
  ["frequency", 495],
  ["noisy beat-last", 460],
  ["noisy markov", 215],
  ["fickle", 875],
  ["tune", 955],
  ["gambler", 460],
  ["historian", 720],
])("against %s it scores at least %i", (name, floor) => {
  expect(spar(adaptive, SPARRING[name], 10)).toBeGreaterThanOrEqual(floor);
});

describe("the safety rule", () => {
  test("the copy attack wins, but by less than 25", () => {
    const score = spar(adaptive, copyAttack, 100);
    expect(score).toBeLessThan(0);
    expect(score).toBeGreaterThan(-25);
  });

  test("losing every bet that it allows costs under 25 in 1,000 rounds", () => {
    const bankroll = new Bankroll();
    let lost = 0;
    for (let round = 0; round < 1000; round++) {
      const bets = bankroll.allows(1);
      bankroll.settle(bets ? -1 : undefined);
      lost += Number(bets);
    }
    expect(lost).toBe(24);
  });

  test("it does not misfire in a replay where the recorded side always lost", () => {
    const bot = adaptive(createRandom(1));
    let score = 0;
    for (let round = 0; round < 200; round++) {
      score += compareOutcome(PAPER, bot.move());
      bot.observe(ROCK, PAPER);
    }
    expect(score).toBeGreaterThan(190);
  });
});

test("the first move is uniform", () => {
  expect(adaptive(createRandom(1)).forecast()).toEqual([1 / 3, 1 / 3, 1 / 3]);
  const openings = Array.from({ length: 20 }, (_, seed) => adaptive(createRandom(seed)).move());
  expect(new Set(openings).size).toBe(3);
});

test("after a long spell of certainty it still learns, and its forecast is still chances", () => {
  const bot = adaptive(createRandom(1));
  for (let round = 0; round < 50_000; round++) bot.observe(bot.move(), ROCK);
  let other = ROCK;
  for (let round = 0; round < 200; round++) {
    bot.observe(bot.move(), other);
    other = counterTo(other);
  }
  expect(bot.forecast()[other]).toBeGreaterThan(0.8);
  expect(bot.forecast().reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
});

test("there is a fitted weight for each input of the model of people", () => {
  const panel = new Panel();
  const { inputs } = new People(panel.add(HUMAN_SIGNS), panel.history.reactions, []);
  expect(fitted.weights).toHaveLength(inputs.length);
});
