import { tidy } from "../../core/answers.ts";
import { MOVE_NAMES } from "../../core/move.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { isHeeded, isWhole, type ReadRun, type ReadTurn } from "../reading/turn.ts";
import { type Evidence, fail, omitted, pass, type Ruling, unreached, worst } from "./evidence.ts";
import { flow } from "./flow.ts";
import { results } from "./results.ts";
import { mishapIn } from "./runs.ts";
import { asksForScore, score } from "./score.ts";

export function asksForInput(assignment: Assignment): boolean {
  return assignment.game === "moves" || assignment.has("bad-key") || assignment.has("again");
}

export function input(evidence: Evidence): Ruling {
  const { assignment, plain, probes } = evidence;
  const inTurn = (fault: (turn: ReadTurn, run: ReadRun) => Ruling | undefined, runs: ReadRun[]) =>
    runs.flatMap((run) => run.map((turn) => fault(turn, run)));
  const fault = worst([
    renumbered(evidence),
    ...inTurn(badInputFault, probes),
    ...inTurn((turn, run) => refusalFault(turn, run, evidence), probes),
    ...inTurn((turn) => refusedGuess(turn, evidence), plain),
    ...knockOnFaults(evidence),
  ]);
  if (fault) return fault;
  if (
    !probes.flat().some(isHeeded) &&
    (assignment?.game === "moves" || assignment?.has("bad-key"))
  ) {
    return { ...unreached("A valid answer"), wantsMore: false };
  }
  const keys = assignment?.takesEitherCase
    ? "The keys were taken in either case"
    : "The keys were taken";
  return pass(
    `${keys}${assignment?.has("bad-key") ? ", and bad input was asked again at no cost" : ""}.`,
  );
}

function renumbered({ assignment, keys, plain }: Evidence): Ruling | undefined {
  for (const [move, key] of assignment?.game === "moves" ? assignment.keys.entries() : []) {
    const meant = keys.map(tidy).indexOf(tidy(key));
    if (meant === -1 || meant === move) continue;
    const turn = plain.flat().find(({ answer }) => answer.text === keys[meant]);
    return fail(
      `The key "${key}" should be ${MOVE_NAMES[move]}, but in this program it is ${MOVE_NAMES[meant]}.`,
      turn,
    );
  }
  return undefined;
}

function badInputFault(turn: ReadTurn, run: ReadRun): Ruling | undefined {
  const { answer, said, stop } = turn;
  if (answer.kind !== "bad") return undefined;
  const typed = `You typed ${answer.text ? `"${answer.text}"` : "an empty line"}, which should be asked again`;
  if (stop === "exited") return fail(`${typed}, but the program ended.`, turn);
  if (stop !== "waiting") return mishapIn(run);
  const isTaken =
    !said.complains && (said.claims.some(({ isSure }) => isSure) || said.clue?.isSure);
  if (isTaken) return fail(`${typed}, but the program took it as valid.`, turn);
  return said.next === "again" ? fail(`${typed}, but the program went on.`, turn) : undefined;
}

/** A key of the assignment's that is not taken, where the program's own key for the same is. */
function refusalFault(turn: ReadTurn, run: ReadRun, { plain }: Evidence): Ruling | undefined {
  const { answer, said, previous } = turn;
  const isTaken = (each: ReadTurn) => {
    if (each.answer.kind === "yes") return each.stop === "waiting" && each.prompt?.kind === "move";
    return each.answer.kind === "no"
      ? each.stop !== "waiting" && !isHeeded({ ...each, said: { ...each.said, claims: [] } })
      : isHeeded(each);
  };
  if (!/move|yes|no/.test(answer.kind) || isTaken(turn)) return undefined;
  const meaning = ({ answer: each }: ReadTurn) => (each.kind === "move" ? each.move : each.kind);
  const own = plain.flat().filter((each) => meaning(each) === meaning(turn));
  if (own.length === 0 || !own.every(isTaken)) return undefined;
  const where = previous?.answer.kind === "bad" ? " after a bad answer" : "";
  const message = `You typed "${answer.text}"${where}, which is valid, but the program did not take it.`;
  if (!isWhole(turn)) return mishapIn(run)?.status === "fail" ? fail(message, turn) : undefined;
  return said.complains ||
    answer.kind !== "move" ||
    !own.some((each) => each.answer.text === answer.text)
    ? fail(message, turn)
    : omitted(message, turn);
}

function refusedGuess(turn: ReadTurn, { rules }: Evidence): Ruling | undefined {
  const { answer, said } = turn;
  if (answer.kind !== "guess" || rules.game !== "numbers" || !said.complains || said.clue)
    return undefined;
  const isValid = answer.guess >= rules.range.min && answer.guess <= rules.range.max;
  return isValid
    ? fail(`You typed "${answer.text}", which is valid, but the program did not take it.`, turn)
    : undefined;
}

/** What goes wrong in the probes alone, such as a round that bad input used up. */
function knockOnFaults(evidence: Evidence): (Ruling | undefined)[] {
  const hasScore = evidence.assignment && asksForScore(evidence.assignment);
  return [flow, ...(hasScore ? [score] : []), results].map((check) => {
    const probed = check({ ...evidence, isStated: true, plain: evidence.probes });
    if (probed.status !== "fail" || check(evidence).status !== "pass") return undefined;
    const cause =
      "This goes wrong only after bad input, or with the keys as the assignment has them";
    return { ...probed, message: `${cause}. ${probed.message}` };
  });
}
