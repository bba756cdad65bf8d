import {
  type Evidence,
  type Finding,
  fail,
  omitted,
  pass,
  unreached,
  wholeTurns,
  worst,
} from "../evidence.ts";
import type { Run, Turn } from "../running/runner.ts";
import { flow } from "./flow.ts";
import { results } from "./results.ts";
import { mishapIn } from "./runs.ts";
import { score } from "./score.ts";

export function input(evidence: Evidence): Finding {
  const { plain, probes, reader } = evidence;
  const fault = worst([
    ...probes.map(badInputFault),
    refusalFault(evidence),
    ...knockOnFaults(evidence),
  ]);
  if (fault) return fault;
  const typed = new Set([...plain, ...probes].flatMap(wholeTurns).map(({ answer }) => answer.text));
  const untried = reader.wording.badKeys.find((key) => !typed.has(key));
  if (untried !== undefined) return unreached(`The bad answer "${untried}"`);
  const isPlayed = (turn: Turn) => /move|guess/.test(turn.answer.kind) && isHeeded(turn);
  if (!probes.flatMap(wholeTurns).some(isPlayed))
    return unreached("A valid answer after a bad one");
  return pass("Either case was taken, and bad input was asked again at no cost.");
}

/** Whether the program took a valid answer for what it was. */
export function isHeeded({ answer, said }: Turn): boolean {
  if (answer.kind === "yes") return said.prompt?.asks === "move";
  if (answer.kind === "no") return said.prompt === undefined;
  return said.outcomes.length > 0 || said.hint !== undefined;
}

function badInputFault(run: Run): Finding | undefined {
  const faults = run.turns.map((turn) => {
    const { answer, said } = turn;
    if (answer.kind !== "bad") return undefined;
    const typed = `You typed "${answer.text}", which should be asked again`;
    if (turn === run.turns.at(-1) && run.end !== "left") {
      return run.end === "exited" ? fail(`${typed}, but the program ended.`, turn) : mishapIn(run);
    }
    const complains = said.lines.some(({ sightings }) =>
      sightings.some(({ name }) => name === "invalid"),
    );
    if (isHeeded(turn) && !complains)
      return fail(`${typed}, but the program took it as valid.`, turn);
    return said.prompt?.asks === "again"
      ? fail(`${typed}, but the program went on.`, turn)
      : undefined;
  });
  return worst(faults);
}

/** A valid answer that the program takes in plain play, and not in the other case or after a bad one. */
function refusalFault({ plain, probes }: Evidence): Finding | undefined {
  const meaning = ({ answer }: Turn) => (answer.kind === "move" ? `${answer.move}` : answer.kind);
  const plainTurns = plain.flatMap(wholeTurns);
  const taken = new Set(plainTurns.filter(isHeeded).map(meaning));
  for (const turn of plainTurns) if (!isHeeded(turn)) taken.delete(meaning(turn));
  const faults = probes.flatMap((run) =>
    run.turns.map((turn) => {
      if (!taken.has(meaning(turn)) || isHeeded(turn)) return undefined;
      if (!wholeTurns(run).includes(turn)) return mishapIn(run);
      const where = turn.previous?.answer.kind === "bad" ? " after a bad answer" : "";
      return omitted(
        `You typed "${turn.answer.text}"${where}, which is valid in either case, but the program did not take it.`,
        turn,
      );
    }),
  );
  return worst(faults);
}

/** What goes wrong in the probes alone, such as a round that bad input used up. */
function knockOnFaults(evidence: Evidence): (Finding | undefined)[] {
  return [flow, score, results].map((check) => {
    const probed = check({ ...evidence, plain: evidence.probes });
    if (probed.status !== "fail" || check(evidence).status !== "pass") return undefined;
    const cause = "This goes wrong only after bad input, or with answers in the other case";
    return { ...probed, message: `${cause}. ${probed.message}` };
  });
}
