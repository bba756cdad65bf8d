import fc from "fast-check";
import { expect, test } from "vitest";
import { drive } from "../../../test/drive.ts";
import { GAMES } from "../../games/index.ts";
import { Assignment } from "./assignment.ts";
import { advance, OPENING } from "./rules.ts";

const NEXT = { move: "move", number: "move", "yes-no": "again" };
const EVERY_NUMBER = Array.from({ length: 100 }, (_, i) => `${i + 1}`);

/** What an answer amounted to, by the steps that followed it. */
function deedOf({ expects, answer }, reply) {
  if (expects === "yes-no") return { kind: answer === "y" ? "yes" : "no" };
  const played = reply.find(({ kind }) => kind === "round" || kind === "guess");
  if (played?.kind === "round") return { kind: "move", outcome: played.outcome };
  return played ? { kind: "guess", isRight: played.hint === "correct" } : { kind: "bad" };
}

test.each(GAMES)("the rules of $name say what our own game does next", async ({ name, start }) => {
  const assignment = Assignment.ours(name);
  const rules = assignment.rules([]);
  const keys = rules.game === "moves" ? [...assignment.keys, "y", "y", "y", "n"] : EVERY_NUMBER;
  const scripts = fc.array(fc.constantFrom(...keys), { minLength: 60, maxLength: 200 });
  const agrees = fc.asyncProperty(scripts, fc.nat(), async (answers, seed) => {
    const { log } = await drive(start(), answers, { seed });
    let due = OPENING;
    for (const [i, step] of log.entries()) {
      if (step.kind !== "question") continue;
      const end = log.findIndex(({ kind }, j) => j > i && kind === "question");
      const reply = log.slice(i + 1, end < 0 ? undefined : end);
      const isUnclear = step.expects === "yes-no" && !/^[yn]$/.test(step.answer);
      if (step.answer === null) break;
      if (isUnclear && log[end]?.expects === "yes-no") continue;
      due = advance(rules, due, deedOf(step, reply));
      expect(due.next).toBe(NEXT[log[end]?.expects] ?? "end");
      const verdict = reply.find(({ kind }) => kind === "verdict");
      if (verdict) expect(due.verdict).toBe(verdict.outcome);
    }
  });
  await fc.assert(agrees, { seed: 1, numRuns: 50 });
});
