// What the page shows of a sitting, and the player's side of it.

import type { Outcome, PerMove } from "../core/move.ts";
import type { EventOf, GameEvent, Question } from "../games/steps.ts";
import type { Entry } from "../review/record.ts";
import { Coach } from "../session/coach.ts";
import type { Player } from "../session/player.ts";
import { Recorder } from "../session/recorder.ts";
import { Sitting } from "../session/sitting.ts";
import type { Link } from "./link.ts";

export class Scene implements Player {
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
  private readonly sitting: Sitting;

  constructor(
    readonly link: Link,
    save: (entry: Entry) => void,
    private readonly onTurn: () => void,
  ) {
    this.sitting = new Sitting(this, {
      opponent: link.opponent.create,
      seed: link.seed,
      seal: true,
      coach: new Coach(link.opponent.name),
      recorder: new Recorder(link.game.name, link.opponent.name, save),
    });
    void this.playGame();
  }

  /** A move, a guess, or null to finish an open-ended game. */
  answer(text: string | null): void {
    if (this.isOver) return;
    this.news = [];
    this.reply?.(text);
  }

  playAgain(): void {
    if (this.isOver) void this.playGame();
  }

  count(outcome: Outcome): number {
    return this.rounds.filter((round) => round.outcome === outcome).length;
  }

  ask({ expects }: Question): string | Promise<string | null> {
    // Nobody should have to confirm each round, and a restart has a button of its own.
    if (expects === "yes-no") return this.link.game.length === "open" ? "yes" : "no";
    queueMicrotask(this.onTurn);
    return new Promise((resolve) => {
      this.reply = resolve;
    });
  }

  show(event: GameEvent): void {
    switch (event.kind) {
      case "sealed":
        this.sealed = event.sealed;
        return;
      case "opened":
        this.opened = event;
        return;
      case "forecast":
        this.forecast = event.forecast;
        return;
      case "advice":
        return;
      case "guess":
        this.guesses.push(event);
        break;
      case "round":
        this.rounds.push(event);
        this.runningScore.push((this.runningScore.at(-1) ?? 0) + event.outcome);
    }
    this.news.push(event);
  }

  private async playGame(): Promise<void> {
    this.isOver = false;
    this.rounds = [];
    this.guesses = [];
    this.news = [];
    await this.sitting.play(this.link.game.start());
    this.isOver = true;
    this.sealed = undefined;
    this.onTurn();
  }
}
