// Writes an assignment from a teacher's own answer: what that answer does is what is asked.

import { MOVE_NAMES } from "../../core/move.ts";
import { Refusal } from "../../core/refusal.ts";
import { Assignment, GAME_NAMES } from "../assignment/assignment.ts";
import type { Phrase } from "../assignment/format.ts";
import { isOpenEnded, type MoveRules, type Rules } from "../assignment/rules.ts";
import { Inquiry, numbersAsked } from "../inquiry.ts";
import type { Evidence, Ruling } from "../judging/evidence.ts";
import { input } from "../judging/input.ts";
import { lengthOf, rulesKept } from "../judging/observed.ts";
import { random } from "../judging/random.ts";
import { results } from "../judging/results.ts";
import { runs } from "../judging/runs.ts";
import { whyUnplayed } from "../mark.ts";
import type { Startable } from "../running/run.ts";
import { wordsOf } from "./words.ts";

const BAD_KEYS = {
  moves: ["x", "{below}", "{above}", "{empty}"],
  numbers: ["abc", "2.5", "{below}", "{above}", "{empty}"],
};

export async function draft(program: Startable): Promise<Assignment> {
  const inquiry = await Inquiry.open(program);
  if (!(inquiry instanceof Inquiry)) refuseAnswer(whyUnplayed(inquiry));
  const played = await inquiry.play((soFar) =>
    Boolean(results(soFar).wantsMore ?? random(soFar).wantsMore),
  );
  const flaw = [runs(played), results(played)].find(({ status }) => status !== "pass");
  if (flaw) refuseAnswer(flaw);
  const rules = rulesKept(
    played.plain,
    played.rules.game === "numbers" ? played.rules.range : undefined,
  );
  if (!rules)
    refuseAnswer({ message: "It goes on and stops by rules that an assignment cannot state." });

  const settings = [
    { name: "game", text: GAME_NAMES[rules.game] },
    { name: "words", text: "exact" },
    ...lengthPhrases(rules, numbersAsked(inquiry.opening)),
    ...keyPhrases(played, rules),
  ];
  const words = (evidence: Evidence) => wordsOf({ ...evidence, rules });
  const basis = [...settings, ...words(played)];
  const asking = async (...more: Phrase[]) => {
    const assignment = new Assignment([...basis, ...more]);
    await inquiry.probe(assignment);
    return { ...inquiry.evidence, assignment, rules };
  };
  const isHandled = async (...more: Phrase[]) => input(await asking(...more)).status === "pass";
  const either = { name: "case", text: "either" };
  const handled = [(await isHandled(either)) ? either : { name: "case", text: "as written" }];
  for (const text of BAD_KEYS[rules.game]) {
    if (await isHandled(...handled.slice(0, 1), { name: "bad-key", text }))
      handled.push({ name: "bad-key", text });
  }
  const evidence = await asking(...handled);
  const isTried = ({ text }: Phrase) =>
    !/below|above/.test(text) || rules.game === "numbers" || /^\d+$/.test(`${played.keys[0]}`);
  return new Assignment([...settings, ...handled.filter(isTried), ...words(evidence)]);
}

export function refuseAnswer({ message, transcript = "" }: Partial<Ruling>): never {
  const lines = transcript.split("\n").filter(Boolean);
  throw new Refusal(`the answer cannot define an assignment. ${message}`, {
    cause: lines.map((line) => `  | ${line}`),
  });
}

function lengthPhrases(rules: Rules, asked: number[]): Phrase[] {
  if (rules.game === "moves") {
    const [length, replaysTies] = lengthAsked(rules, asked.at(-1));
    return [
      { name: "rounds", text: length },
      { name: "ties", text: replaysTies ? "replayed" : "counted" },
    ];
  }
  const { min, max } = rules.range;
  return [
    { name: "min", text: asked.at(-2) === min ? "asked" : `${min}` },
    { name: "max", text: asked.at(-1) === max ? "asked" : `${max}` },
    { name: "guesses", text: rules.limit === Infinity ? "" : `${rules.limit}` },
  ];
}

/** With ties replayed, the best of 7 is the first to 4. */
function lengthAsked(rules: MoveRules, asked = 0): [length: string, replaysTies: boolean] {
  if (rules.until === "first to" && asked > 1 && asked === 2 * rules.count - 1)
    return ["best of asked", true];
  return [
    lengthOf(rules, asked > 1 && asked === rules.count ? "asked" : undefined),
    rules.replaysTies,
  ];
}

function keyPhrases({ keys, plain }: Evidence, rules: Rules): Phrase[] {
  const typed = (kind: string) =>
    plain.flat().find(({ answer }) => answer.kind === kind)?.answer.text;
  if (isOpenEnded(rules) && typed("no") === undefined)
    refuseAnswer({ message: "No way to end it was found." });
  return [
    ...keys.map((text, move) => ({ name: `${MOVE_NAMES[move]}-key`, text })),
    ...["yes", "no"].map((kind) => ({
      name: `${kind}-key`,
      text: typed(kind) === "" ? "{empty}" : (typed(kind) ?? ""),
    })),
  ];
}
