// What an address asks for: ?opponent=markov&seed=7#five

import { builtIn, findBuiltIn, type ListedBot } from "../bots/index.ts";
import { parseWholeNumber } from "../core/answers.ts";
import { MAX_SEED } from "../core/random.ts";
import { findGame, GAMES, type ListedGame } from "../games/index.ts";

export interface Link {
  game: ListedGame;
  opponent: ListedBot;
  seed: number | undefined;
  /** With a seed, the opening of the link that its games belong to. Each opening starts afresh. */
  visit: string | undefined;
  /** What in the address was not understood, and what was used instead. */
  complaint: string;
}

type Parse<Value> = (text: string) => Value | undefined;

const PARTS = ["opponent", "seed"];
const UNKNOWN_PART = "Part of the link was ignored: it can give only an opponent and a seed.";

/** An address with one part set, in place of any that differs only in its capitals. */
export function withPart(address: string, part: "opponent" | "seed", value: string): URL {
  const changed = new URL(address);
  changed.search = changed.search.toLowerCase();
  changed.searchParams.set(part, value);
  return changed;
}

/** The link to pass on: what was understood of this address, and nothing else. */
export function addressOf({ game, opponent, seed }: Link, page: string): string {
  const address = new URL(`#${game.name}`, page);
  address.search = "";
  if (game.playedWith === "moves") address.searchParams.set("opponent", opponent.name);
  if (seed !== undefined) address.searchParams.set("seed", `${seed}`);
  return address.href;
}

export function parseLink({ hash, search }: URL, visit: string): Link {
  const query = new URLSearchParams(search.toLowerCase());
  const complaints = [...query.keys()].every((key) => PARTS.includes(key)) ? [] : [UNKNOWN_PART];
  function read<Value>(what: string, text: string | null, parse: Parse<Value>, instead: string) {
    const value = text ? parse(text) : undefined;
    if (text && value === undefined)
      complaints.push(`The link's ${what} is not valid, so ${instead}.`);
    return value;
  }
  const game = read("game", hash.slice(1), findGame, `this is ${GAMES[0].title}`) ?? GAMES[0];
  // A number is drawn by no opponent, and one that drew for itself would change a seed's number.
  const opponent =
    game.playedWith === "numbers"
      ? builtIn("random")
      : (read("opponent", query.get("opponent"), findBuiltIn, "you play adaptive") ??
        builtIn("adaptive"));
  const seed = read(
    "seed",
    query.get("seed"),
    (text) => parseWholeNumber(text, 0, MAX_SEED),
    "none is used",
  );
  return {
    game,
    opponent,
    seed,
    visit: seed === undefined ? undefined : visit,
    complaint: complaints.join(" "),
  };
}
