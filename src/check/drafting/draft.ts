// Writes an assignment from a teacher's own answer: what that answer does is what is asked.

import { Refusal } from "../../core/refusal.ts";
import { Assignment, GAME_NAMES, KEY_NAMES } from "../assignment/assignment.ts";
import type { Phrase } from "../assignment/format.ts";
import { isOpenEnded, type MoveRules, type NumberRules, type Rules } from "../assignment/rules.ts";
import { Inquiry, numbersGiven } from "../inquiry.ts";
import { type Evidence, pass, type Ruling } from "../judging/evidence.ts";
import { input } from "../judging/input.ts";
import { lengthOf, rulesKept } from "../judging/observed.ts";
import { results } from "../judging/results.ts";
import { runs } from "../judging/runs.ts";
import type { Turn } from "../reading/turn.ts";
import type { Runner } from "../running/run.ts";
import { messagesOf } from "./messages.ts";

const OUTSIDE = ["{below}", "{above}"];

export async function draft(program: Runner): Promise<Assignment> {
  const inquiry = await Inquiry.open(program);
  if (!(inquiry instanceof Inquiry)) refuseAnswer(inquiry);
  const { evidence, rulings } = await inquiry.play([runs, results, rareLines]);
  const flaw = rulings.find(({ status }) => status !== "pass");
  if (flaw) refuseAnswer(flaw);
  const rules = rulesKept(evidence);
  if (!rules) refuseAnswer({ message: "It goes on and stops by rules that a file cannot state." });

  const given = numbersGiven(evidence.opening);
  const settings = phrasesOf({
    game: GAME_NAMES[rules.game],
    words: "exact",
    ...(rules.game === "moves" ? lengthSettings(rules, given) : rangeSettings(rules, given)),
    ...keySettings(evidence, rules),
  });
  const basis = [...settings, ...messagesOf({ ...evidence, rules })];
  async function probed(more: Phrase[]): Promise<Evidence> {
    const assignment = new Assignment([...basis, ...more]);
    await (inquiry as Inquiry).probe(assignment);
    return { ...(inquiry as Inquiry).evidence, assignment, rules: rules as Rules };
  }
  const handled = await inputHandled(badKeysFor(evidence), probed);
  return new Assignment([...settings, ...handled, ...messagesOf(await probed(handled))]);
}

/** A guessing game has a line for a first guess that is right, which takes many games to learn. */
function rareLines({ rules }: Evidence): Ruling {
  return { ...pass(""), wantsMore: rules.game === "numbers" };
}

export function refuseAnswer({ message, transcript = "" }: Partial<Ruling>): never {
  const cause = transcript.split("\n").flatMap((line) => (line ? `  | ${line}` : []));
  throw new Refusal(`the answer cannot define an assignment. ${message}`, { cause });
}

/** Only what the answer itself copes with is asked of a student. */
async function inputHandled(badKeys: string[], probed: (more: Phrase[]) => Promise<Evidence>) {
  async function copes(settings: Record<string, string>): Promise<boolean> {
    const evidence = await probed(phrasesOf(settings));
    // Java's `nextInt` skips an empty line in silence, which its author did not choose to do.
    const isSkipped = ({ answer, lines }: Turn) => answer.kind === "bad" && lines.length === 0;
    return input(evidence).status === "pass" && !evidence.probes.flat().some(isSkipped);
  }
  const letterCase = { case: (await copes({ case: "either" })) ? "either" : "as written" };
  const handled = phrasesOf(letterCase);
  for (const text of badKeys) {
    if (await copes({ ...letterCase, "bad-key": text })) handled.push({ name: "bad-key", text });
  }
  return handled;
}

function badKeysFor({ rules, keys }: Evidence): string[] {
  if (rules.game === "numbers") return ["abc", "2.5", ...OUTSIDE, "{empty}"];
  return ["x", ...(/^\d+$/.test(`${keys[0]}`) ? OUTSIDE : []), "{empty}"];
}

function phrasesOf(settings: Record<string, string>): Phrase[] {
  return Object.entries(settings).map(([name, text]) => ({ name, text }));
}

function lengthSettings(rules: MoveRules, given: number[]): Record<string, string> {
  const [number = 0] = given.filter((each) => each > 1).slice(-1);
  // With ties replayed, the best of 7 is the first to 4.
  const isBestOf = rules.until === "first to" && number === 2 * rules.count - 1;
  if (isBestOf) return { rounds: "best of asked", ties: "replayed" };
  return {
    rounds: lengthOf(rules, number === rules.count ? "asked" : undefined),
    ties: rules.replaysTies ? "replayed" : "counted",
  };
}

function rangeSettings({ range, limit }: NumberRules, given: number[]): Record<string, string> {
  return {
    min: given.at(-2) === range.min ? "asked" : `${range.min}`,
    max: given.at(-1) === range.max ? "asked" : `${range.max}`,
    guesses: limit === Infinity ? "" : `${limit}`,
  };
}

function keySettings({ keys, plain }: Evidence, rules: Rules): Record<string, string> {
  const answers = plain.flat().map(({ answer }) => answer);
  const [yes = "", no = ""] = ["yes", "no"].map((kind) => {
    const typed = answers.find((answer) => answer.kind === kind)?.text;
    return typed === "" ? "{empty}" : typed;
  });
  if (isOpenEnded(rules) && !no) refuseAnswer({ message: "No way to end it was found." });
  const moveKeys = keys.map((key, move) => [KEY_NAMES[move], key]);
  return { ...Object.fromEntries(moveKeys), "yes-key": yes, "no-key": no };
}
