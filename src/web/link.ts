// What a link asks for: ?opponent=markov&seed=7#five

import { builtIn, findBuiltIn, type ListedBot } from "../bots/index.ts";
import { parseWholeNumber } from "../core/answers.ts";
import { MAX_SEED } from "../core/random.ts";
import { findGame, GAMES, type ListedGame } from "../games/index.ts";

export interface Link {
  game: ListedGame;
  opponent: ListedBot;
  seed: number | undefined;
  /** What in the link was not understood. */
  complaint: string;
}

export function parseLink({ hash, searchParams: query }: URL): Link {
  const complaints: string[] = [];
  function read<Value>(what: string, text: string | null, parse: Parse<Value>) {
    const value = text ? parse(text) : undefined;
    if (text && value === undefined) complaints.push(`The link's ${what} is not valid.`);
    return value;
  }
  return {
    game: read("game", hash.slice(1), findGame) ?? GAMES[0],
    opponent: read("opponent", query.get("opponent"), findBuiltIn) ?? builtIn("adaptive"),
    seed: read("seed", query.get("seed"), (text) => parseWholeNumber(text, 0, MAX_SEED)),
    complaint: complaints.join(" "),
  };
}

type Parse<Value> = (text: string) => Value | undefined;
