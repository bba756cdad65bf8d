import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { misuse } from "./misuse.ts";

export interface Random {
  /** 0, 1 or 2, which is a `Move` where one is wanted, and a `number` elsewhere. */
  nextInt<Wanted extends number = number>(bound: 3): Wanted;
  /** A whole number from 0 up to, but not including, `bound`. Each is equally likely. */
  // With the same type parameter on both, a plain `nextInt: (n) => …` still implements the two.
  nextInt<_Wanted extends number = number>(bound: number): number;
}

export const MAX_SEED = 2 ** 32 - 1;
/** A tournament's seed is longer than a game's, since bots can search and people cannot. */
export const MAX_RUN_SEED = 2 ** 53 - 1;

/** Repeats exactly for a seed. Without one, draws from the platform's cryptographic source. */
export function createRandom(seed?: number): Random {
  const secure = (pool: Int32Array<ArrayBuffer>) => crypto.getRandomValues(pool);
  return randomFrom(seed === undefined ? pooledBits(secure) : seededBits(seed));
}

export function randomFrom(bits: Bits): Random {
  return {
    nextInt(bound) {
      if (!Number.isSafeInteger(bound) || bound < 1) {
        throw misuse("a whole number from 1 up", bound, "random.nextInt(3)");
      }
      // uniformInt only ever calls next(), and redraws where a remainder would be biased.
      return uniformInt(bits as RandomGenerator, 0, bound - 1);
    },
  };
}

/** A source of 32 random bits at a time. */
interface Bits {
  next(): number;
}

function seededBits(seed: number): Bits {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    const { message } = misuse(
      `the seed to be a whole number from 0 to ${MAX_SEED}`,
      seed,
      "{ seed: 7 }",
    );
    throw new RangeError(message);
  }
  // The faster xoroshiro gives neighbouring seeds related first draws.
  return mersenne(seed);
}

/** Drawn in bulk: a call to the platform costs more than the rest of a round. */
export function pooledBits(fill: (pool: Int32Array<ArrayBuffer>) => unknown): Bits {
  const pool = new Int32Array(256);
  let left = 0;
  return {
    next() {
      if (left === 0) {
        fill(pool);
        left = pool.length;
      }
      return pool[--left] as number;
    },
  };
}
