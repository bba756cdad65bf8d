import { expect, test } from "vitest";
import { createRandom } from "../core/random.ts";
import { Matcher } from "./matcher.ts";

function searched(text, length) {
  for (let tried = Math.min(length, text.length - 1); tried > 0; tried--) {
    const at = text.slice(0, -1).lastIndexOf(text.slice(-tried));
    if (at >= 0) return at + tried;
  }
}

test.each([2, 3])("it finds what a plain search does, among %i moves", (moves) => {
  const random = createRandom(1);
  const matcher = new Matcher("other");
  const exchanges = [];
  for (let round = 0; round < 1000; round++) {
    exchanges.push({ own: 0, other: random.nextInt(moves) });
    matcher.observe(exchanges.at(-1));
    const text = exchanges.map(({ other }) => other).join("");
    for (const length of [1, 4, 30])
      expect(matcher.follower(length)).toBe(exchanges[searched(text, length)]);
  }
});

test("it still matches after its window has gone round", () => {
  const random = createRandom(1);
  const tune = Array.from({ length: 700 }, () => ({
    own: random.nextInt(3),
    other: random.nextInt(3),
  }));
  const matcher = new Matcher("both");
  for (let round = 0; round < 5000; round++) matcher.observe(tune[round % 700]);
  expect(matcher.follower(30)).toBe(tune[5000 % 700]);
});
