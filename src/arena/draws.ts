// Each bot's random draws in the arena. They are keyed from all of the run's seed, so that a bot
// that sees another's moves has no small seed to search for.

import { createCipheriv, createHash } from "node:crypto";
import { pooledBits, type Random, randomFrom } from "../core/random.ts";

/** 256 bits, in hex, from which neither the seed nor another key can be told. */
export function keyFor(seed: number, ...use: (string | number)[]): string {
  return createHash("sha256")
    .update(`${seed} ${use.join(" ")}`)
    .digest("hex");
}

/** Draws from the keystream of AES in counter mode. */
export function keyedRandom(key: string): Random {
  const cipher = createCipheriv("aes-256-ctr", Buffer.from(key, "hex"), Buffer.alloc(16));
  return randomFrom(
    pooledBits((pool) =>
      cipher.update(Buffer.alloc(pool.byteLength)).copy(Buffer.from(pool.buffer)),
    ),
  );
}

/** 64 bits, in hex: enough to tell things apart by. */
export function digest(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
