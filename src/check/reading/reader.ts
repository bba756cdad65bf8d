// From turns to facts. Each reply is read beside all the others: what a program says in every round
// is no result, and what its words leave out, the game's structure may supply.

import { groupBy } from "../../core/groups.ts";
import type { Line } from "./lexicon.ts";
import { clausesOf, moveNamedFor, onlyOne, saidIn } from "./said.ts";
import { inferComputer, inferLastOutcome, inferOutcomes, inferRightGuess } from "./structure.ts";
import {
  isHeeded,
  isPlay,
  isWhole,
  type ReadRun,
  type ReadTurn,
  type Run,
  type Turn,
} from "./turn.ts";

/** Learns from the plain runs how a program speaks, and reads them and the probes in that way. */
export function readRuns(plain: Run[], probes: Run[] = []): Record<"plain" | "probes", ReadRun[]> {
  const opening = plain[0]?.[0]?.lines ?? [];
  const isSample = (turn: Turn) => isPlay(turn) && isWhole(turn);
  const replies = plain.flat().filter(isSample);
  const stock = stockIn(replies.map((turn) => replyOf(turn, opening)));
  const readRun = (run: Run) => run.map((turn) => readTurn(turn, opening, stock));
  const read = { plain: plain.map(readRun), probes: probes.map(readRun) };

  const sample = read.plain.flat().filter(isSample);
  const rounds = sample.filter(({ answer }) => answer.kind === "move");
  const all = [...read.plain, ...read.probes].flat();
  inferOutcomes(rounds, all);
  inferComputer(rounds, all);
  inferLastOutcome(rounds, all);
  inferRightGuess(read.plain, all);
  noteUnread(sample, opening, all);
  noteRefusals(read.plain.flat(), all);
  noteNext(all);
  return read;
}

function readTurn(turn: Turn, opening: Line[], stock: Set<string>): ReadTurn {
  const said = saidIn(turn, replyOf(turn, opening), stock);
  // A program that gives its move away before it asks has named the next round's in this reply.
  if (isPlay(turn) && moveNamedFor("computer", opening) !== undefined) {
    const prompt = turn.previous?.lines.slice(-opening.length) ?? [];
    said.computer = moveNamedFor("computer", prompt);
  }
  return { ...turn, said };
}

/** Its lines, less those that end the opening too, which only ask for the next answer. */
function replyOf({ answer, lines, stop }: Turn, opening: Line[]): Line[] {
  if (answer.kind === "start") return [];
  if (stop !== "waiting") return lines;
  const isOwn = (line: Line, i: number) => line.shape !== opening.at(i - lines.length)?.shape;
  return lines.slice(0, lines.findLastIndex(isOwn) + 1);
}

/** The shapes of the clauses that come whatever is played, such as a taunt. */
function stockIn(replies: Line[][]): Set<string> {
  const clauses = replies.map(clausesOf);
  const isInAll = (shape: string) => clauses.every((each) => each.some((c) => c.shape === shape));
  const stock = (clauses[0] ?? []).filter(({ shape }) => isInAll(shape));
  const shapes = new Set(stock.map(({ shape }) => shape));
  const results = clauses.flat().filter((c) => (c.claim ?? c.clue ?? c.victor) !== undefined);
  if (results.some(({ shape }) => !shapes.has(shape))) return shapes;
  // A program that always gives the same result has still given one.
  for (const { shape, claim, clue } of stock) if (claim?.isSure || clue) shapes.delete(shape);
  return shapes;
}

/** A line that meant nothing to us may be a result, unless it comes with different results. */
function noteUnread(sample: ReadTurn[], opening: Line[], all: ReadTurn[]): void {
  const printed = sample.flatMap(({ lines, said }) => {
    const result = said.claims[0]?.outcome ?? said.clue?.hint;
    return result === undefined ? [] : lines.map(({ shape }) => ({ shape, result }));
  });
  const neutral = new Set(opening.map(({ shape }) => shape));
  for (const [shape, uses] of groupBy(printed, (each) => each.shape)) {
    if (uses.some(({ result }) => result !== uses[0]?.result)) neutral.add(shape);
  }
  const isUnread = ({ shape, exact, clauses }: Line) =>
    !neutral.has(shape) &&
    exact.every(({ text }) => text.includes("{any}")) &&
    !clauses.some(({ claim, clue, isComplaint }) => claim || clue || isComplaint);
  for (const { lines, said, prompt } of all) {
    said.unread = lines.slice(0, prompt?.isClear ? -1 : undefined).findLast(isUnread)?.text;
  }
}

/** "Too high! The most is 100." is no hint: a reply to bad input that is not the usual refuses it. */
function noteRefusals(plain: ReadTurn[], all: ReadTurn[]): void {
  const usual = new Set(plain.flatMap(({ lines }) => lines.map(({ shape }) => shape)));
  const isRound = ({ clauses }: Line) =>
    clauses.some(({ claim }) => claim) &&
    onlyOne(clauses.flatMap(({ moves }) => moves)) !== undefined;
  for (const { lines, said } of all.filter(({ answer }) => answer.kind === "bad")) {
    const isPlayed = said.computer !== undefined || lines.some(isRound);
    said.complains ||= !isPlayed && lines.some(({ shape }) => !usual.has(shape));
  }
}

/** A prompt that is only taken for a move's is beyond doubt once a move was heeded at it. */
function noteNext(all: ReadTurn[]): void {
  const heeded = new Set(all.filter(isHeeded).map(({ previous }) => previous?.prompt?.id));
  for (const { prompt, said } of all) {
    if (prompt?.kind === "again") said.next = "again";
    if (prompt?.kind === "move" && heeded.has(prompt.id)) said.next = "move";
    // In mid-game, "the last digit of the number is 7" does not give the number away.
    if (said.next === "move" && said.clue?.hint !== "correct") said.secret = undefined;
  }
}
