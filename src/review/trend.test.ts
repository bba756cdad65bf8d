import { expect, test } from "vitest";
import { atRandom, cycling, roundsUntilTold, WAYS } from "../../test/pupils.ts";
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
  [[], "Too soon to tell, before round 100."],
  [[[1, [1]]], "Too soon to tell, before round 100."],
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
  // A fall too small to tell of does not hide the rise before it.
  [
    [losing(200), level(90), [30, [-1, -1, -1, -1, 0]]],
    "Better: your score per 100 rounds rose from −100 to −20 after round 200.",
  ],
  // That is how long adaptive may take to learn a player.
  [[level(30), losing(300)], "No change in your score stands out from luck."],
])("the rounds %j are answered: %s", (parts, sentence) => {
  expect(trendOf(scoresOf(...parts), []).sentence).toBe(sentence);
});

test("a modest rise counts where the coach saw the last habit stop", () => {
  const scores = scoresOf([210, [-1, -1, 1]], level(90));
  const stopped = { from: 1, to: 210, stopped: true };
  const present = { from: 250, to: 300, stopped: false };
  const answers = [[stopped], [], [present, stopped]].map((all) => trendOf(scores, all).answer);
  expect(answers).toEqual(["better", "no change", "no change"]);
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
});

test("at most 1 in 20 players who never change is ever told otherwise", () => {
  const told = [atRandom, ...Object.values(WAYS)].flatMap((way) =>
    seeds(5).map((seed) => roundsUntilTold(["better", "worse"], [[way, 250]], seed)),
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
