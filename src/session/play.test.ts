import { expect, test } from "vitest";
import { adaptive, five, guess, play, ROCK } from "../index.ts";

const player = { ask: () => null, show() {} };

test.each([
  [() => guess(1, 10), "not 1. For example: guess({ min: 1, max: 10 })"],
  [() => guess([1, 10]), "not an array. For example: guess({ min: 1, max: 10 })"],
  [() => guess({ min: "1" }), "guess({ min: 1, max: 10 })"],
  [() => adaptive(), "not undefined. For example: adaptive({ nextInt"],
  [() => play(five, player), "not a function. For example: play(five(), player)"],
  [() => play(five()), "play(five(), { ask, show })"],
  [() => play(five(), player, 7), "not 7. For example: play(five(), player, { seed: 7 })"],
  [() => play(five(), player, { seed: "7" }), 'not the text "7". For example: { seed: 7 }'],
  [() => play(five(), player, { opponent: "adaptive" }), "{ opponent: adaptive }"],
  [() => play(five(), { ...player, ask: () => ROCK }), 'not 0. For example: ask: () => "rock"'],
])("%s shows the right call", async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});

test("a game is played once", async () => {
  const game = five();
  await play(game, player);
  await expect(play(game, player)).rejects.toThrow("Make a new one: play(five(), player)");
});
