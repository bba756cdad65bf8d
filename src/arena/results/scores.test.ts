import { expect, test } from "vitest";
import { createRandom } from "../../core/random.ts";
import { estimate, sampleOf } from "./scores.ts";

const scores = (...values) => sampleOf(values);

test("one opponent gives the textbook t interval", () => {
  const { return: mean, interval } = estimate([scores(1, 2, 3, 4, 5)]);
  expect(mean).toBe(3);
  expect(interval[1]).toBeCloseTo(4.963, 2);
});

test("unequal spreads give a fractional number of degrees of freedom", () => {
  // Welch's 1.47 degrees, where t is 6.19. Rounding them to 1 would give 12.71.
  const { interval } = estimate([scores(-2, 2), scores(-1, 1)]);
  expect(interval[1] / (Math.sqrt(5) / 2)).toBeCloseTo(6.19, 1);
});

test("differences between opponents are not noise", () => {
  expect(estimate([scores(900, 900), scores(0, 0)])).toEqual({ return: 450, interval: [450, 450] });
});

test("one match gives no interval", () => expect(estimate([scores(7)]).interval).toBeNull());

test.each([3, 10])("with %i matches, 95 in 100 intervals hold the true mean", (matches) => {
  const random = createRandom(1);
  const luck = () =>
    Array.from({ length: 30 }, () => random.nextInt(3) - 1).reduce((a, b) => a + b);
  const pairing = () => scores(...Array.from({ length: matches }, luck));
  const intervals = Array.from({ length: 2000 }, () => estimate([pairing(), pairing()]).interval);
  const held = intervals.filter(([low, high]) => low <= 0 && high >= 0).length / 2000;
  expect(Math.abs(held - 0.95)).toBeLessThan(0.02);
});
