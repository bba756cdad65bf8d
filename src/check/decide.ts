// The one step between a fault and a failure: it must be shown again, a second way.

import type { CheckName } from "./assignment/points.ts";
import {
  adviceOn,
  type Finding,
  finding,
  isFault,
  isPass,
  messageOf,
  transcriptOf,
  wholeRunOf,
} from "./judging/finding.ts";
import { answersUpTo } from "./reading/turn.ts";

export type Check = {
  name: CheckName;
  status: "pass" | "fail" | "unknown";
  message: string;
  transcript: string;
  /** The whole run, where the transcript leaves out its start. */
  exchange?: string | undefined;
  advice?: string | undefined;
  /** With these, the program gives the transcript again. */
  seed?: number | undefined;
  answers?: string[] | undefined;
  /** The teacher's own points, which count in place of those that `status` gives. */
  points?: number | undefined;
} & Pick<Finding, "code" | "facts">;

/** `secondWay` gives what is found when the fault is looked for again, by other means or draws. */
export async function decide(
  name: CheckName,
  first: Finding,
  secondWay: () => Promise<Finding | undefined>,
) {
  if (!isFault(first)) return checkOf(name, first);
  const second = await secondWay();
  if (second && isFault(second)) return checkOf(name, first);
  // A fair generator is bound to look unfair now and then, and fresh draws clear it.
  if (name === "random" && second && isPass(second)) return checkOf(name, second);
  return checkOf(name, finding("unconfirmed", { cause: messageOf(first) }, first.turn));
}

export function checkOf(name: CheckName, found: Finding, log = ""): Check {
  const { code, facts, turn } = found;
  const status = isFault(found) ? "fail" : isPass(found) ? "pass" : "unknown";
  const transcript = turn ? transcriptOf(turn) : log;
  const whole = turn ? wholeRunOf(turn) : log;
  const run = turn && { seed: turn.seed, answers: answersUpTo(turn) };
  return {
    name,
    status,
    code,
    facts,
    message: messageOf(found),
    transcript,
    exchange: whole === transcript ? undefined : whole,
    advice: adviceOn(code),
    ...run,
  };
}
