// From the address and the shelf to where play stands.

import type { PerMove } from "../core/move.ts";
import { type Seal, unseal } from "../core/seal.ts";
import { type MoveEntry, movesOf, type PlayEntry } from "../review/record.ts";
import { hasResult } from "../review/totals.ts";
import type { Past } from "../session/sitting.ts";
import type { Link } from "./link.ts";
import type { Note } from "./note.ts";
import type { Shelf } from "./shelf.ts";

/** Enough to know a person by, and quick to go through again at each visit. */
const ROUNDS_REMEMBERED = 200;

interface KeptGame {
  /** Absent for a game that has not begun. */
  id?: string;
  plays: PlayEntry[];
  isOver: boolean;
  /** Of the secret number, or of a move that is still to be played. */
  seal?: Seal | undefined;
  /** Of the last round, and of the one that is sealed. */
  forecast?: PerMove | undefined;
  expected?: PerMove | undefined;
}

export interface Kept extends KeptGame {
  /** Its place among the games at this link, from 1. */
  ordinal: number;
  past: Past;
  /** How many rounds on the shelf bear on all this. */
  extent: number;
}

const NEW_GAME: KeptGame = { plays: [], isOver: false };

export function keptFor(link: Link, shelf: Shelf): Kept {
  const { game, opponent, visit } = link;
  const isTheirs = (play: PlayEntry): play is MoveEntry =>
    "opponent" in play && play.opponent === opponent.name;
  const alike = shelf.plays.filter(
    (play) =>
      play.game === game.name && play.visit === visit && ("guess" in play || isTheirs(play)),
  );
  const current = currentGame(link, alike, shelf.note(link));
  const earlier = new Set(alike.map(({ id }) => id).filter((id) => id !== current.id)).size;
  const kept = { ...current, ordinal: earlier + 1 };

  if (game.playedWith === "numbers") {
    const past = { rounds: [], numbers: earlier, numberSeal: current.seal };
    return { ...kept, past, extent: alike.length };
  }
  const known = (visit === undefined ? shelf.plays : alike).filter(isTheirs);
  const rounds = known.slice(visit === undefined ? -ROUNDS_REMEMBERED : 0).map(movesOf);
  const past = { rounds, numbers: 0, moveSeal: current.seal, expected: current.expected };
  return { ...kept, past, extent: known.length };
}

function currentGame(link: Link, alike: PlayEntry[], note: Note | undefined): KeptGame {
  // A game has a note before it has a round.
  const id = note?.stage === "playing" ? note.id : alike.at(-1)?.id;
  if (id === undefined) return NEW_GAME;
  const own: Note = note?.id === id ? note : { id, stage: "playing" };
  if (own.stage === "dismissed") return NEW_GAME;
  const plays = alike.filter((play) => play.id === id);
  const seal = own.seal && unseal(own.seal) !== undefined ? own.seal : undefined;
  const { name, playedWith, length } = link.game;
  const isOver = length === "open" ? own.stage === "finished" : hasResult(name, plays);

  // Guesses cannot be replayed without their number, nor rounds with a line missing.
  if (playedWith === "numbers") return seal ? { id, plays, isOver, seal } : NEW_GAME;
  if (plays.some((play, i) => play.round !== i + 1)) return NEW_GAME;
  if (own.rounds !== plays.length) return { id, plays, isOver };
  return { id, plays, isOver, seal, forecast: own.forecast, expected: own.expected };
}
