// Whether a program asked again after bad input.

import type { Game } from "../playing/find-game.ts";
import { clausesAt } from "../reading/hints.ts";
import { isBroken, questionAt, replyAt, type Turn, turnsSince } from "../reading/turn.ts";
import type { Compared } from "./compared.ts";
import { breakdown, type Finding, finding } from "./finding.ts";

/** The steps of bad input after which the program asked again. */
export async function askedAgain(steps: Compared[], game: Game): Promise<Compared[]> {
  const refusals: Compared[] = [];
  for (const at of steps)
    if (at.step.action === "bad" && (await isAskedAgain(at, game))) refusals.push(at);
  return refusals;
}

export async function isAskedAgain(
  { before, turn }: Pick<Compared, "before" | "turn">,
  game: Game,
): Promise<boolean> {
  if (!before || turn === before) return true;
  const { questions } = game;
  const state = await questions.stateAt(turn);
  if ((await questions.stateAt(before)) === "asking")
    return state === "asking" && isStillOpen(before, turn, game);
  if (state !== "playing") return false;
  if (game.kind === "guess") {
    const { hints } = game;
    return !hints.read(turn) || clausesAt(turn).some((clause) => !hints.isUsual(clause));
  }
  const { table } = game;
  const isResult = (clause: string) => replyAt(turn) && clausesAt(turn).includes(clause);
  return !table.cells.some((cell) =>
    table.votes(cell).some((vote) => vote.isPlain && isResult(vote.clause)),
  );
}

/** Whether a question, such as the level, still takes the answer that it took before bad input. */
async function isStillOpen(before: Turn, turn: Turn, game: Game): Promise<boolean> {
  const { questions, player } = game;
  if (questionAt(turn) === questionAt(game.first) || skipsGame(before, turn, game)) return false;
  const answer = await questions.answerFor(before, "again");
  if (answer === undefined || questions.idOf(turn) === questions.idOf(before)) return true;
  const next = await player.try(turn, answer);
  return (await questions.stateAt(await questions.pursue(next, "again"))) === "playing";
}

/** Whether it went on to another question, which is the one that follows a game. */
function skipsGame(before: Turn, turn: Turn, game: Game): boolean {
  if (game.kind !== "guess") return false;
  const wins = game.hints.examples.filter(({ side }) => side === "correct");
  const endings = wins.map((win) => questionAt(win.turn));
  const asked = turnsSince(before, turn).map(questionAt);
  return asked.some((question) => question !== questionAt(before) && endings.includes(question));
}

export function badInputFault(steps: Compared[], refusals: Compared[]): Finding | undefined {
  const at = steps.find((each) => each.step.action === "bad" && !refusals.includes(each));
  if (!at) return undefined;
  return isBroken(at.turn)
    ? breakdown(at.turn)
    : finding("bad-input-taken", { typed: `${at.step.typed}` }, at.turn);
}
