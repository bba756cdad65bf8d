import { describe, expect, test } from "vitest";
import { copyAttack, humanLike, SPARRING, spar } from "../../../test/sparring.ts";
import { compareOutcome, counterTo, PAPER, ROCK } from "../../core/move.ts";
import { createRandom } from "../../core/random.ts";
import { Bankroll } from "./bankroll.ts";
import { Forecaster } from "./forecaster.ts";
import { adaptive } from "./index.ts";
import { INPUT_NAMES } from "./people.ts";
import { PREDICTORS } from "./predictors.ts";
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
  ["history", 900],
  ["stranger", 500],
])("against %s it scores at least %i", async (name, floor) => {
  expect(await spar(adaptive, SPARRING[name], 10)).toBeGreaterThanOrEqual(floor);
});

describe("the safety rule", () => {
  test("an attacker with a copy of it wins all of the allowance, and no more", () => {
    // Its random rounds add luck to the score, so count the rounds in which it bet.
    const random = createRandom(1);
    let hasDrawn = false;
    const bot = adaptive({
      nextInt(bound) {
        hasDrawn = true;
        return random.nextInt(bound);
      },
    });
    const attacker = copyAttack(random, 1000);
    let bets = 0;
    for (let round = 0; round < 1000; round++) {
      hasDrawn = false;
      const [own, other] = [bot.move(), attacker.move()];
      if (!hasDrawn) bets += compareOutcome(other, own);
      bot.observe(own, other);
      attacker.observe(other, own);
    }
    expect(bets).toBeGreaterThanOrEqual(-24);
    expect(bets).toBeLessThan(-21);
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

describe("the weights", () => {
  /** The mean chance that it gave to the moves of human-like players, in their first ten rounds. */
  function foresight(weights) {
    const random = createRandom(1);
    let total = 0;
    for (let game = 0; game < 200; game++) {
      const [person, forecaster] = [humanLike(random, 0), new Forecaster(weights)];
      for (let round = 0; round < 10; round++) {
        const [own, other] = [random.nextInt(3), person.move()];
        total += forecaster.forecast()[other];
        forecaster.observe(own, other);
        person.observe(other, own);
      }
    }
    return total / 2000;
  }
  const values = Object.values(fitted.weights);
  const reweighted = (weight) =>
    Object.fromEntries(INPUT_NAMES.map((name, i) => [name, weight(i)]));
  const FLOOR = 0.36;

  test("are those of its inputs, by name", () => {
    expect(Object.keys(fitted.weights).sort()).toEqual(INPUT_NAMES.toSorted());
    const { [INPUT_NAMES[3]]: _, ...incomplete } = fitted.weights;
    expect(() => new Forecaster(incomplete)).toThrow(`no weight for "${INPUT_NAMES[3]}"`);
  });

  test("foresee human-like play", () => expect(foresight(fitted.weights)).toBeGreaterThan(FLOOR));

  test.each([
    ["nothing", () => [0, 0]],
    ["those of other inputs", (i) => values.at(i - 2)],
    ["mirrored", (i) => [values[i][0], -values[i][1]]],
  ])("would not if they were %s", (_, weight) => {
    expect(foresight(reweighted(weight))).toBeLessThan(FLOOR);
  });
});

test("no two predictors have one name", () => {
  expect(new Set(PREDICTORS.map(({ name }) => name)).size).toBe(PREDICTORS.length);
});
