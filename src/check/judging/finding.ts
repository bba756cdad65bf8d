// What a check found: a code, its facts, and the run that shows it.

import { runUpTo, type Turn } from "../reading/turn.ts";
import { DOUBTS, FAULTS, PASSES } from "./messages.ts";

const MESSAGES = { ...PASSES, ...DOUBTS, ...FAULTS };
/** Enough for any scenario. An earlier part of a longer run is left out. */
const MAX_LINES = 150;
const FLOOD_LINES = 8;

export type Code = keyof typeof MESSAGES;
type FactsOf<C extends Code> =
  Parameters<(typeof MESSAGES)[C]> extends [infer Facts] ? Facts : object;

export type Finding = {
  [C in Code]: {
    code: C;
    facts: FactsOf<C>;
    /** The end of the run that shows it. */
    turn?: Turn | undefined;
  };
}[Code];

export function finding<C extends Code>(code: C, facts: FactsOf<C>, turn?: Turn): Finding {
  return { code, facts, turn } as Finding;
}

export const isPass = ({ code }: { code: Code }) => code in PASSES;
export const isFault = ({ code }: { code: Code }) => code in FAULTS;

export function messageOf({ code, facts }: Finding): string {
  return (MESSAGES[code] as (facts: object) => string)(facts);
}

export function adviceOn(code: Code): string | undefined {
  return code in FAULTS ? FAULTS[code as keyof typeof FAULTS].advice : undefined;
}

/** For a turn in which the program crashed, hung, flooded or could not run here. */
export function breakdown(turn: Turn): Finding {
  const { stop, typed, log } = turn;
  if (stop === "unfit") return finding("cannot-run", { cause: `It cannot run here. ${log}` });
  const hasOwnCode = stop === "hung" || stop === "flooded" || stop === "out-of-memory";
  return finding(hasOwnCode ? stop : "crashed", { typed }, turn);
}

/** The run as a terminal would show it, without the start of a long one. */
export function transcriptOf(last: Turn): string {
  const lines = wholeRunOf(last).split("\n");
  return (lines.length > MAX_LINES ? ["…", ...lines.slice(-MAX_LINES)] : lines).join("\n");
}

export function wholeRunOf(last: Turn): string {
  const shown = runUpTo(last).map(({ typed, output, stop }) => {
    const printed =
      stop === "flooded"
        ? `${output.slice(0, 600).split("\n", FLOOD_LINES).join("\n")}\n…`
        : output;
    return typed === undefined ? printed : `${typed}\n${printed}`;
  });
  return [shown.join("").trimEnd(), last.log].filter(Boolean).join("\n");
}
