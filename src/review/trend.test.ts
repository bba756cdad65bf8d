import { expect, test } from "vitest";
import {
  atRandom,
  CHANGED,
  cycling,
  RELAPSED,
  roundsUntilTold,
  trendsOf,
  WAYS,
  winStayLoseShift,
} from "../../test/pupils.ts";
import { signed } from "../core/text.ts";
import { Scores } from "./progress.ts";
import { trendOf } from "./trend.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Each part is so many rounds of these outcomes, in turn. */
function scoresOf(...parts) {
  const scores = new Scores();
  for (const [rounds, outcomes] of parts)
    for (let i = 0; i < rounds; i++) scores.add(outcomes[i % outcomes.length], scores.rounds + 1);
  return scores;
}
const level = (rounds) => [rounds, [1, 0, -1]];
const losing = (rounds) => [rounds, [-1]];

test.each([
  [[], "Too soon to tell, before 100 rounds against adaptive."],
  [[[1, [1]]], "Too soon to tell, before 100 rounds against adaptive."],
  [
    [losing(120)],
    "No change: your score per 100 rounds stays near −100, which is far beyond luck.",
  ],
  [[level(120)], "No change in your score stands out from luck."],
  [
    [losing(60), level(60)],
    "Better: your score per 100 rounds rose from −100 to 0 after round 60.",
  ],
  [[level(90), losing(60)], "Worse: your score per 100 rounds fell from 0 to −100 after round 90."],
  [
    [losing(60), level(90), losing(60)],
    "Worse: your score per 100 rounds fell from 0 to −100 after round 150.",
  ],
  [
    [level(30), losing(160)],
    "Worse: your score per 100 rounds fell from 0 to −100 after round 30.",
  ],
])("the rounds %j are answered: %s", (parts, sentence) => {
  expect(trendOf(scoresOf(...parts), []).sentence).toBe(sentence);
});

test("a modest rise counts where the coach saw a habit stop", () => {
  const scores = scoresOf([210, [-1, -1, 1]], level(90));
  const stopped = { from: 1, to: 210, strength: 30, earlier: [], stopped: true };
  const present = { from: 250, to: 300, strength: 10, earlier: [], stopped: false };
  const answers = [[stopped], [], [present, stopped]].map((all) => trendOf(scores, all).answer);
  expect(answers).toEqual(["better", "no change", "habit again"]);
});

test.each([
  [
    30,
    "You have a habit again: your score per 100 rounds went from 0 to 0 after round 240.",
    [120, 240, 300],
  ],
  [10, "No change in your score stands out from luck.", [60, 120, 180, 240, 300]],
])(
  "at a level score, a habit of strength %i that comes back is answered: %s",
  (strength, sentence, ends) => {
    const earlier = [{ from: 1, to: 120, strength }];
    const trend = trendOf(scoresOf(level(300)), [
      { from: 241, to: 300, strength: 10, earlier, stopped: false },
    ]);
    expect([trend.sentence, trend.stretches.map(({ to }) => to)]).toEqual([sentence, ends]);
  },
);

test.each(["after a win, the same move", "after a tie, what would have won"])(
  "a relapse that costs little is told within 100 rounds: %s",
  (name) => {
    const phases = [
      [WAYS[name], 120],
      [atRandom, 150],
      [WAYS[name], 100],
    ];
    for (const seed of seeds(5))
      expect(roundsUntilTold(RELAPSED, phases, seed)).toBeLessThanOrEqual(100);
  },
);

test("a fall under one unbroken habit is put down to adaptive", () => {
  const habit = { from: 1, to: 200, earlier: [], stopped: false };
  expect(trendOf(scoresOf(level(30), losing(170)), [habit]).sentence).toBe(
    "Adaptive has learnt your habit: your score per 100 rounds fell from 0 to −100 after round 30.",
  );
});

test.each([
  [
    "win-stay, lose-shift",
    [
      [winStayLoseShift, 120],
      [atRandom, 150],
      [winStayLoseShift, 150],
    ],
  ],
  [
    "rock, after a random start",
    [
      [atRandom, 40],
      [() => 0, 160],
    ],
  ],
  [
    "rock",
    [
      [() => 0, 120],
      [atRandom, 150],
      [() => 0, 150],
    ],
  ],
])("a lapse into %s is set against the random play before it, as the bars show", (_, phases) => {
  for (const seed of seeds(5)) {
    const { answer, sentence, stretches } = trendsOf(phases, seed).at(-1);
    const [before, since] = stretches.slice(-2);
    expect(RELAPSED).toContain(answer);
    expect(Math.abs(before.per100)).toBeLessThan(30);
    expect(sentence).toContain(`from ${signed(before.per100)} to ${signed(since.per100)}`);
  }
});

test("the bars are equally long, and there is none for a few rounds", () => {
  expect(scoresOf([24, [1]]).stretches()).toEqual([]);
  const bars = scoresOf(level(330)).stretches();
  expect(bars.map(({ to, luck }) => [to, Math.round(luck)])).toEqual(
    [66, 132, 198, 264, 330].map((to) => [to, 20]),
  );
});

test("only rounds against the opponent count, under the coach's numbers", () => {
  const play = (opponent) => ({ opponent, player: "rock", computer: "paper", outcome: "loss" });
  const plays = [play("rock"), { guess: 1, hint: "higher" }, play("adaptive"), play("adaptive")];
  const scores = Scores.against("adaptive", plays);
  expect([scores.rounds, scores.roundsUpTo(1), scores.roundsUpTo(2)]).toEqual([2, 0, 1]);
  expect(scores.stretch(0, 2)).toMatchObject({ from: 2, to: 3 });
});

test("at most 1 in 20 players who never change is ever told otherwise", () => {
  const told = [atRandom, ...Object.values(WAYS)].flatMap((way) =>
    seeds(4).map((seed) => roundsUntilTold(CHANGED, [[way, 250]], seed)),
  );
  expect(told.filter(Number.isFinite).length).toBeLessThanOrEqual(told.length / 20);
});

test.each([
  ["cycling", 30, cycling],
  ["always rock", 200, WAYS["always rock"]],
  ["never scissors", 200, WAYS["never scissors"]],
])("one who drops %s after %i rounds is told so within 100", (_, rounds, way) => {
  const phases = [
    [way, rounds],
    [atRandom, 100],
  ];
  for (const seed of seeds(5))
    expect(roundsUntilTold(["better"], phases, seed)).toBeLessThanOrEqual(100);
});
