import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** `sealed` is shown before the player moves. It is the SHA-256 of `opened`, shown after. */
export interface Seal {
  sealed: string;
  opened: string;
}

const NONCE_BYTES = 16;

/** The nonce never comes from a seed: whoever knew the seed could try all three moves. */
export function seal(secret: string): Seal {
  const opened = `${secret}:${randomHex(NONCE_BYTES)}`;
  return { sealed: hash(opened), opened };
}

/** The secret inside, or undefined if the opened text is not the one that was sealed. */
export function unseal({ sealed, opened }: Seal): string | undefined {
  return hash(opened) === sealed ? opened.match(/^([^:]+):[0-9a-f]{32}$/)?.[1] : undefined;
}

export function randomHex(bytes: number): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export function hash(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}
