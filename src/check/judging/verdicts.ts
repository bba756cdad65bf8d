// Compares what a program says of who won a game with what its assignment's scenarios say.

import { sharedBy, without } from "../../core/lists.ts";
import { LOSS, type Outcome } from "../../core/move.ts";
import {
  type Action,
  isMiss,
  ROUND_ACTIONS,
  type Scenario,
  type Step,
  textOf,
} from "../assignment/scenario.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { MoveGame } from "../playing/move-game.ts";
import { plainClausesOf } from "../reading/hints.ts";
import { clausesOf, numbersIn, withoutNumbers } from "../reading/text.ts";
import { replyAt } from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { isResult, outcomeVote } from "../reading/votes.ts";
import { type Compared, next, previous } from "./compared.ts";
import { finding } from "./finding.ts";

const formsIn = (text: string) => clausesOf(withoutNumbers(text));
const formsOf = (step: Step) => formsIn(textOf(step));

/** A verdict is a result that ends a game, and that other steps of the same kind do not have. */
function verdictOf(
  step: Step,
  following: Step | undefined,
  scenarios: Scenario[],
  language: Language,
) {
  const isEnding =
    !following ||
    following.action === "again" ||
    following.action === "stop" ||
    following.action === "answer";
  if (!isEnding || !(step.action in ROUND_ACTIONS || step.action === "stop")) return undefined;
  const kin = scenarios
    .flatMap(({ steps }) => steps)
    .filter(({ action, lines }) => action === step.action && lines.length > 0);
  const own = without(formsOf(step), sharedBy(kin.map(formsOf)));
  const votes = own
    .filter((clause) => isResult(clause, language))
    .map((clause) => outcomeVote(clause, language));
  const leader = leaderAt(step, scenarios);
  const sure = votes.filter((vote) => vote && (vote.isPlain || vote.for === leader));
  return new Set(sure.map((vote) => vote?.for)).size === 1 ? sure[0]?.for : undefined;
}

/** Who has won more rounds by this step. That settles words such as "You beat the computer". */
function leaderAt(step: Step, scenarios: Scenario[]): number | undefined {
  const steps = scenarios.find((each) => each.steps.includes(step))?.steps;
  const actions = steps?.slice(0, steps.indexOf(step) + 1).map(({ action }) => action);
  const count = (wanted: Action) => actions?.filter((action) => action === wanted).length ?? 0;
  return actions && !actions.includes("again")
    ? Math.sign(count("win") - count("lose"))
    : undefined;
}

export function hasVerdicts(scenarios: Scenario[], language: Language): boolean {
  const verdicts = scenarios.flatMap(({ steps }) =>
    steps.map((step, i) => verdictOf(step, steps[i + 1], scenarios, language)),
  );
  return new Set(verdicts.filter((each) => each !== undefined)).size > 1;
}

interface Ending {
  at: Compared;
  due: Outcome;
  /** What it printed there, apart from the round and from what every ending has. */
  clauses: string[];
}

export function verdictFindings(steps: Compared[], scenarios: Scenario[], game: MoveGame) {
  const { language } = game.table;
  const endings = withoutIdleClauses(
    steps.flatMap((at) => endingAt(at, scenarios, game) ?? []),
    language,
  );
  const right = endings.filter((ending) => voteOn(ending, language)?.for === ending.due);
  const others = endings.filter((ending) => ending.at.isWhole && !right.includes(ending));
  const faults = others.flatMap((ending) => faultIn(ending, right, language) ?? []);
  const verdicts = (some: Ending[]) => new Set(some.map(({ due }) => due)).size;
  // One verdict may be in words that we do not know, if the others are read.
  const isRead = right.length > 0 && verdicts(endings) - verdicts(right) <= 1;
  const doubts = isRead ? [] : [finding("verdict-unread", {}, endings[0]?.at.turn)];
  return { faults, doubts };
}

/** A total such as "You won 1 round" also votes, so any plain vote for the right verdict will do. */
function voteOn({ clauses, due }: Ending, language: Language) {
  const votes = clauses.flatMap((clause) => outcomeVote(clause, language) ?? []);
  const plain = votes.filter(({ isPlain }) => isPlain);
  return plain.find((vote) => vote.for === due) ?? plain.at(-1) ?? votes.at(-1);
}

/** An ending that has another verdict's very words, or plainly gives another, or says nothing. */
function faultIn(ending: Ending, right: Ending[], language: Language) {
  const { at, due, clauses } = ending;
  const vote = voteOn(ending, language);
  const alike = right.find((other) => other.due !== due && `${other.clauses}` === `${clauses}`);
  const said = alike?.due ?? (vote?.isPlain ? vote.for : undefined);
  if (said === undefined && clauses.length > 0) return undefined;
  return { at, finding: finding("wrong-verdict", { due, said }, at.turn) };
}

/** The verdict may come with the last round, or after the answer that stops the game. */
function endingAt(
  at: Compared,
  scenarios: Scenario[],
  { table, player }: MoveGame,
): Ending | undefined {
  const due = verdictOf(at.step, next(at)?.step, scenarios, player.language);
  if (due === undefined) return undefined;
  const round = at.step.action === "stop" ? previous(at) : at;
  const stop = [at, next(at)].find((each) => each?.step.action === "stop");
  const { player: move, computer } = round?.drawn ?? {};
  const cell = table.cells.find((each) => each.player === move && each.computer === computer);
  const ofRound = cell ? formsIn(replyAt(cell.turn)) : [];
  const clauses = [...without(formsIn(round?.text ?? ""), ofRound), ...formsIn(stop?.text ?? "")];
  return { at, due, clauses: clauses.map((clause) => table.language.withoutMoves(clause)) };
}

/** What comes with two verdicts says nothing of either, unless its words name a winner. */
function withoutIdleClauses(endings: Ending[], language: Language): Ending[] {
  const isTelling = (clause: string) => {
    const having = endings.filter(({ clauses }) => clauses.includes(clause));
    const verdicts = new Set(having.map(({ due }) => due)).size;
    if (verdicts === 1) return true;
    return verdicts === 2 && having.length < endings.length && isResult(clause, language);
  };
  return endings.map((each) => ({ ...each, clauses: each.clauses.filter(isTelling) }));
}

/** Where the guesses run out and the assignment says so, but the program only gives its usual hint. */
export function untoldLosses(steps: Compared[], { hints }: GuessGame) {
  const isLoss = (clause: string) => outcomeVote(clause, hints.language)?.for === LOSS;
  const wins = steps.filter(({ step, isLast }) => step.action === "correct" && isLast);
  // What every won game ends with too, such as a menu, tells nothing unless it says "game over".
  const farewell = sharedBy(wins.map(({ text }) => clausesOf(text))).filter(
    (each) => !isLoss(each),
  );
  const tells = (clause: string) =>
    !farewell.includes(clause) && !plainClausesOf(clause).every((each) => hints.isUsual(each));
  return steps.flatMap((at) => {
    const { step, siblings, text, turn } = at;
    const earlier = siblings.slice(0, -1).flatMap((each) => formsOf(each.step));
    const isDue = isMiss(step.action) && at.isLast && without(formsOf(step), earlier).some(isLoss);
    // "0 guesses left" says it too.
    const isTold = numbersIn(text).includes("0") || clausesOf(text).some(tells);
    const isUntold = isDue && at.isWhole && turn.stop === "exited" && !isTold;
    return isUntold ? { at, finding: finding("loss-untold", {}, turn) } : [];
  });
}
