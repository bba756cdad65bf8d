// Students' programs that run in this process, with seeded draws.

import { transformWithOxc } from "vite";
import { Assignment } from "../../src/check/assignment/assignment.ts";
import { checksAsked, mark } from "../../src/check/mark.ts";
import { createRandom } from "../../src/core/random.ts";
import { mutant } from "../check/marks.ts";

const FLOOD = 1000;
const AsyncFunction = (async () => {}).constructor;

/** `program` is an async function of `{ ask, print, randomInt }`. It may throw "hung". */
export function scripted(program, seed = 1) {
  const random = createRandom(seed);
  const randomInt = (from, to) =>
    to === undefined ? random.nextInt(from) : from + random.nextInt(to - from);
  return { isSeeded: true, start: () => startOf(program, randomInt), close: async () => {} };
}

async function startOf(program, randomInt) {
  let lines = [];
  let [report, answer] = [];
  const nextReply = () => new Promise((resolve) => (report = resolve));
  function stopAs(stop, prompt = "", log = "") {
    report({ output: lines.join("") + prompt, stop, log });
    lines = [];
  }
  function print(...parts) {
    if (lines.push(`${parts.join(" ")}\n`) > FLOOD) throw "flooded";
  }
  function ask(prompt = "") {
    stopAs("waiting", prompt);
    return new Promise((resolve) => (answer = resolve));
  }
  const opening = nextReply();
  program({ ask, print, randomInt }).then(
    () => stopAs("exited"),
    (error) => (error instanceof Error ? stopAs("crashed", "", `${error}`) : stopAs(error)),
  );
  function type(text) {
    answer(text);
    return nextReply();
  }
  return { opening: await opening, type, end: async () => {} };
}

/** A model answer, with each piece of text replaced by the next. */
export async function answerWith(game, ...changes) {
  const source = mutant(`${game}/answer.ts`, ...changes)
    .replace(/^(import|const keyboard|const typedLines|keyboard\.close).*/gm, "")
    .replace(/^async function ask\(.*?^\}/ms, "")
    .replace("await main();", "await main(); export {};");
  const { code } = await transformWithOxc(source, "answer.ts");
  const body = `let { ask, print, randomInt } = io; const console = { log: print }; ${code}`;
  return AsyncFunction("io", body.replace("export {};", ""));
}

/** `assignment` is "any", one of ours, or an Assignment. */
export function marked(assignment, program, seed) {
  const asked = assignment instanceof Assignment ? assignment : Assignment.ours(assignment);
  return mark(scripted(program, seed), asked, checksAsked(asked));
}

/** The names of the checks that failed. A bug may also put another out of reach. */
export const failures = ({ checks }) =>
  checks.filter(({ status }) => status === "fail").map(({ name }) => name);
