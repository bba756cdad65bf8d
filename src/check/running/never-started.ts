import type { Running, Stop } from "./run.ts";

export function neverStarted(stop: Stop, log = ""): Running {
  const opening = { output: "", stop, log };
  return { opening, type: async () => opening, end: async () => {} };
}
