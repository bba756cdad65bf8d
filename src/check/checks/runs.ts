import { type Evidence, type Finding, fail, pass, unknown, unreached, worst } from "../evidence.ts";
import { PATIENCE_MS, type Run, type Turn } from "../running/runner.ts";

export function runs({ plain, probes }: Evidence): Finding {
  const all = [...plain, ...probes];
  const mishap = worst(all.map(mishapIn));
  if (mishap?.status === "fail") return mishap;
  const hasEnded = all.some(({ end }) => end === "exited");
  if (hasEnded) return pass("It started and ended, and did not crash, hang or flood.");
  return mishap ?? unreached("The end of the program");
}

export function mishapIn({ turns, end }: Run): Finding | undefined {
  const last = turns.at(-1) as Turn;
  const when = turns.length === 1 ? "When it started" : `After you typed "${last.answer.text}"`;
  switch (end) {
    case "crashed":
      return fail(`${when}, the program crashed.`, last);
    case "flooded":
      return fail(`${when}, the program printed without stopping.`, last);
    case "hung":
      return fail(
        `${when}, the program neither asked anything nor ended, for ${(2 * PATIENCE_MS) / 1000} s.`,
        last,
      );
    case "stuck":
      return unknown(
        `${when}, the program waited at a line that is not in the wording as a prompt.`,
        last,
      );
    case "exited":
      return turns.length === 1
        ? fail("The program ended without asking anything.", last)
        : undefined;
    default:
      return undefined;
  }
}
