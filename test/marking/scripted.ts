// Students' programs that run in this process, with seeded draws.

import { transformWithOxc } from "vite";
import { Assignment } from "../../src/check/assignment/assignment.ts";
import { draft } from "../../src/check/drafting/draft.ts";
import { checksAsked } from "../../src/check/mark.ts";
import { playChecks } from "../../src/check/play.ts";
import { Vocabulary } from "../../src/check/reading/vocabulary.ts";
import { mutant } from "../check/marks.ts";

const FLOOD = 1000;
const AsyncFunction = (async () => {}).constructor;

/** `program` is an async function of `{ ask, print, randomInt }`. It may throw "hung". */
export function scripted(program, isSeeded = true) {
  const unseeded = drawsFrom(1);
  return {
    isSeeded,
    start: (seed) => startOf(program, isSeeded ? drawsFrom(seed) : unseeded),
    withoutHost: async () => undefined,
    close: async () => {},
  };
}

/** The program on a terminal, where it calls `srand(time(0))` at its start, or else for each draw. */
export function onClock(
  program,
  firstSecond,
  { reseeds = false, generator = drawsFrom, startsASecond = 20 } = {},
) {
  let starts = firstSecond * startsASecond;
  const second = () => Math.floor(starts / startsASecond);
  return {
    ...scripted(program, false),
    start() {
      starts++;
      const reseeding = (...range) => generator(second())(...range);
      return startOf(program, reseeds ? reseeding : generator(second()));
    },
    async nextSecond() {
      starts = (second() + 1) * startsASecond;
    },
  };
}

/** A generator that is quick to seed, since each check starts a program a thousand times. */
function drawsFrom(seed) {
  let state = seed;
  function next() {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  }
  return (from, to) =>
    to === undefined ? Math.floor(next() * from) : from + Math.floor(next() * (to - from));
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
export function marked(assignment, program, seed = 1) {
  const asked = assignment instanceof Assignment ? assignment : Assignment.ours(assignment);
  const runner = typeof program === "function" ? scripted(program) : program;
  return playChecks(runner, taskOf(asked, seed), checksAsked(asked));
}

const BUILT_IN = new Vocabulary();
export const taskOf = (assignment, seed = 1) => ({
  assignment,
  vocabulary: assignment?.vocabulary ?? BUILT_IN,
  seed,
});

/** The program, with what it prints changed. */
export const printing = (program, change) => (io) =>
  program({ ...io, print: (text) => io.print(change(text)) });

/** The names of the checks that failed. A bug may also put another out of reach. */
export const failures = ({ checks }) =>
  checks.filter(({ status }) => status === "fail").map(({ name }) => name);

const drafts = new Map();
/** The text of the assignment that an answer defines. */
export function drafted(program) {
  if (!drafts.has(program)) drafts.set(program, draft(scripted(program), taskOf()).then(String));
  return drafts.get(program);
}
export const parsed = (text) => Assignment.parse("course.txt", text);
export const freed = (text) => parsed(text.replace("words = exact", "words = free"));
