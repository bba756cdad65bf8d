import fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom } from "../../core/random.ts";
import { pairings } from "../schedule.ts";
import { orderNotes, standingsRows } from "./phrasing.ts";
import { rankedInterval } from "./report.ts";
import { Scoreboard } from "./scoreboard.ts";
import { report } from "./standings.ts";

const RANKS = ["aggregate", "return", "points"];
const ROUNDS = 100;

/** `scoreOf` gives the first bot's score, from the two places and the match. */
function contest({ bots, ranked = bots, matches, rank = "aggregate" }, scoreOf) {
  const entries = Array.from({ length: bots }, (_, place) => ({ name: "abcdef"[place] }));
  const settings = { bots: entries, ranked, matches, rounds: ROUNDS };
  const scoreboard = new Scoreboard(settings);
  for (const places of pairings(settings)) {
    for (let match = 1; match <= matches; match++) {
      const score = scoreOf(...places, match);
      scoreboard.add({
        places,
        match,
        sides: [score, -score].map((score) => ({ score, ties: 0 })),
      });
    }
  }
  return report(scoreboard, { rank, draw: 1 });
}

test("every interval holds its figure, and only what is possible", () => {
  const score = fc.integer({ min: -ROUNDS, max: ROUNDS });
  const scores = fc.array(score, { minLength: 8, maxLength: 8 });
  const limits = { aggregate: [-200, 100], return: [-100, 100], points: [0, 4] };
  const holds = fc.property(scores, fc.constantFrom(2, 3), (list, ranked) => {
    const bots = ranked === 2 ? 4 : 3;
    for (const standing of contest({ bots, ranked, matches: 2 }, () => list.pop()).standings) {
      for (const rank of RANKS) {
        const [low, high] = rankedInterval(standing, rank);
        const chain = [limits[rank][0], low, standing[rank], high, limits[rank][1]];
        for (const [i, value] of chain.slice(1).entries())
          expect(value).toBeGreaterThan(chain[i] - 1e-9);
      }
      for (const end of standing.difference?.interval ?? [])
        expect(Math.abs(end)).toBeLessThanOrEqual(200);
    }
  });
  fc.assert(holds, { seed: 1 });
});

test.each([
  ["aggregate", 0, 0],
  ["aggregate", -20, -25],
  ["points", 0, 8],
])(
  "the interval of %s holds the truth 95 times in 100, with a worst mean of %i",
  (rank, worst, truth) => {
    const random = createRandom(1);
    const luck = () => random.nextInt(21) + random.nextInt(21) - 20;
    const intervals = Array.from({ length: 400 }, () => {
      const scoreOf = (_, opponent) => luck() + (opponent === 1 ? worst : 0);
      const [standing] = contest({ bots: 5, ranked: 1, matches: 4 }, scoreOf).standings;
      return rankedInterval(standing, rank);
    });
    const held = intervals.filter(([low, high]) => low <= truth && truth <= high);
    expect(held.length / intervals.length).toBeGreaterThan(0.93);
  },
);

test.each(RANKS)("by %s, only the neighbours that luck could swap are marked", (rank) => {
  const noise = (match) => (match % 2 === 0 ? 5 : -4);
  const scoreOf = (first, _, match) => noise(match) + (first === 0 ? 60 : 0);
  const standings = contest({ bots: 3, matches: 20, rank }, scoreOf);
  expect(standings.standings.map((row) => row.tooCloseToCall)).toEqual([false, false, true]);
  expect(standingsRows(standings)[3][0]).toMatch(/^\d≈$/);
  expect(orderNotes(standings)[0]).toMatch(/^≈ Too close to call/);
});

test("two wins out of two do not settle a place, and one match measures no luck", () => {
  const calls = (matches) =>
    contest({ bots: 2, matches, rank: "points" }, (_a, _b, match) => match);
  expect(calls(2).standings[1].tooCloseToCall).toBe(true);
  expect(orderNotes(calls(1))).toEqual([expect.stringContaining("luck cannot be measured")]);
});

test("against a field, a steady gap settles a place though the returns vary widely", () => {
  const scoreOf = (first, _, match) => (match % 2) * 80 - first;
  const { standings } = contest({ bots: 3, ranked: 2, matches: 4, rank: "return" }, scoreOf);
  expect(standings[1].tooCloseToCall).toBe(false);
});

test("equal figures share a place, in the order that is stated", () => {
  const standings = contest(
    { bots: 4, ranked: 3, matches: 1, rank: "points" },
    (first) => [1, 9, 1][first],
  );
  expect(standings.standings.map(({ rank, name }) => rank + name)).toEqual(["1b", "1a", "1c"]);
  expect(orderNotes(standings).at(-1)).toBe(
    "Bots with equal points share a place. They are listed by return, and then as they were entered.",
  );
});
