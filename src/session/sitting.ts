// The one way to play: a game joined to its player, its opponent, seals, coach and record.

import type { Opponent } from "../bots/bot.ts";
import { randomBot } from "../bots/random.ts";
import { parseMove } from "../core/answers.ts";
import { MOVE_NAMES, type Move, type PerMove, type Round } from "../core/move.ts";
import { createRandom, type Random } from "../core/random.ts";
import { type Seal, seal, unseal } from "../core/seal.ts";
import type { Ending, EventOf, Game, Step } from "../games/steps.ts";
import type { Commentator } from "./commentator.ts";
import type { Player, PlayOptions } from "./player.ts";
import type { Recorder } from "./recorder.ts";

export interface Setup extends PlayOptions {
  seal?: boolean | undefined;
  coach?: Commentator | undefined;
  recorder?: Recorder | undefined;
  past?: Past;
  /** Is given each seal when it is made, to keep until the game is taken up again. */
  onSeal?(seal: Seal, expected: PerMove | undefined): void;
}

/** What went before, for a sitting that is taken up again. Under a seed, it goes on as if unbroken. */
export interface Past {
  /** The opponent and the coach are told of these. */
  rounds: Round[];
  /** How many numbers were drawn for earlier games. */
  numbers: number;
  /** A number or a move that was sealed, and is still to be opened. */
  numberSeal?: Seal | undefined;
  moveSeal?: Seal | undefined;
  /** What the opponent expected of the player when it sealed that move. */
  expected?: PerMove | undefined;
}

/** Any number of games against one opponent, which keeps what it learns from one to the next. */
export class Sitting {
  private readonly random: Random;
  private readonly opponent: Opponent & { forecast?(): PerMove };
  private moveSeal: Seal | undefined;
  private numberSeal: Seal | undefined;
  private numbersToSkip: number;
  /** The reason for a move sealed before this sitting, which later lessons must not replace. */
  private expected: PerMove | undefined;

  constructor(
    private readonly player: Player,
    private readonly setup: Setup,
  ) {
    this.random = createRandom(setup.seed);
    this.opponent = (setup.opponent ?? randomBot)(this.random, 0);
    this.moveSeal = setup.past?.moveSeal;
    this.numberSeal = setup.past?.numberSeal;
    this.numbersToSkip = setup.past?.numbers ?? 0;
    for (const round of setup.past?.rounds ?? []) {
      // It chooses again, so that its random draws are used up as they were.
      void this.opponent.move();
      this.learnFrom(round);
    }
    // Its remark may be about another game.
    setup.coach?.takeRemark();
    this.expected = setup.past?.expected;
  }

  /** Plays a game to its end. `next` is where it stands, if `replay` has already advanced it. */
  async play(game: Game, next = game.next()): Promise<Ending> {
    while (!next.done) {
      const reply = this.replyTo(next.value);
      // Most steps need no waiting, and to await them all would double the time of a round.
      next = game.next(typeof reply === "object" ? await reply : reply);
    }
    this.openNumber();
    this.hearCoach();
    for (const event of this.setup.coach?.advice() ?? []) this.player.show(event);
    if (next.value === "stopped")
      this.player.show({ kind: "message", text: "Game stopped early." });
    return next.value;
  }

  /** The player leaves in mid-game, and is still owed the opening of a sealed number. */
  interrupt(): void {
    this.openNumber();
  }

  private replyTo(step: Step): unknown {
    switch (step.kind) {
      case "question":
        this.hearCoach();
        return this.player.ask(step);
      case "draw-move":
        this.hearCoach();
        return this.drawMove();
      case "draw-number":
        return this.drawNumber(step.min, step.max);
      case "round":
        return this.finishRound(step);
      case "guess":
        this.setup.recorder?.addGuess(step);
        return this.player.show(step);
      case "game-over":
        this.moveSeal = undefined;
        this.openNumber();
        return this.setup.recorder?.endGame();
      default:
        return this.player.show(step);
    }
  }

  private async drawMove(): Promise<Move> {
    const move = await this.opponent.move();
    // A seal that has been shown binds the computer, whatever it has learnt since.
    const promised = this.moveSeal && parseMove(unseal(this.moveSeal) ?? "");
    if (promised !== undefined) return promised;
    this.expected = undefined;
    this.moveSeal = this.seal(MOVE_NAMES[move]);
    return move;
  }

  private drawNumber(min: number, max: number): number {
    const draw = () => min + this.random.nextInt(max - min + 1);
    for (; this.numbersToSkip > 0; this.numbersToSkip--) draw();
    const number = draw();
    this.numberSeal = this.seal(`${number}`);
    return number;
  }

  private finishRound(round: EventOf<"round">): unknown {
    this.setup.recorder?.addRound(round, this.moveSeal);
    this.learnFrom(round);
    if (this.moveSeal) this.open(this.moveSeal);
    this.moveSeal = undefined;
    return this.player.show(round);
  }

  private learnFrom(round: Round): void {
    this.setup.coach?.watch(round, this.expected ?? this.opponent.forecast?.());
    this.opponent.observe(round.computer, round.player);
  }

  private seal(secret: string): Seal | undefined {
    if (!this.setup.seal) return undefined;
    const { sealed, opened } = seal(secret);
    this.player.show({ kind: "sealed", text: `Sealed: ${sealed}`, sealed });
    this.setup.onSeal?.({ sealed, opened }, this.opponent.forecast?.());
    return { sealed, opened };
  }

  private open({ sealed, opened }: Seal): void {
    this.player.show({ kind: "opened", text: `Opened: ${opened}`, sealed, opened });
  }

  private openNumber(): void {
    const { numberSeal } = this;
    if (!numberSeal) return;
    this.numberSeal = undefined;
    this.setup.recorder?.addOpenedNumber(numberSeal);
    this.open(numberSeal);
  }

  /** The coach waits until the game has had its say about a round. */
  private hearCoach(): void {
    const remark = this.setup.coach?.takeRemark();
    if (remark) this.player.show(remark);
  }
}
