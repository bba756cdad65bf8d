import { expect, test } from "vitest";
import { createRandom } from "../core/random.ts";
import { adaptive, builtInBot, playMatch, ROCK } from "../index.ts";

test("rounds are counted for the first bot", async () => {
  const result = await playMatch("Cycle ", builtInBot("rock"), { rounds: 5 });
  expect(result).toEqual({ score: 1, won: 2, lost: 1, tied: 2 });
});

test("a seed repeats a match, and one bot's draws leave the other's luck alone", async () => {
  const drawing = (random) => ({ move: () => random.nextInt(3) * ROCK, observe() {} });
  const result = await playMatch("rock", "random", { seed: 7 });
  expect(await playMatch(drawing, "random", { seed: 7 })).toEqual(result);
  expect(await playMatch("rock", "random", { seed: 8 })).not.toEqual(result);
  expect((await playMatch("random", "random", { seed: 7 })).tied).toBeLessThan(400);
});

test.each([
  [["rock", "rok"], /unknown bot 'rok'. Bots: adaptive/],
  [["rock", adaptive(createRandom(1))], /a function that makes a bot, not this object/],
  [["rock", () => ({ move: () => "R", observe() {} })], /move to return ROCK.*the text "R"/],
  [["rock", () => ROCK], /a bot with move and observe, not 0/],
  [["rock", "rock", 100], /an object of options, not 100/],
  [["rock", "rock", { rounds: 0.5 }], /rounds to be a whole number/],
  [["rock", "rock", { round: 10 }], /the option rounds or seed, not the text "round"/],
  [["rock", () => ({ move: async () => ROCK, observe() {} })], /not a promise/],
  [["rock", "rock", { seed: -1 }], /the seed to be a whole number/],
])("a wrong call (%#) shows the right one", async (args, message) => {
  await expect(playMatch(...args)).rejects.toThrow(message);
});

test.each([adaptive, builtInBot("markov")])("a bot (%#) names what is not a move", (create) => {
  const bot = create(createRandom(1), 0);
  expect(() => bot.observe("R", "P")).toThrow('the text "R". For example: observe(ROCK, PAPER)');
  expect(() => bot.observe(ROCK)).toThrow("not undefined");
});
