// The bots' clocks, on a simulated one.

import { PassThrough } from "node:stream";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PAPER } from "../core/move.ts";
import { BotProcess } from "./bot-process.ts";
import { playRounds } from "./match.ts";
import { OutsideBot } from "./outside-bot.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** It is allowed a second a move, and takes these many milliseconds over each in turn. */
async function napping(...naps) {
  const output = new PassThrough();
  const input = { write: () => setTimeout(() => output.emit("data", "P\n"), naps.shift()) };
  const process = { input, output, ended: new Promise(() => {}), kill() {}, stop() {} };
  vi.spyOn(BotProcess, "start").mockResolvedValueOnce(process);
  const bot = new OutsideBot({ clock: { perMove: 1, bank: 0 } }, 3, 0);
  await bot.start();
  return bot;
}

async function forfeitsOf(...bots) {
  const match = playRounds(await Promise.all(bots), 3, false);
  await vi.runAllTimersAsync();
  return (await match).map(({ forfeit }) => forfeit);
}

test("a bot's clock is its own, in either seat", async () => {
  const slow = () => napping(0, 0, 1010);
  const quick = () => napping(0, 990, 990);
  const late = { round: 3, reason: "did not answer within 1 s" };
  expect(await forfeitsOf(slow(), quick())).toMatchObject([late, undefined]);
  expect(await forfeitsOf(quick(), slow())).toMatchObject([undefined, late]);
});

test("a slow start is not a slow move, and a program that never speaks is reminded to flush", async () => {
  expect(await forfeitsOf(napping(10_990, 0, 0), napping(1e9))).toMatchObject([
    undefined,
    { round: 1, reason: expect.stringMatching(/within 11 s.*flush/) },
  ]);
});

test("time for which the machine was suspended is not the bot's", async () => {
  const bot = await napping(0, 500);
  const first = bot.move();
  await vi.runAllTimersAsync();
  await first;

  const second = bot.move();
  await vi.advanceTimersByTimeAsync(100);
  const awake = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => awake() + 4000);
  await vi.runAllTimersAsync();
  expect(await second).toBe(PAPER);
});
