// Marks repeat, and a fault counts only once it has been shown a second way.

import { expect, test } from "vitest";
import { transcriptOf } from "../../src/check/judging/finding.ts";
import { playChecks } from "../../src/check/play.ts";
import { Player } from "../../src/check/playing/player.ts";
import { faults } from "../check/marks.ts";
import { COURSES, guessing } from "./courses.ts";
import { answerWith, failures, marked, onClock, printing, scripted, taskOf } from "./scripted.ts";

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

test.each(["classic", "five", "sudden-death", "guess"])(
  "%s passes where it seeds from the clock, and starts many times a second",
  async (game) => {
    const answer = await answerWith(game);
    for (let second = 1000; second <= 12_000; second += 1000)
      expect(faults(await marked(game, onClock(answer, second)))).toEqual({});
  },
);

test.each(["again", "quit", "threeRounds"])(
  "%s passes where it seeds from the clock in every round",
  async (course) => {
    expect(faults(await marked("any", onClock(COURSES[course], 1, { reseeds: true })))).toEqual({});
  },
);

/** `rand() % n`, where `step` gives a C library's next state and `output` its number. */
const rand = (step, output) => (seed) => {
  let state = seed;
  return (from, to) => {
    state = step(state);
    return to === undefined ? output(state) % from : from + (output(state) % (to - from));
  };
};
const WINDOWS = rand(
  (state) => (Math.imul(state, 214013) + 2531011) | 0,
  (state) => (state >>> 16) & 0x7fff,
);
const MACOS = rand((state) => (state * 16807) % 2147483647, Number);

async function upToThousand(io) {
  io.print("I am thinking of a number from 1 to 1000.");
  await guessing(io, 1, 1000);
}

test.each([
  ["one round", COURSES.digits],
  ["three rounds", COURSES.threeRounds],
  ["many rounds", COURSES.again],
  ["guessing", upToThousand],
])("a game of %s is not failed for the weak `rand` of Windows or macOS", async (_, program) => {
  for (const generator of [WINDOWS, MACOS]) {
    for (const reseeds of [false, true]) {
      const runner = onClock(program, 1_700_000_000, { reseeds, generator });
      expect(failures(await marked("any", runner))).toEqual([]);
    }
  }
});

test("keys that seem to get one reply each are still tried against every draw", async () => {
  async function namingWinner({ ask, print, randomInt }) {
    const moves = ["rock", "paper", "scissors"];
    const player = await ask("Do you choose rock, paper or scissors: ");
    const computer = moves[randomInt(3)];
    if (!moves.includes(player)) return print("That is no move.");
    const isWon = moves.at(moves.indexOf(player) - 1) === computer;
    print(`You chose ${player}\nComputer chose ${computer}`);
    print(player === computer ? "It is a tie!" : `${isWon ? player : computer} wins`);
  }
  const { checks } = await marked("any", onClock(namingWinner, 1, { startsASecond: 1000 }));
  expect(checks[1]).toMatchObject({ code: "rounds-right", facts: { pairs: 9 } });
});

test("a program that takes any word for rock is played with its own keys", async () => {
  async function scanning({ ask, print, randomInt }) {
    const moves = ["Rock", "Paper", "Scissors"];
    const player = Number(await ask("Choose: 0 = Rock, 1 = Paper, 2 = Scissors\n")) || 0;
    const computer = randomInt(3);
    const steps = player > 2 ? 2 : (player - computer + 3) % 3;
    print(`You chose ${moves[player]}. Computer chose ${moves[computer]}.`);
    print(["It's a draw!", "You win!", "You lose!"][steps]);
  }
  for (let second = 1000; second <= 10_000; second += 1000) {
    const marks = await marked("any", onClock(scanning, second, { startsASecond: 50 }));
    expect([faults(marks), marks.found]).toEqual([{}, expect.stringContaining("keys 0, 1, 2")]);
  }
});

test("without seeds, results that never include a tie say nothing of the draws", async () => {
  async function ignoringKeys({ ask, print, randomInt }) {
    const key = await ask("Type 1 for rock, 2 for paper or 3 for scissors: ");
    if (!["1", "2", "3"].includes(key)) return;
    print(randomInt(3) === 0 ? "You won" : "You lost");
  }
  expect(faults(await marked("any", onClock(ignoringKeys, 1))).random).toBe("unknown");
});

test("a number at an end of the range does not spoil the reading", async () => {
  const firstIsLast = (second) => (second === 1 ? () => 100 : WINDOWS(second));
  const runner = onClock(await answerWith("guess"), 1, { generator: firstIsLast });
  expect(faults(await marked("guess", runner))).toEqual({});
});

test.each([
  ["never plays a move", (draw) => () => draw(2)],
  [
    "is never seeded",
    (_, count = 0) =>
      () =>
        [0, 2, 1, 1, 0, 2, 2][count++ % 7],
  ],
  [
    "keeps its first move",
    (draw, move = draw(3)) =>
      () =>
        move,
  ],
])("on a terminal, a computer still fails if it %s", async (_, change) => {
  const program = (io) => COURSES.again({ ...io, randomInt: change(io.randomInt) });
  expect(faults(await marked("any", onClock(program, 1)))).toEqual({ random: "fail" });
});

test("without seeds, a result that reads wrongly is not taken for the computer's move", async () => {
  async function withStrayElse({ ask, print, randomInt }) {
    const player = Number(await ask("Select rock (1), paper (2) or scissors (3): "));
    const steps = (player - randomInt(1, 4) + 3) % 3;
    print(`${["Restart", "USER WIN!!!", ""][steps]}Compudahter WIN!!`);
  }
  const marks = await marked("any", scripted(withStrayElse, false));
  expect(failures(marks)).not.toContain("random");
});

test("without seeds too, a fault in the first reading alone is in doubt", async () => {
  let starts = 0;
  const wrongAtFirst = (io) => (starts++ < 60 ? wrong : COURSES.again)(io);
  const { checks } = await marked("any", scripted(wrongAtFirst, false));
  expect(checks[1]).toMatchObject({ name: "results", code: "unconfirmed" });
});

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
