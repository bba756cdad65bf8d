// After the idea of Dan Egnor's Iocaine Powder, which won the first International RoShamBo
// Programming Competition in 1999: several ways to guess, each second-guessed, and then a choice
// among the ways of choosing. A random guess is always in the running, as a refuge.

import { counterTo, type Move, type PerMove } from "../core/move.ts";
import type { BotFactory } from "./bot.ts";
import { Matcher } from "./matcher.ts";
import { randomMove } from "./random.ts";
import { type Guess, Selector } from "./selector.ts";

const LENGTHS = [1, 2, 5, 20];
const MEMORIES = [0.5, 0.9, 0.99, 1];
const FINAL_MEMORY = 0.995;

const commonest = (counts: PerMove) => counts.indexOf(Math.max(...counts)) as Move;

export const iocaine: BotFactory = (random) => {
  const matchers = [new Matcher("both"), new Matcher("other"), new Matcher("own")];
  const counts: Record<"own" | "other", PerMove> = { own: [0, 0, 0], other: [0, 0, 0] };
  const selectors = MEMORIES.map((memory) => new Selector(memory));
  const final = new Selector(FINAL_MEMORY);
  let expected: Guess;

  function guesses(): Guess[] {
    const followers = matchers.flatMap((matcher) =>
      LENGTHS.map((length) => matcher.follower(length)),
    );
    const matched = followers.flatMap((then) => [then?.other, then?.own]);
    return [...matched, commonest(counts.other), commonest(counts.own)];
  }

  return {
    move: () => counterTo(expected ?? randomMove(random)),
    observe(own, other) {
      for (const selector of [...selectors, final]) selector.learn(other);
      for (const matcher of matchers) matcher.observe({ own, other });
      counts.own[own]++;
      counts.other[other]++;
      const all = guesses();
      const chosen = selectors.map((selector) => selector.choose(all));
      expected = final.choose([...chosen, randomMove(random)]);
    },
  };
};
