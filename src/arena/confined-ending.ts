// How a confined bot ended, where its exit code alone would mislead.

import { constants } from "node:os";

/** The tool that confines a bot reports a signal as this much more than the signal's number. */
const SIGNAL_BASE = 128;
const FILE_ERROR =
  /no such file|nonexistent|read-only file system|permission denied|not permitted|cannot find module/i;
/** Matches "/data/weights.txt" or "../weights.txt". Paths in its own copy have been shortened. */
const OUTSIDE_PATH = /(^|[\s'"])(\.\.)?\/\S/;

export const PATH_ADVICE = "it can reach only its own folder, unless you add --unconfined";

export function signalBehind(code: number | null): string | undefined {
  const signals = Object.entries(constants.signals);
  return signals.find(([, number]) => SIGNAL_BASE + number === code)?.[0];
}

export function failedOnOutsidePath(log: string): boolean {
  return log.split("\n").some((line) => FILE_ERROR.test(line) && OUTSIDE_PATH.test(line));
}
