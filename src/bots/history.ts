// A history matcher: the commonest kind of strong bot.

import { counterTo } from "../core/move.ts";
import type { BotFactory } from "./bot.ts";
import { Matcher } from "./matcher.ts";
import { randomMove } from "./random.ts";
import { type Guess, Selector } from "./selector.ts";

const LENGTH = 12;
const MEMORY = 0.9;

export const history: BotFactory = (random) => {
  const matchers = [new Matcher("both"), new Matcher("other"), new Matcher("own")];
  const selector = new Selector(MEMORY);
  let expected: Guess;
  return {
    move: () => (expected === undefined ? randomMove(random) : counterTo(expected)),
    observe(own, other) {
      selector.learn(other);
      for (const matcher of matchers) matcher.observe({ own, other });
      // They may play as they did then, or answer what we did then.
      const followers = matchers.map((matcher) => matcher.follower(LENGTH));
      expected = selector.choose(followers.flatMap((then) => [then?.other, then?.own]));
    },
  };
};
