import type { Run, Turn } from "../reading/turn.ts";
import { type Evidence, fail, pass, type Ruling, unknown, worst } from "./evidence.ts";

export function runs({ plain, probes }: Evidence): Ruling {
  // To choke on a key that it does not have is a fault of `input` alone.
  const afterBadInput = probes.filter((run) => run.at(-1)?.answer.kind === "bad");
  const mishap = worst([...plain, ...afterBadInput].map(mishapIn));
  const hasPlayed = plain.some((run) => run.length > 1 && !mishapIn(run));
  const isUnfit = plain.some((run) => run.at(-1)?.stop === "unfit");
  if (mishap && (mishap.status === "fail" || isUnfit || !hasPlayed)) return mishap;
  return pass("It started, and did not crash, hang or flood.");
}

export function mishapIn(run: Run): Ruling | undefined {
  const last = run.at(-1) as Turn;
  const when = run.length === 1 ? "When it started" : `After you typed "${last.answer.text}"`;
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
      return run.length === 1
        ? fail("The program ended without asking for a move or a guess.", last)
        : undefined;
    case "waiting":
      return undefined;
  }
}
