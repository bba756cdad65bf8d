// From the address and the shelf to where play stands.

import { type Seal, unseal } from "../core/seal.ts";
import { type MoveEntry, movesOf, type PlayEntry } from "../review/record.ts";
import { hasResult } from "../review/totals.ts";
import type { Past } from "../session/sitting.ts";
import type { Link } from "./link.ts";
import type { Shelf } from "./shelf.ts";

/** Enough to know a person by, and quick to go through again at each visit. */
const ROUNDS_REMEMBERED = 200;

export interface Kept {
  /** The game in progress, if there is one. */
  id: string | undefined;
  plays: PlayEntry[];
  /** What the opponent knows, and the secret number if one has been drawn. */
  past: Past;
  /** How many rounds on the shelf bear on all this. */
  extent: number;
}

/** For a guessing game the note holds its id and its seal; for others, the id of the last one finished. */
export function noteName({ game, opponent, visit = "" }: Link): string {
  return `${game.name}:${opponent.name}:${visit}`;
}

export function secretNote(id: string, { sealed, opened }: Seal): string {
  return `${id} ${sealed} ${opened}`;
}

export function keptFor(link: Link, shelf: Shelf): Kept {
  const { game, opponent, visit } = link;
  const isTheirs = (play: PlayEntry): play is MoveEntry =>
    "opponent" in play && play.opponent === opponent.name;
  const alike = shelf.plays.filter(
    (play) =>
      play.game === game.name && play.visit === visit && ("guess" in play || isTheirs(play)),
  );
  const playsOf = (id: string | undefined) => alike.filter((play) => play.id === id);
  const [noted, sealed = "", opened = ""] = shelf.note(noteName(link))?.split(" ") ?? [];

  if (game.playedWith === "numbers") {
    const seal = unseal({ sealed, opened }) === undefined ? undefined : { sealed, opened };
    const id = seal && noted;
    const numbers = new Set(alike.map((play) => play.id)).size;
    return { id, plays: playsOf(id), past: { rounds: [], numbers, seal }, extent: alike.length };
  }

  const latest = alike.at(-1)?.id;
  const plays = playsOf(latest);
  // A game with a line missing cannot be replayed.
  const isWhole = plays.every((play, i) => play.round === i + 1);
  const goesOn =
    isWhole && latest !== noted && (game.length === "open" || !hasResult(game.name, plays));
  const known = (visit === undefined ? shelf.plays : alike).filter(isTheirs);
  const rounds = known.slice(visit === undefined ? -ROUNDS_REMEMBERED : 0).map(movesOf);
  return {
    id: goesOn ? latest : undefined,
    plays: goesOn ? plays : [],
    past: { rounds, numbers: 0 },
    extent: known.length,
  };
}
