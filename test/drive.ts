// Plays games through the library, with no process.

import { play } from "../src/index.ts";

/** Gives the answers in order, then the end of input. The log holds events and questions. */
export async function drive(game, answers, options) {
  const left = [...answers];
  const log = [];
  const ask = (question) => {
    log.push({ ...question, answer: left.shift() ?? null });
    return log.at(-1).answer;
  };
  const ending = await play(game, { ask, show: (event) => log.push(event) }, options);
  const screen = log.map((step) => step.text ?? step.prompt + (step.answer ?? "")).join("\n");
  return { ending, log, screen, all: (kind) => log.filter((step) => step.kind === kind) };
}

/** An opponent that plays the given letters, over and over. */
export const scripted = (letters) => () => {
  let round = 0;
  return { move: () => "RPS".indexOf(letters[round++ % letters.length]), observe() {} };
};
