// Measures the coach, on simulated and recorded players: npm run coach -- path/to/games.jsonl

import { Forecaster } from "../src/bots/adaptive/forecaster.ts";
import type { Weights } from "../src/bots/adaptive/people.ts";
import { percent } from "../src/core/text.ts";
import type { Findings } from "../src/review/coach/findings.ts";
import { findingsOn, Habits } from "../src/review/coach/habits.ts";
import { luckMargin } from "../src/review/luck.ts";
import type { Stretch } from "../src/review/progress.ts";
import type { Trend } from "../src/review/trend.ts";
import {
  atRandom,
  CHANGED,
  coached,
  cycling,
  type Phase,
  RELAPSED,
  roundsUntil,
  roundsUntilTold,
  trendsOf,
  WAYS,
  type Way,
  winStayLoseShift,
} from "../test/pupils.ts";
import { type HumanGame, readHumanGames } from "./human-play.ts";
import { fit } from "./regression.ts";

const FOLDS = 5;
const PLAYERS = 200;
/** The coach's constants were chosen on lower seeds. */
const FIRST_SEED = 10_000;

const hasHabit = ({ habits }: Findings) => habits.length > 0;
const hasAny = ({ habits, patterns }: Findings) => habits.length + patterns.length > 0;
const hasPresent = (habits: Habits) => habits.findings().habits.some(({ stopped }) => !stopped);
const share = <T>(all: T[], holds: (each: T) => boolean) =>
  percent(all.filter(holds).length / all.length);
const forSeeds = <T>(count: number, run: (seed: number) => T) =>
  Array.from({ length: count }, (_, i) => run(FIRST_SEED + i));

/** The median, and in brackets the wait of nine in ten. */
function waitsText(waits: number[]): string {
  const sorted = waits.toSorted((a, b) => a - b);
  return `${sorted[0.5 * waits.length]} (${sorted[0.9 * waits.length]})`;
}

function findingsOnPerson({ rounds }: HumanGame, length: number, weights?: Weights): Findings {
  const played = rounds
    .slice(0, length)
    .map(({ own, other }) => ({ player: other, computer: own }));
  return findingsOn(played, "bot", new Habits(new Forecaster(weights)));
}

function reportPeople(games: HumanGame[]): void {
  // Each person meets weights that were fitted without them.
  const weightsWithout = Array.from({ length: FOLDS }, (_, fold) =>
    fit(games.filter((_, i) => i % FOLDS !== fold)),
  );
  console.log("People: a habit, a habit or a pattern, a habit in those who faced adapting bots");
  for (const length of [30, 100, 300]) {
    const all = games.map((game, i) => findingsOnPerson(game, length, weightsWithout[i % FOLDS]));
    const contested = all.filter((_, i) => games[i]?.contested);
    const shares = [share(all, hasHabit), share(all, hasAny), share(contested, hasHabit)];
    console.log(`  ${length} rounds: ${shares.join(", ")}`);
  }
}

function reportWaits(): void {
  console.log("Rounds to see a habit, to see it after 300 random rounds, and to see its end");
  const prelude = (way: Way): Phase => [way, 300];
  const endless = (way: Way): Phase => [way, 2000];
  for (const [name, way] of Object.entries(WAYS)) {
    const waits = [
      (seed: number) => roundsUntil(hasPresent, [endless(way)], seed),
      (seed: number) => roundsUntil(hasPresent, [prelude(atRandom), endless(way)], seed),
      (seed: number) =>
        roundsUntil((habits) => !hasPresent(habits), [prelude(way), endless(atRandom)], seed),
    ];
    console.log(`  ${name}: ${waits.map((wait) => waitsText(forSeeds(PLAYERS, wait))).join(", ")}`);
  }
}

function reportFalseAlarms(): void {
  const isAccused = (habits: Habits) => hasAny(habits.findings());
  const waits = forSeeds(1000, (seed) => roundsUntil(isAccused, [[atRandom, 1000]], seed));
  const accused = waits.filter(Number.isFinite).length;
  console.log(`Random players ever told of anything in 1,000 rounds: ${accused} of 1,000`);
}

/** How many who keep one way are told that they changed, that adaptive learnt them, and anything false. */
function steadyCounts(way: Way): number[] {
  const players = forSeeds(PLAYERS, (seed) => trendsOf([[way, 500]], seed));
  const totalAfter = Array.from({ length: 501 }, (_, round) =>
    players.reduce((sum, trends) => sum + (trends[round - 1]?.score ?? 0), 0),
  );
  const overAll = ({ from, to }: Stretch) => {
    const rounds = PLAYERS * (to - from + 1);
    const score = (totalAfter[to] as number) - (totalAfter[from - 1] as number);
    return { mean: score / rounds, luck: luckMargin(rounds) / rounds };
  };
  // Learning lowers the score of all who play that way, and luck that of one.
  const fellForAll = ({ stretches }: Trend) => {
    const [before, since] = [
      overAll(stretches.at(-2) as Stretch),
      overAll(stretches.at(-1) as Stretch),
    ];
    return before.mean - since.mean > Math.hypot(before.luck, since.luck);
  };
  const isChange = ({ answer }: Trend) => CHANGED.includes(answer);
  const isLearnt = ({ answer }: Trend) => answer === "learnt";
  const isFalse = (trend: Trend) => isChange(trend) || (isLearnt(trend) && !fellForAll(trend));
  return [isChange, isLearnt, isFalse].map(
    (holds) => players.filter((trends) => trends.some(holds)).length,
  );
}

function reportTrends(): void {
  console.log(`Of ${PLAYERS} who never change: told that they did, that adaptive learnt them, and`);
  console.log("anything false. Of as many who change: told 'better', and told of a relapse.");
  const told = (answers: string[], ...phases: [Way, number][]) =>
    forSeeds(PLAYERS, (seed) => roundsUntilTold(answers, phases, seed)).filter(Number.isFinite)
      .length;
  for (const [name, way] of Object.entries({ "at random": atRandom, ...WAYS })) {
    const counts = [
      ...steadyCounts(way),
      told(["better"], [way, 200], [atRandom, 100]),
      told(RELAPSED, [way, 120], [atRandom, 150], [way, 100]),
    ];
    console.log(`  ${name}: ${counts.join(", ")}`);
  }
}

function reportNames(): void {
  console.log("Told at round 40 against adaptive that they follow the computer's moves");
  for (const [name, way] of Object.entries({ winStayLoseShift, cycling })) {
    const all = forSeeds(PLAYERS, (seed) => [...coached([[way, 40, "adaptive"]], seed)].at(-1));
    const isMisnamed = (habits?: Habits) =>
      habits?.findings().habits.some(({ situation }) => situation === "computer-move") ?? false;
    console.log(`  ${name}: ${share(all, isMisnamed)}`);
  }
}

reportPeople(readHumanGames());
reportFalseAlarms();
reportTrends();
reportWaits();
reportNames();
