import { tidy } from "../../core/answers.ts";
import { groupBy } from "../../core/groups.ts";
import { MOVE_NAMES } from "../../core/move.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { isHeeded, isWhole, moveTyped, type ReadRun, type ReadTurn } from "../reading/turn.ts";
import { type Evidence, fail, omitted, pass, type Ruling, unreached, worst } from "./evidence.ts";
import { flow } from "./flow.ts";
import { results } from "./results.ts";
import { mishapIn } from "./runs.ts";
import { asksForScore, score } from "./score.ts";

export function asksForInput(assignment: Assignment): boolean {
  return assignment.game === "moves" || assignment.has("bad-key") || assignment.has("again");
}

export function input(evidence: Evidence): Ruling {
  const { game, takesEitherCase } = evidence.assignment as Assignment;
  const hasBadKeys = evidence.assignment?.has("bad-key");
  const fault = worst([
    renumbered(evidence),
    ...evidence.probes.flatMap((run) => run.map((turn) => badInputFault(turn, run))),
    ...refusedKeys(evidence),
    refusedGuess(evidence),
    ...knockOnFaults(evidence),
  ]);
  if (fault) return fault;
  const isProbed = game === "moves" || hasBadKeys;
  if (isProbed && !evidence.probes.flat().some(isHeeded)) return unreached("A valid answer", false);
  const cases = takesEitherCase && game === "moves" ? " in either case" : "";
  const bad = hasBadKeys ? ", and bad input was asked again at no cost" : "";
  return pass(`Valid answers were taken${cases}${bad}.`);
}

function renumbered({ assignment, keys, plain }: Evidence): Ruling | undefined {
  for (const [move, key] of assignment?.keys.entries() ?? []) {
    const meant = keys.map(tidy).indexOf(tidy(key));
    if (meant === -1 || meant === move) continue;
    const turn = plain.flat().find(({ answer }) => answer.text === keys[meant]);
    const [due, taken] = [MOVE_NAMES[move], MOVE_NAMES[meant]];
    return fail(`The key "${key}" should be ${due}, but in this program it is ${taken}.`, turn);
  }
  return undefined;
}

function badInputFault(turn: ReadTurn, run: ReadRun): Ruling | undefined {
  const { answer, said, stop } = turn;
  if (answer.kind !== "bad") return undefined;
  const typed = answer.text ? `"${answer.text}"` : "an empty line";
  const but = (deed: string) =>
    fail(`You typed ${typed}, which should be asked again, but the program ${deed}.`, turn);
  if (stop === "exited") return but("ended");
  if (stop !== "waiting") return mishapIn(run);
  const hasResult = said.claims.some(({ isSure }) => isSure) || said.clue?.isSure;
  if (hasResult && !said.complains) return but("took it as valid");
  return said.next === "again" ? but("went on") : undefined;
}

/** The assignment's keys that it refuses, or does not take though it takes its own for the same. */
function refusedKeys({ plain, probes }: Evidence): (Ruling | undefined)[] {
  const meaning = (turn: ReadTurn) => moveTyped(turn) ?? turn.answer.kind;
  const isKey = ({ answer }: ReadTurn) => ["move", "yes", "no"].includes(answer.kind);
  const own = [...groupBy(plain.flat().filter(isKey), meaning)];
  const working = new Map(own.filter(([, turns]) => turns.every(isTaken)));
  return probes.flatMap((run) =>
    run.map((turn) => {
      const ownKey = working.get(meaning(turn))?.[0]?.answer.text;
      if (isTaken(turn)) return undefined;
      if (ownKey !== undefined) return refusal(turn, run, ownKey);
      const isRefused = turn.answer.kind === "move" && turn.said.complains && working.size > 1;
      return isRefused ? fail(notTaken(`"${turn.answer.text}"`), turn) : undefined;
    }),
  );
}

function isTaken(turn: ReadTurn): boolean {
  const { answer, stop, prompt, said } = turn;
  if (answer.kind === "yes") return prompt?.kind === "move";
  if (answer.kind === "no") return stop !== "waiting" && said.computer === undefined;
  return isHeeded(turn);
}

function refusal(turn: ReadTurn, run: ReadRun, ownKey: string): Ruling | undefined {
  const { answer, said, previous } = turn;
  const where = previous?.answer.kind === "bad" ? " after a bad answer" : "";
  const message = notTaken(`"${answer.text}"${where}`);
  if (!isWhole(turn)) return mishapIn(run)?.status === "fail" ? fail(message, turn) : undefined;
  const mayBeMisread = answer.kind === "move" && answer.text === ownKey && !said.complains;
  return mayBeMisread ? omitted(message, turn) : fail(message, turn);
}

function refusedGuess({ plain, rules }: Evidence): Ruling | undefined {
  if (rules.game !== "numbers") return undefined;
  const { min, max } = rules.range;
  const isValid = ({ answer }: ReadTurn) =>
    answer.kind === "guess" && answer.guess >= min && answer.guess <= max;
  const turn = plain.flat().find((each) => isValid(each) && each.said.complains && !each.said.clue);
  return turn && fail(notTaken(`"${turn.answer.text}"`), turn);
}

function notTaken(typed: string): string {
  return `You typed ${typed}, which is valid, but the program did not take it.`;
}

/** What goes wrong in the probes alone, such as a round that bad input used up. */
function knockOnFaults(evidence: Evidence): (Ruling | undefined)[] {
  const hasScore = asksForScore(evidence.assignment as Assignment);
  const cause = "Bad input, or a valid key in another form, upsets the game";
  return [flow, ...(hasScore ? [score] : []), results].map((check) => {
    const probed = check({ ...evidence, isStated: true, plain: evidence.probes });
    if (probed.status !== "fail" || check(evidence).status !== "pass") return undefined;
    return { ...probed, message: `${cause}. ${probed.message}` };
  });
}
