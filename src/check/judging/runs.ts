import { isHeeded, type ReadTurn, type Run, type Turn } from "../reading/turn.ts";
import {
  type Evidence,
  fail,
  isUnreached,
  misspoke,
  pass,
  type Ruling,
  unknown,
  worst,
} from "./evidence.ts";

const NEVER_ASKED = "The program ended without asking for a move or a guess.";

export function runs(evidence: Evidence): Ruling {
  const { plain, probes } = evidence;
  const isValid = validityIn(evidence);
  const fair = plain.filter((run) => isValid(run.at(-1) as ReadTurn));
  // To choke on a key that it does not have is a fault of `input` alone.
  const afterBadInput = probes.filter((run) => run.at(-1)?.answer.kind === "bad");
  const mishap = worst([...fair, ...afterBadInput].map(mishapIn));
  const hasPlayed = plain.some((run) => run.length > 1 && !mishapIn(run));
  const isUnfit = plain.some((run) => run.at(-1)?.stop === "unfit");
  if (mishap && (mishap.status === "fail" || isUnfit || !hasPlayed)) return mishap;
  if (!hasPlayed) return unknown("It is not clear what the program takes.", plain[0]?.at(-1));
  return pass("It started, and did not crash, hang or flood.");
}

/** A move or a guess is valid if the program or its assignment says so, or if it was ever heeded. */
function validityIn({ plain, rules, isStated, assignment }: Evidence) {
  const heeded = new Set(plain.flat().flatMap((turn) => (isHeeded(turn) ? turn.answer.text : [])));
  return ({ answer }: ReadTurn): boolean => {
    if (answer.kind === "guess" && rules.game === "numbers") {
      const isInRange = answer.guess >= rules.range.min && answer.guess <= rules.range.max;
      return isInRange && (isStated || heeded.has(answer.text));
    }
    const isAssigned = assignment?.keys.includes(answer.text) ?? false;
    return answer.kind !== "move" || isStated || isAssigned || heeded.has(answer.text);
  };
}

export function mishapIn(run: Run): Ruling | undefined {
  const last = run.at(-1) as Turn;
  const isOpening = run.length === 1;
  const when = isOpening ? "When it started" : `After you typed "${last.answer.text}"`;
  switch (last.stop) {
    case "crashed":
    case "too-deep":
      return fail(`${when}, the program crashed.`, last);
    case "flooded":
      return fail(`${when}, the program printed without stopping.`, last);
    case "hung":
      return fail(`${when}, the program neither asked anything nor ended.`, last);
    case "unfit":
      return unknown(`It cannot run here. ${last.log}`);
    case "stuck":
      return unknown(`${when}, the program asked something that could not be answered.`, last);
    case "out-of-time":
      return unknown("Time ran out.");
    case "exited":
      if (!isOpening) return undefined;
      return misspoke(NEVER_ASKED, last, last.asides.length === 0);
    case "waiting":
      return undefined;
  }
}

/** `run` was played with the likeliest keys. They may be wrong, so only its opening can fail. */
export function whyUnplayed(run: Run, isAssigned: boolean): Ruling {
  // With no assignment, it may be meant to take its move in another way, such as an argument.
  if (run[0]?.stop === "exited" && !isAssigned) return unknown(NEVER_ASKED, run[0]);
  const mishap = run.length === 1 || run.at(-1)?.stop === "unfit" ? mishapIn(run) : undefined;
  return (
    mishap ?? unknown("No keys were found with which it plays either game, in English.", run[1])
  );
}

/** Adds why something was never reached. */
export function explained(ruling: Ruling, { plain }: Evidence): Ruling {
  const mishap = isUnreached(ruling) && plain.map(mishapIn).find(Boolean);
  if (!mishap) return ruling;
  const transcript = mishap.status === "unknown" ? mishap.transcript : "";
  return { ...ruling, message: `${ruling.message} ${mishap.message}`, transcript };
}
