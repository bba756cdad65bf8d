import fc from "fast-check";
import { expect, test } from "vitest";
import { keyFor } from "./draws.ts";
import { idsOf, Schedule } from "./schedule.ts";

const FIXED = { release: "1", seed: 7, rounds: 1, timeout: null, scratch: false };
const contest = (ids, matches, ranked = ids.length) => {
  const bots = ids.map((id) => ({ id, bot: id, name: id }));
  return { ...FIXED, matches, ranked, bots };
};

/** The key and the shard of each side of each match. */
function deal(schedule, of) {
  return Array.from({ length: of }, (_, i) => i + 1).flatMap((part) =>
    [...schedule.fixtures({ part, of })].flatMap((fixture) => {
      const [a, b] = idsOf(schedule.settings, fixture.places);
      const keys = schedule.keysFor(fixture);
      return [
        { side: `${a} ${b} ${fixture.match}`, key: keys[0], part },
        { side: `${b} ${a} ${fixture.match}`, key: keys[1], part },
      ];
    }),
  );
}

test("through any changes, a match keeps its keys and its shard, and shares no key", () => {
  const ids = fc.shuffledSubarray([..."abcdef"], { minLength: 2 });
  const settings = fc.tuple(ids, fc.integer({ min: 1, max: 3 })).map((args) => contest(...args));
  const histories = fc.array(settings, { minLength: 2, maxLength: 4 });
  const holds = fc.property(histories, fc.integer({ min: 1, max: 4 }), (history, of) => {
    const all = history.flatMap((now) => {
      const dealt = deal(new Schedule(now, history[0]), of);
      expect(dealt).toHaveLength(now.ranked * (now.ranked - 1) * now.matches);
      return dealt;
    });
    const distinct = (part) => new Set(all.map(part)).size;
    const sides = distinct(({ side }) => side);
    expect(distinct((dealt) => JSON.stringify(dealt))).toBe(sides);
    expect(distinct(({ key }) => key)).toBe(sides);
  });
  fc.assert(holds, { seed: 1, numRuns: 50 });
});

test("an unchanged contest is keyed and dealt by place, as in earlier releases", () => {
  const schedule = new Schedule(contest([..."cba"], 2));
  const fixtures = [...schedule.fixtures({ part: 2, of: 2 })];
  expect(fixtures.map(({ places, match }) => `${places} ${match}`)).toEqual([
    "0,2 1",
    "0,1 2",
    "1,2 2",
  ]);
  expect(schedule.keysFor(fixtures[2])).toEqual([keyFor(7, "1,2 2 0"), keyFor(7, "1,2 2 1")]);
});

test("against a field, a late entry does not meet draws that have been seen", () => {
  const schedule = new Schedule(contest([..."abcz"], 1, 3), contest([..."abz"], 1, 2));
  const [a, b, late] = [...schedule.fixtures()].map((fixture) => schedule.keysFor(fixture)[1]);
  expect([a, b]).toEqual([keyFor(7, "field 0 1 1"), a]);
  expect(late).not.toBe(a);
});
