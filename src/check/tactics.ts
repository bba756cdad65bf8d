// What to type. A tactic answers whatever the program asks; whether it should have asked is judged later.

import { MOVE_NAMES, MOVES, type Move, TIE } from "../core/move.ts";
import type { Random } from "../core/random.ts";
import { rangeLeft } from "../games/guess.ts";
import type { ListedGame } from "../games/index.ts";
import { isHeeded } from "./checks/input.ts";
import type { Wording } from "./reading/wording.ts";
import type { Answer, Tactic, Turn } from "./running/runner.ts";

export type Kind = "move" | "yes" | "no";

export interface Plan {
  /** Typed first, one at each prompt for a move or a guess. They are taken off as they are used. */
  errands?: Answer[];
  /** The kinds of answer to type in the other case than the wording's. */
  otherCase: Kind[];
  wantsMore(turns: Turn[]): boolean;
}

/** A program that goes on for this many answers more than we wanted is left. */
const OVERRUN = 60;
/** So is one that ignores this many in a row. */
const UNHEEDED = 6;
/** A tie is answered with the same move up to so often, which shows a computer that kept its own. */
const TIES_PRESSED = 25;

export class Tactics {
  constructor(
    private readonly game: ListedGame,
    private readonly wording: Wording,
    private readonly random: Random,
  ) {}

  following({ errands = [], otherCase, wantsMore }: Plan): Tactic {
    const key = (kind: "yes" | "no") => ({ kind, text: this.key(kind, otherCase.includes(kind)) });
    const stopsByKey = this.game.length === "open" && !this.wording.has("again");
    let overrun = 0;
    return (turns, last) => {
      const isWanted = errands.length > 0 || wantsMore(turns);
      if (!isWanted) overrun++;
      if (last.answer.kind === "no" || overrun > OVERRUN || isIgnoring(turns)) return undefined;
      if (last.said.prompt?.asks === "again") return key(isWanted ? "yes" : "no");
      if (stopsByKey && !isWanted) return key("no");
      if (errands.length > 0) return errands.shift();
      if (this.game.playedWith === "numbers") return this.nextGuess(turns);
      return this.move(this.nextMove(turns), otherCase.includes("move"));
    };
  }

  move(move: Move, inOtherCase: boolean): Answer {
    return { kind: "move", move, text: this.key(MOVE_NAMES[move], inOtherCase) };
  }

  /** Every bad answer in a row, and then each key in each case, straight after a bad answer. */
  badErrands(): Answer[] {
    const bad = this.wording.badKeys.map((text): Answer => ({ kind: "bad", text }));
    if (this.game.playedWith === "numbers" || bad.length === 0) return bad;
    const valid = [false, true].flatMap((inOtherCase) =>
      MOVES.map((move) => this.move(move, inOtherCase)),
    );
    return [...bad.slice(1), ...valid.flatMap((answer) => [bad[0] as Answer, answer])];
  }

  private key(name: string, inOtherCase: boolean): string {
    const key = this.wording.text(`${name}-key`);
    if (!inOtherCase) return key;
    return key === key.toUpperCase() ? key.toLowerCase() : key.toUpperCase();
  }

  private nextMove(turns: Turn[]): Move {
    const { answer, said } = turns.at(-1) as Turn;
    const isReplay = this.game.length === undefined && said.outcomes[0] === TIE;
    if (isReplay && answer.kind === "move" && turns.length < TIES_PRESSED) return answer.move;
    return this.random.nextInt(3) as Move;
  }

  /** Halves what the hints have left, or gives up if they have left nothing. */
  private nextGuess(turns: Turn[]): Answer | undefined {
    const start = turns.findLastIndex(
      ({ answer }) => answer.kind === "start" || answer.kind === "yes",
    );
    const hints = turns
      .slice(start)
      .flatMap(({ answer, said: { hint } }) =>
        answer.kind === "guess" && hint ? { guess: answer.guess, hint } : [],
      );
    const { min, max } = rangeLeft(this.wording.range, hints);
    const isOver = min > max || hints.at(-1)?.hint === "correct";
    return isOver ? undefined : guessing(Math.floor((min + max) / 2));
  }
}

export function guessing(guess: number): Answer {
  return { kind: "guess", guess, text: `${guess}` };
}

function isIgnoring(turns: Turn[]): boolean {
  const isIgnored = (turn: Turn) => turn.answer.kind !== "bad" && !isHeeded(turn);
  return turns.length > UNHEEDED && turns.slice(-UNHEEDED).every(isIgnored);
}
