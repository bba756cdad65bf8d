// Marks repeat, and a fault counts only once it has been shown a second way.

import { expect, test } from "vitest";
import { transcriptOf } from "../../src/check/judging/finding.ts";
import { playChecks } from "../../src/check/play.ts";
import { Player } from "../../src/check/playing/player.ts";
import { faults } from "../check/marks.ts";
import { COURSES } from "./courses.ts";
import { answerWith, marked, printing, scripted, taskOf } from "./scripted.ts";

const crash = async () => {
  throw new Error("oops");
};
const hosted = (program, plain) => ({
  ...scripted(program),
  withoutHost: async () => scripted(plain, false),
});
const wrong = printing(COURSES.again, (text) => text.replace("A draw.", "You lose."));

test("the same seed gives the same marks and transcripts, and another gives others", async () => {
  const [first, again, other] = [
    await marked("any", wrong),
    await marked("any", wrong),
    await marked("any", wrong, 2),
  ];
  expect(again).toEqual(first);
  expect([faults(other), other.checks[1].seed === first.checks[1].seed]).toEqual([
    faults(first),
    false,
  ]);
});

test("a failure has the code, facts, seed and answers that show it again", async () => {
  const { checks } = await marked("any", wrong);
  const { code, facts, seed, answers, transcript, advice } = checks[1];
  expect([code, facts.said, facts.player === facts.computer, typeof advice]).toEqual([
    "wrong-result",
    -1,
    true,
    "string",
  ]);
  const { replayer } = new Player(scripted(wrong), taskOf().vocabulary);
  let turn = await replayer.start(seed);
  for (const answer of answers) turn = await replayer.after(turn, answer);
  expect(transcriptOf(turn)).toBe(transcript);
});

test.each([
  ["only under the host is marked without it", crash, COURSES.again, {}],
  ["both ways fails", crash, crash, { runs: "fail", results: "unknown", random: "unknown" }],
  ["only without the host fails", COURSES.again, crash, { runs: "fail" }],
])("a crash %s", async (_, program, plain, expected) => {
  expect(faults(await marked("any", hosted(program, plain)))).toEqual(expected);
});

test("a crash that was out of reach without the host is in doubt, and the other marks stand", async () => {
  const crashing = async (io) => {
    await COURSES.limited(io);
    await crash();
  };
  const unplayable = async ({ ask }) => {
    while (true) await ask("Guess: ");
  };
  expect(faults(await marked("any", hosted(crashing, unplayable)))).toEqual({ runs: "unknown" });
});

test("a computer that the host has fixed is marked without it", async () => {
  const fixed = (io) => COURSES.again({ ...io, randomInt: () => 0 });
  expect(faults(await marked("any", hosted(fixed, COURSES.again)))).toEqual({});
});

test("a program whose runs turn out not to repeat says so", async () => {
  const marks = await marked("any", { ...scripted(COURSES.again, false), isSeeded: true });
  expect([faults(marks), marks.found]).toEqual([{}, expect.stringContaining("cannot be seeded")]);
});

test.each(["classic", "five", "sudden-death", "guess"])(
  "%s passes where it cannot be seeded",
  async (game) => {
    expect(faults(await marked(game, scripted(await answerWith(game), false)))).toEqual({});
  },
);

test.each([1, 2, 3, 4])(
  "rock 40%% of the time fails, and a third passes, with seed %i",
  async (seed) => {
    const random = (program) => playChecks(scripted(program), taskOf(undefined, seed), ["random"]);
    const biased = (io) => COURSES.quit({ ...io, randomInt: () => io.randomInt(10) % 3 });
    expect([faults(await random(biased)), faults(await random(COURSES.quit))]).toEqual([
      { random: "fail" },
      {},
    ]);
  },
);
