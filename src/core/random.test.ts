import { afterEach, expect, test, vi } from "vitest";
import { createRandom } from "./random.ts";

afterEach(() => vi.restoreAllMocks());

test("neighbouring seeds give unrelated first moves", () => {
  const first = Array.from({ length: 9001 }, (_, seed) => createRandom(seed).nextInt(3));
  const pairs = Array(9).fill(0);
  for (let seed = 0; seed < 9000; seed++) pairs[first[seed] * 3 + first[seed + 1]]++;
  for (const count of pairs) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("unseeded draws come from the platform, and one that would be biased is redrawn", () => {
  // Of the 2^32 values, the highest is the one left over by a division into three.
  const leftOver = 2 ** 31 - 1;
  const source = vi.spyOn(crypto, "getRandomValues");
  source.mockImplementationOnce((pool) => pool.fill(leftOver));
  source.mockImplementationOnce((pool) => pool.fill(leftOver - 1));
  expect(createRandom().nextInt(3)).toBe(2);
  expect(source).toHaveBeenCalledTimes(2);
});

test.each([-1, 0.5, 2 ** 32, "7"])("the seed %j is refused", (seed) => {
  expect(() => createRandom(seed)).toThrow(/whole number from 0 to 4294967295/);
});
