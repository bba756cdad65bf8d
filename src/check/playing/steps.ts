// Makes one round or one guess turn out as a scenario wants.

import { compareOutcome, type Move } from "../../core/move.ts";
import type { Range } from "../../games/guess.ts";
import { playFor } from "../assignment/rules.ts";
import type { Play } from "../assignment/scenario.ts";
import { clausesAt } from "../reading/hints.ts";
import type { Turn } from "../reading/turn.ts";
import type { Side } from "../reading/votes.ts";
import { bisect, type Guess } from "./bisect.ts";
import type { Game } from "./find-game.ts";
import type { GuessGame } from "./guess-game.ts";
import type { MoveGame } from "./move-game.ts";

/** Every program's wrong guesses miss by the same amounts, since a reply may depend on that. */
const DISTANCES = [7, 3, 1, 9, 5, 4, 2, 6, 8];
/** A narrower range has too few numbers that leave room for those. */
const WIDE_RANGE = 40;

/** What was typed and drawn, which differs from one program to the next. */
export interface Drawn {
  player?: Move;
  computer?: Move;
  guess?: number;
  secret?: number | undefined;
  /** The hint that the guess got, if it was untrue. */
  said?: Side | undefined;
  /** No key could be seen to give the result that was wanted. */
  isOffCourse?: boolean;
}

const OFF_COURSE: Drawn = { isOffCourse: true };

export interface Made {
  /** How it did turn out, which is as wanted unless the program cannot be seeded. */
  play: Play;
  turn: Turn;
  drawn: Drawn;
  /** The game ended here, though the program may have begun another. */
  endsGame: boolean;
}

/** Gives nothing if this run's draws do not allow it. One serves for one run. */
export type Steer = (at: Turn, wanted: Play) => Promise<Made | undefined>;

export function steering(game: Game, range: Range | undefined, firstMove: number): Steer {
  return game.kind === "moves"
    ? roundSteering(game, firstMove)
    : guessSteering(game, range ?? game.range);
}

/** Where no key gives the result that is wanted, any round will do. */
export function orAnyRound(steer: Steer, game: MoveGame): Steer {
  return async (at, wanted) => {
    const made = await steer(at, wanted);
    if (made)
      return { ...made, play: wanted, drawn: made.play === wanted ? made.drawn : OFF_COURSE };
    const { turn } = await game.round(at, game.playable[0] as Move);
    return { play: wanted, turn, drawn: OFF_COURSE, endsGame: false };
  };
}

function roundSteering(game: MoveGame, firstMove: number): Steer {
  let count = firstMove;
  return async (at, wanted) => {
    const { playable, table } = game;
    count++;
    for (let tried = 0; tried < (game.player.isSeeded ? playable.length : 1); tried++) {
      const round = await game.round(at, playable[(count + tried) % playable.length] as Move);
      const { player, computer, turn } = round;
      if (computer === undefined || table.misjudges({ player, computer })) continue;
      const made = {
        play: playFor(compareOutcome(computer, player)),
        turn,
        drawn: { player, computer },
        endsGame: false,
      };
      if (made.play === wanted || !game.player.isSeeded) return made;
    }
    return undefined;
  };
}

function guessSteering(game: GuessGame, due: Range): Steer {
  let guesses: Guess[] = [];
  let range = due;
  let secret: number | undefined;
  return async (at, wanted) => {
    if (guesses.at(-1)?.isLast && at !== guesses.at(-1)?.turn) guesses = [];
    const { isSeeded } = game.player;
    if (guesses.length === 0) range = game.allowedAt(at, due);
    if (guesses.length === 0 && isSeeded) secret = await game.secretAt(at, range);
    const number = isSeeded ? aim(wanted, secret, guesses, range) : bisect(guesses, range, true);
    if (number === undefined) return undefined;
    const guess = await game.guess(at, number, range);
    guesses.push(guess);
    const play = isSeeded ? wanted : guess.side;
    const isAfterBadInput = guesses.some(
      ({ turn }, i) => i > 0 && turn.previous !== guesses[i - 1]?.turn,
    );
    if (!play || (guess.side && guess.side !== play && !isAfterBadInput)) return undefined;
    const hint = game.hints.votes(clausesAt(guess.turn)).find(({ isPlain }) => isPlain)?.for;
    const said = [guess.side, guess.side === "correct" ? undefined : hint].find(
      (side) => side && side !== play,
    );
    const endsGame = guess.isLast && !(await goesOn(game, guess, secret));
    return { play, turn: guess.turn, drawn: { guess: number, secret, said }, endsGame };
  };
}

/** Endings were learnt on one level, and what ends a game there may come in the middle of another. */
async function goesOn(game: GuessGame, { turn, side }: Guess, secret: number | undefined) {
  if (secret === undefined || side === "correct") return false;
  return (await game.questions.stateAt(turn)) === "playing" && game.isWonAt(turn, secret);
}

function aim(wanted: Play, secret: number | undefined, earlier: Guess[], { min, max }: Range) {
  if (secret === undefined || secret < min || secret > max) return undefined;
  if (wanted === "correct") return secret;
  const [sign, room] = wanted === "high" ? [1, max - secret] : [-1, secret - min];
  const used = earlier.filter(({ guess }) => (guess - secret) * sign > 0).length;
  const distance = DISTANCES[used] ?? used + 1;
  // The ends are left alone, since some programs refuse them.
  if (max - min >= WIDE_RANGE) return distance < room ? secret + sign * distance : undefined;
  const hasRoom = room >= Math.min(used + 1, Math.floor((max - min) / 2));
  return hasRoom && room > 0 ? secret + sign * (room - (used % room)) : undefined;
}
