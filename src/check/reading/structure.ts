// What the game's structure says where the words do not. Each inference learns from a sample of
// plain turns, and fills in what `all` the turns said. None is sure enough to accuse by itself.

import { groupBy } from "../../core/groups.ts";
import { compareOutcome, MOVES, type Move, type Outcome } from "../../core/move.ts";
import type { CountName } from "../assignment/rules.ts";
import { clausesOf } from "./said.ts";
import { moveTyped, type ReadRun, type ReadTurn, type Turn, truthOf } from "./turn.ts";
import { learnWays, type Shown } from "./ways.ts";

/** A program that seldom announces a result may show it by whose score went up. */
export function inferOutcomes(rounds: ReadTurn[], all: ReadTurn[]): void {
  if (mostly(rounds, ({ said }) => said.claims.length > 0)) return;
  for (const turn of all.filter(({ answer, said }) => answer.kind === "move" && !said.claims[0])) {
    const [won, lost] = [riseIn("wins", turn), riseIn("losses", turn)];
    if (![won, lost].every((rise) => rise === 0 || rise === 1)) continue;
    turn.said.claims = [{ outcome: (won - lost) as Outcome, isSure: false, shape: "score" }];
  }
}

function riseIn(count: CountName, turn: Turn): number {
  const shownIn = ({ lines }: Turn) =>
    lines.flatMap(({ figures }) => figures).find(({ label }) => label === count)?.value;
  const latest = (from?: Turn): number => (from ? (shownIn(from) ?? latest(from.previous)) : 0);
  return (shownIn(turn) ?? Number.NaN) - latest(turn.previous);
}

/** Where words do not give the computer's move in every round, its signs may, or else the result. */
export function inferComputer(rounds: ReadTurn[], all: ReadTurn[]): void {
  const heard = rounds.filter(({ said }) => !said.complains || said.claims.length > 0);
  const isTold = heard.every(({ said }) => said.computer !== undefined);
  const tell = isTold ? undefined : learnWays(heard.map(shownIn));
  for (const turn of all.filter(({ answer }) => answer.kind === "move")) {
    const { said } = turn;
    const { player, outcome } = shownIn(turn);
    if (tell) {
      said.computer = tell(shownIn(turn));
      said.source = "shown";
    } else if (!isTold && said.computer === undefined) {
      said.computer = MOVES.find((move) => compareOutcome(move, player) === outcome);
      said.source = "inferred";
    }
  }
}

function shownIn(turn: ReadTurn): Shown {
  const outcome = turn.said.claims[0]?.outcome;
  return { player: moveTyped(turn) as Move, outcome, lines: turn.lines };
}

/** Where two results are read, a line that comes with just the other pairs of moves is the third. */
export function inferLastOutcome(rounds: ReadTurn[], all: ReadTurn[]): void {
  const byTruth = groupBy(rounds, truthOf);
  if (byTruth.size !== 3 || byTruth.has(undefined)) return;
  const isRead = (turn: ReadTurn) => turn.said.claims[0]?.outcome === truthOf(turn);
  const [turns, another] = [...byTruth.values()].filter((each) => !mostly(each, isRead));
  if (!turns || another || mostly(turns, ({ said }) => said.claims[0]?.isSure)) return;

  const outcome = truthOf(turns[0] as ReadTurn) as Outcome;
  const others = rounds.filter((turn) => truthOf(turn) !== outcome);
  const shape = shapeOfOnly(turns, others);
  if (shape === undefined) return;
  for (const { said, lines } of all.filter(prints(shape))) {
    const misread = clausesOf(lines.filter((line) => line.shape === shape)).map((c) => c.shape);
    const others = said.claims.filter((claim) => !misread.includes(claim.shape));
    said.claims = [{ outcome, isSure: false, shape }, ...others];
  }
}

/** Where no guess is called right, a line that comes when only one number is left says so. */
export function inferRightGuess(runs: ReadRun[], all: ReadTurn[]): void {
  const hinted = runs.flat().filter(({ said }) => said.clue);
  if (hinted.some(({ said }) => said.clue?.hint === "correct")) return;
  const cornered = runs.flatMap((run) => run.find(isCornered) ?? []);
  const shape = cornered.length > 2 ? shapeOfOnly(cornered, hinted) : undefined;
  if (shape === undefined) return;
  for (const { said } of all.filter(prints(shape))) said.clue = { hint: "correct", isSure: false };
}

function isCornered({ answer }: ReadTurn, place: number, run: ReadRun): boolean {
  if (answer.kind !== "guess") return false;
  const wasTold = (guess: number, hint: string) =>
    run.slice(0, place).some((t) => t.answer.text === `${guess}` && t.said.clue?.hint === hint);
  return wasTold(answer.guess - 1, "higher") && wasTold(answer.guess + 1, "lower");
}

/** A line of words that is in all of these turns, and in none of the others. */
function shapeOfOnly(turns: Turn[], others: Turn[]): string | undefined {
  const shapes = turns[0]?.lines.map(({ shape }) => shape) ?? [];
  return shapes.find(
    (shape) => /\p{L}/u.test(shape) && turns.every(prints(shape)) && !others.some(prints(shape)),
  );
}

function prints(shape: string): (turn: Turn) => boolean {
  return ({ lines }) => lines.some((line) => line.shape === shape);
}

function mostly(turns: ReadTurn[], holds: (turn: ReadTurn) => unknown): boolean {
  return turns.filter(holds).length > turns.length / 2;
}
