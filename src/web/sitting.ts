// One game against one opponent, played again and again, and what the page shows of it.

import type { Outcome, PerMove } from "../core/move.ts";
import { ask, type Game, type GameEvent, type Question } from "../games/steps.ts";
import type { Entry } from "../review/record.ts";
import { coached } from "../session/coached.ts";
import { type Player, play } from "../session/play.ts";
import { recorded } from "../session/recorded.ts";
import { sealed } from "../session/sealed.ts";
import type { Link } from "./link.ts";

export type EventOf<Kind> = Extract<GameEvent, { kind: Kind }>;

export class Sitting implements Player {
  /** The rounds, or the guesses, of the game in progress. */
  rounds: EventOf<"round">[] = [];
  guesses: EventOf<"guess">[] = [];
  /** What has been said since the player last acted. */
  news: GameEvent[] = [];
  /** Wins minus losses after each round of the whole sitting. */
  readonly runningScore = [0];
  /** What the coach had expected of the last round. */
  forecast: PerMove | undefined;
  /** The seal not yet opened, and the last one that was. */
  sealed: string | undefined;
  opened: EventOf<"opened"> | undefined;
  isOver = false;
  private reply: ((answer: string | null) => void) | undefined;

  constructor(
    readonly link: Link,
    private readonly save: (entry: Entry) => void,
    private readonly onTurn: () => void,
  ) {
    void play(coached(this.games()), this, { seed: link.seed, opponent: link.opponent.create });
  }

  /** A move, a guess, or null to finish an open-ended game. */
  answer(text: string | null): void {
    if (!this.isOver) this.send(text);
  }

  playAgain(): void {
    if (!this.isOver) return;
    this.isOver = false;
    this.rounds = [];
    this.guesses = [];
    this.send("yes");
  }

  count(outcome: Outcome): number {
    return this.rounds.reduce((sum, round) => sum + Number(round.outcome === outcome), 0);
  }

  ask({ expects }: Question): string | Promise<string | null> {
    // Nobody should have to confirm each round: here they go on until the player finishes.
    if (expects === "yes-no" && !this.isOver) return "yes";
    const answer = new Promise<string | null>((resolve) => {
      this.reply = resolve;
    });
    queueMicrotask(this.onTurn);
    return answer;
  }

  show(event: GameEvent): void {
    if (event.kind === "sealed") this.sealed = event.sealed;
    else if (event.kind === "opened") [this.opened, this.sealed] = [event, undefined];
    else if (event.kind === "forecast") this.forecast = event.forecast;
    else this.news.push(event);
    if (event.kind === "guess") this.guesses.push(event);
    if (event.kind === "round") this.addRound(event);
    if (event.kind === "verdict") this.isOver = true;
  }

  private addRound(round: EventOf<"round">): void {
    this.rounds.push(round);
    this.runningScore.push((this.runningScore.at(-1) ?? 0) + round.outcome);
  }

  private send(text: string | null): void {
    this.news = [];
    this.reply?.(text);
  }

  // To the session it is all one game, so the opponent keeps what it has learnt.
  private *games(): Game {
    const { game, opponent } = this.link;
    while (true) {
      yield* recorded(sealed(game.start()), game.name, opponent.name, this.save);
      this.isOver = true;
      this.sealed = undefined;
      yield* ask("yes-no", "Play again?");
    }
  }
}
