// The check `wording`: whether each step's lines are the assignment's.

import { MOVE_NAMES } from "../../core/move.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { isMessage } from "../assignment/format.ts";
import { GAP, type Line } from "../assignment/scenario.ts";
import { filled, fits, likeness, straighten } from "../assignment/template.ts";
import { linesOf } from "../reading/text.ts";
import { runUpTo } from "../reading/turn.ts";
import type { Compared } from "./compared.ts";
import { type Finding, finding } from "./finding.ts";

/** A line that is less like another than this is not an attempt at it. */
const RELATED = 0.3;

export function wordingFault(steps: Compared[], assignment: Assignment): Finding | undefined {
  const garbled = steps.find(({ text }) => text.includes("\uFFFD"));
  if (garbled) return finding("letters-unread", {}, garbled.turn);
  const everPrinted = steps.flatMap(printedLines);
  for (const at of steps.filter(({ step }) => step.lines.length > 0)) {
    const fault = assignment.isOrdered
      ? inOrder(at, assignment)
      : inAnyOrder(at, assignment, everPrinted);
    if (fault) return fault;
  }
  return undefined;
}

/** Less the echo of a raw key, and a closing "Press Enter", which only keeps a window open. */
export function printedLines({
  text,
  turn,
  before,
}: Pick<Compared, "text" | "turn" | "before">): string[] {
  const lines = linesOf(text);
  const typed = before && runUpTo(turn)[runUpTo(before).length]?.typed;
  const isEcho = typed?.length === 1 && lines[0] === typed;
  const isPaused = turn.stop === "exited" && turn.continuesReply && turn.output.trim() === "";
  return lines.slice(isEcho ? 1 : 0, isPaused ? -1 : undefined);
}

function matcher({ moveNames }: Assignment) {
  return (printed: string, texts: string[]) => texts.some((text) => fits(printed, text, moveNames));
}

function inOrder(at: Compared, assignment: Assignment): Finding | undefined {
  const matches = matcher(assignment);
  const { settings } = assignment;
  const extras = settings.named("extra", "answer").map(({ text }) => text);
  const printed = printedLines(at);
  let next = 0;
  let isInGap = false;
  for (const line of at.step.lines) {
    if (line.texts[0] === GAP) {
      isInGap = true;
      continue;
    }
    const isDone = (text: string) =>
      matches(text, line.texts) || !(isInGap || matches(text, extras));
    const place = printed.findIndex((text, i) => i >= next && isDone(text));
    const came = printed[place];
    if (came === undefined || !matches(came, line.texts))
      return mismatch(at, line, came, assignment);
    [next, isInGap] = [place + 1, false];
    while (line.texts.length > 1 && matches(printed[next] ?? "", line.texts)) next++;
  }
  const came = isInGap ? undefined : printed.slice(next).find((text) => !matches(text, extras));
  return came === undefined ? promptFault(at) : finding("line-extra", { came }, at.turn);
}

function promptFault({ step, turn }: Compared): Finding | undefined {
  const [expected] = step.lines.at(-1)?.texts ?? [];
  const isWrong = expected?.endsWith(" ") && turn.stop === "waiting" && !/\S $/.test(turn.output);
  return expected && isWrong ? finding("prompt-space", { expected }, turn) : undefined;
}

function inAnyOrder(
  at: Compared,
  assignment: Assignment,
  everPrinted: string[],
): Finding | undefined {
  const matches = matcher(assignment);
  const printed = printedLines(at);
  const messages = assignment.settings.all.filter(isMessage).map(({ text }) => text);
  const came = printed.find((text) => !matches(text, messages));
  const isPrinted = ({ texts, isLoose }: Line) => {
    const anyNumber = texts.map((text) => text.replace(/\d+/g, "{round}"));
    return isLoose
      ? everPrinted.some((text) => matches(text, anyNumber))
      : printed.some((text) => matches(text, texts));
  };
  const missing = at.step.lines.find((line) => !isPrinted(line));
  if (missing) return mismatch(at, missing, came, assignment);
  return came === undefined ? undefined : finding("line-extra", { came }, at.turn);
}

function mismatch(
  at: Compared,
  line: Line,
  came: string | undefined,
  assignment: Assignment,
): Finding {
  const { player, computer, guess, secret } = at.drawn;
  const nameOf = (move: number | undefined) =>
    assignment.settings.text(MOVE_NAMES[move ?? -1] ?? "") || undefined;
  const values = { player: nameOf(player), computer: nameOf(computer), guess, secret, any: "…" };
  const expected = filled(`${line.texts[0]}`, values).trim();
  if (came === undefined) return finding("line-missing", { expected }, at.turn);
  const matches = matcher(assignment);
  if (at.step.lines.some(({ texts }) => matches(came, texts))) {
    const isPrinted = printedLines(at).some((text) => matches(text, line.texts));
    return isPrinted
      ? finding("line-extra", { came }, at.turn)
      : finding("line-missing", { expected }, at.turn);
  }
  const isAttempt =
    likeness(came, expected) >= RELATED ||
    !printedLines(at).some((text) => matches(text, line.texts));
  return isAttempt
    ? finding("line-differs", { expected, came: straighten(came) }, at.turn)
    : finding("line-extra", { came }, at.turn);
}
