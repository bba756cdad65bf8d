// Opens and plays small real programs.

import { onTestFinished } from "vitest";
import { openProgram } from "../../src/check/running/open.ts";
import type { Runner } from "../../src/check/running/run.ts";
import { folderOf } from "../rps.ts";

type Files = Record<string, string | Buffer>;

export function attempt(files: Files) {
  return openProgram({ name: "student", path: folderOf(files) }, { python: process.env.PYTHON });
}

export function started(opened: Awaited<ReturnType<typeof openProgram>>): Runner {
  if ("cause" in opened) throw new Error(`${opened.cause}\n${opened.log}`);
  return opened[0];
}

/** It is closed when the test ends. */
export async function runnerOf(files: Files): Promise<Runner> {
  const runner = started(await attempt(files));
  onTestFinished(() => runner.close());
  return runner;
}

/** Gives the last reply. */
export async function play(runner: Runner, answers: string[], seed = 1) {
  const game = await runner.start(seed);
  let reply = game.opening;
  for (const answer of answers) reply = await game.type(answer);
  await game.end();
  return reply;
}

export async function playOnce(files: Files, ...answers: string[]) {
  return play(await runnerOf(files), answers);
}
