// Compares what a program says of who won a game with what its assignment's scenarios say.

import { groupBy } from "../../core/groups.ts";
import type { Outcome } from "../../core/move.ts";
import { ROUND_ACTIONS, type Scenario, type Step } from "../assignment/scenario.ts";
import type { MoveGame } from "../playing/move-game.ts";
import { withoutMoves } from "../reading/square.ts";
import { sharedBy, without } from "../reading/table.ts";
import { clausesOf, withoutNumbers } from "../reading/text.ts";
import { replyAt } from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { isResult, outcomeVote } from "../reading/votes.ts";
import type { Compared } from "./compared.ts";
import { type Finding, finding } from "./finding.ts";

const formsIn = (text: string) => clausesOf(withoutNumbers(text));
const formsOf = ({ lines }: Step) => formsIn(lines.map(({ texts }) => texts[0]).join("\n"));

/** A verdict is a result that ends a game, and that other steps of the same kind do not have. */
export function verdictOf(
  step: Step,
  next: Step | undefined,
  scenarios: Scenario[],
  language: Language,
) {
  const isEnding =
    !next || next.action === "again" || next.action === "stop" || next.action === "answer";
  if (!isEnding || !(step.action in ROUND_ACTIONS || step.action === "stop")) return undefined;
  const kin = scenarios
    .flatMap(({ steps }) => steps)
    .filter(({ action, lines }) => action === step.action && lines.length > 0);
  const own = without(formsOf(step), sharedBy(kin.map(formsOf)));
  const votes = own
    .filter((clause) => isResult(clause, language))
    .map((clause) => outcomeVote(clause, language));
  const plain = votes.filter((vote) => vote?.isPlain);
  return new Set(plain.map((vote) => vote?.for)).size === 1 ? plain[0]?.for : undefined;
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
  const endings = endingsIn(steps, scenarios, game);
  const saidIn = ({ clauses }: Ending) => {
    const votes = clauses.flatMap((clause) => outcomeVote(clause, language) ?? []);
    return votes.findLast(({ isPlain }) => isPlain) ?? votes.at(-1);
  };
  const right = endings.filter((ending) => saidIn(ending)?.for === ending.due);
  const faults = endings.flatMap((ending) => {
    const { at, due, clauses } = ending;
    const vote = saidIn(ending);
    if (vote?.for === due || !at.isWhole) return [];
    const lender = right.find((other) => other.due !== due && `${other.clauses}` === `${clauses}`);
    const said = lender?.due ?? (vote?.isPlain ? vote.for : undefined);
    return said !== undefined || clauses.length === 0
      ? { at, finding: finding("wrong-verdict", { due, said }, at.turn) }
      : [];
  });
  const unread = [...groupBy(endings, ({ due }) => due).values()].filter(
    ([each]) => !right.some(({ due }) => due === each?.due),
  );
  const doubts: Finding[] =
    right.length === 0 || unread.length > 1
      ? [finding("verdict-unread", {}, endings[0]?.at.turn)]
      : [];
  return { faults, doubts };
}

function endingsIn(steps: Compared[], scenarios: Scenario[], game: MoveGame): Ending[] {
  const { table, player } = game;
  const endings = steps.flatMap((at) => {
    const index = at.siblings.indexOf(at);
    const next = at.siblings[index + 1];
    const due = verdictOf(at.step, next?.step, scenarios, player.language);
    if (due === undefined) return [];
    // The verdict may come before the question whether to play on, or after it.
    const round = at.step.action === "stop" ? at.siblings[index - 1] : at;
    const stop = at.step.action === "stop" ? at : next?.step.action === "stop" ? next : undefined;
    const { player: move, computer } = round?.drawn ?? {};
    const cell = table.cells.find((each) => each.player === move && each.computer === computer);
    const usual = cell ? formsIn(replyAt(cell.turn)) : [];
    const clauses = [...without(formsIn(round?.text ?? ""), usual), ...formsIn(stop?.text ?? "")];
    return {
      at,
      due,
      clauses: clauses.map((clause) => withoutMoves(clause, table.language)),
      isStopped: Boolean(stop),
    };
  });
  // What comes with two verdicts says nothing of either, unless its words name a winner.
  const isIdle = (clause: string) => {
    const verdicts = new Set(
      endings.filter(({ clauses }) => clauses.includes(clause)).map(({ due }) => due),
    );
    const isEverywhere = endings.every(({ clauses }) => clauses.includes(clause));
    return (
      verdicts.size > 1 &&
      (isEverywhere || !isResult(clause, table.language) || verdicts.size === 3)
    );
  };
  return endings.map((each) => ({
    ...each,
    clauses: each.clauses.filter((clause) => !isIdle(clause)),
  }));
}
