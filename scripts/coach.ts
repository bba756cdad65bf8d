// Measures the coach, on simulated and recorded players: npm run coach -- path/to/games.jsonl

import { LOSS } from "../src/core/move.ts";
import { percent } from "../src/core/text.ts";
import type { Findings } from "../src/review/coach/findings.ts";
import { Habits } from "../src/review/coach/habits.ts";
import { type Phase, roundsUntil, type Way } from "../test/pupils.ts";
import { type HumanGame, readHumanGames } from "./human-play.ts";

const atRandom: Way = () => undefined;
const WAYS: Record<string, Way> = {
  "always rock": () => 0,
  "never scissors": (_, random) => random.nextInt(2),
  "after a loss, what beat you": (last) => (last.outcome === LOSS ? last.computer : undefined),
  "rock half the time": (_, random) => random.nextInt(4),
};

const hasAny = ({ habits, patterns }: Findings) => habits.length + patterns.length > 0;
const hasPresent = (habits: Habits) => habits.findings().habits.some(({ stopped }) => !stopped);

function waits(holds: (habits: Habits) => boolean, phases: Phase[], players: number): number[] {
  return Array.from({ length: players }, (_, seed) => roundsUntil(holds, phases, seed)).sort(
    (a, b) => a - b,
  );
}

function findingsOn({ rounds }: HumanGame, length: number): Findings {
  const habits = new Habits();
  const played = rounds
    .slice(0, length)
    .map(({ own, other }) => ({ player: other, computer: own }));
  for (const [i, round] of played.entries()) habits.observe(round, played[i - 1], "bot");
  return habits.findings();
}

const games = readHumanGames();
for (const length of [30, 100, 300]) {
  for (const [name, group] of Object.entries({
    all: games,
    contested: games.filter((game) => game.contested),
  })) {
    const found = group.map((game) => findingsOn(game, length));
    const share = (holds: (findings: Findings) => boolean) =>
      percent(found.filter(holds).length / found.length);
    console.log(
      `${name}, ${length} rounds: a habit in ${share(({ habits }) => habits.length > 0)}, a habit or a pattern in ${share(hasAny)}`,
    );
  }
}

for (const [name, way] of Object.entries(WAYS)) {
  const fresh = waits(hasPresent, [[way, 2000]], 200);
  const late = waits(
    hasPresent,
    [
      [atRandom, 500],
      [way, 2000],
    ],
    200,
  );
  const end = waits(
    (habits) => !hasPresent(habits),
    [
      [way, 300],
      [atRandom, 2000],
    ],
    200,
  );
  const figures = [fresh, late, end].map((rounds) => `${rounds[100]} (${rounds[180]})`);
  console.log(
    `${name}: median (90%) rounds to see it, after 500 random rounds, and its end: ${figures.join(", ")}`,
  );
}

const alarms = waits((habits) => hasAny(habits.findings()), [[atRandom, 2000]], 2000);
console.log(
  `false alarms, asked after each of 2,000 rounds: ${alarms.filter(Number.isFinite).length} of 2,000`,
);
