// Seeded stand-ins for the system's entropy. They are installed once, as packages keep references.

import crypto from "node:crypto";
import { createRandom } from "../../../../core/random.ts";

/** Above any real id, so that a program that signals itself cannot hit another process. */
const FIRST_PID = 2 ** 30;

type Callback = (error: null, value: unknown) => void;

let source = createRandom(0);

export function seedEntropy(seed: number): void {
  source = createRandom(seed % 2 ** 32);
  Object.defineProperty(process, "pid", { value: FIRST_PID + source.nextInt(FIRST_PID) });
}

export function installEntropy(): void {
  Math.random = () => (source.nextInt(2 ** 26) * 2 ** 27 + source.nextInt(2 ** 27)) / 2 ** 53;
  Object.assign(crypto.webcrypto, { getRandomValues: fill, randomUUID });
  Object.assign(crypto, { randomInt, randomBytes, randomFillSync: fill, randomUUID });
}

function fill<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (const i of bytes.keys()) bytes[i] = source.nextInt(256);
  return view;
}

function randomBytes(size: number, callback?: Callback) {
  return deliver(fill(Buffer.alloc(size)), callback);
}

const realRandomInt = crypto.randomInt;

/** Takes `[min,] max [, callback]`. */
function randomInt(...args: (number | Callback)[]) {
  const callback = args.find((each) => typeof each === "function");
  const bounds = args.filter((each) => each !== callback) as [number, number];
  // It throws for bad bounds.
  realRandomInt(...bounds);
  const [min, max] = bounds.length < 2 ? [0, bounds[0]] : bounds;
  return deliver(min + source.nextInt(max - min), callback);
}

function randomUUID(): string {
  const digit = () => source.nextInt(16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}

function deliver<Value>(value: Value, callback: Callback | undefined): Value {
  if (callback) process.nextTick(callback, null, value);
  return value;
}
