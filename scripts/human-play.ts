// Recorded human games: JSON Lines of { set, human, other }, with moves as strings of R, P and S.

import { readFileSync } from "node:fs";
import * as v from "valibot";
import type { Round } from "../src/bots/adaptive/history.ts";
import type { Move } from "../src/core/move.ts";

export interface HumanGame {
  /** Whether the person faced a bot that adapted to them. */
  contested: boolean;
  /** From the bot's side: `other` is the person. */
  rounds: Round[];
}

const Moves = v.pipe(v.string(), v.regex(/^[RPS]*$/));
const Line = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ set: v.string(), human: Moves, other: Moves }),
);

/** Reads the file named on the command line. */
export function readHumanGames(): HumanGame[] {
  try {
    if (process.argv[2] === undefined) throw new Error("give the path of games.jsonl");
    const lines = readFileSync(process.argv[2], "utf8")
      .split("\n")
      .map((line) => line.trim());
    return lines.filter(Boolean).map(parseGame);
  } catch (error) {
    console.error(`Cannot read the games: ${(error as Error).message}`);
    process.exit(2);
  }
}

function parseGame(line: string): HumanGame {
  const { set, human, other } = v.parse(Line, line);
  const move = (moves: string, round: number) => "RPS".indexOf(moves.charAt(round)) as Move;
  const rounds = [...human].map((_, round) => ({
    own: move(other, round),
    other: move(human, round),
  }));
  return { contested: set === "adaptive-bots", rounds };
}
