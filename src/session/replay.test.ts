import { expect, test } from "vitest";
import { drive } from "../../test/drive.ts";
import { classic, five, guess } from "../index.ts";
import { replay } from "./replay.ts";
import { Sitting } from "./sitting.ts";

const texts = (steps) => steps.flatMap((step) => step.text ?? []);

test.each([
  [classic, "rypysn"],
  [five, "rpsrpyrrrrrn"],
])("%o says again what it said, from its rounds alone", async (game, answers) => {
  const { log, all } = await drive(game(), [...answers], { seed: 1 });
  const said = log.slice(
    0,
    log.findLastIndex((step) => step.kind === "question"),
  );
  expect(texts(replay(game(), { rounds: all("round") }).events)).toEqual(texts(said));
});

test("a replayed game goes on from where it stood", async () => {
  const game = guess();
  const { next } = replay(game, { secret: 37, guesses: [50, 25] });
  const shown = [];
  await new Sitting({ ask: () => "37", show: (event) => shown.push(event) }, {}).play(game, next);
  expect(texts(shown)).toEqual(["Correct! The number was 37. You took 3 guesses."]);
});
