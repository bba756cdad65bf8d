// Recorded human games: JSON Lines of { set, human, other }, with moves as strings of R, P and S.

import { readFileSync } from "node:fs";
import * as v from "valibot";
import type { Exchange } from "../src/bots/bot.ts";
import type { Move } from "../src/core/move.ts";

export interface HumanGame {
  /** Whether the person faced a bot that adapted to them. */
  contested: boolean;
  /** From the bot's side: `other` is the person. */
  rounds: Exchange[];
}

const Moves = v.pipe(v.string(), v.regex(/^[RPS]*$/));
const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ set: v.string(), human: Moves, other: Moves }),
  v.check(
    ({ human, other }) => human.length === other.length,
    "the two sides' moves differ in number",
  ),
);

/** Reads the file named on the command line. */
export function readHumanGames(): HumanGame[] {
  try {
    if (process.argv[2] === undefined) throw new Error("give the path of games.jsonl");
    const lines = readFileSync(process.argv[2], "utf8").split("\n");
    const games = lines.flatMap((line, i) => (line.trim() ? parseGame(line.trim(), i + 1) : []));
    if (games.length === 0) throw new Error("the file holds none");
    return games;
  } catch (error) {
    console.error(`Cannot read the games: ${(error as Error).message}`);
    process.exit(2);
  }
}

function parseGame(line: string, lineNumber: number): HumanGame {
  const parsed = v.safeParse(Line, line);
  if (!parsed.success) throw new Error(`line ${lineNumber}: ${parsed.issues[0].message}`);
  const { set, human, other } = parsed.output;
  return { contested: set === "adaptive-bots", rounds: exchangesOf(other, human) };
}

/** From each side's moves, as a string of R, P and S. */
export function exchangesOf(own: string, other: string): Exchange[] {
  const move = (letter = "") => "RPS".indexOf(letter) as Move;
  return [...own].map((letter, round) => ({ own: move(letter), other: move(other[round]) }));
}
