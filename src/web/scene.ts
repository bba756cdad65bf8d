// One game as the page shows it, and the player's side of it.

import { LOSS, type PerMove, TIE, WIN } from "../core/move.ts";
import { type Seal, unseal } from "../core/seal.ts";
import type { EventOf, GameEvent, Question } from "../games/steps.ts";
import { type Entry, isPlay, movesOf } from "../review/record.ts";
import { Coach } from "../session/coach.ts";
import type { Player } from "../session/player.ts";
import { Recorder } from "../session/recorder.ts";
import { type Played, replay } from "../session/replay.ts";
import { Sitting } from "../session/sitting.ts";
import { type Kept, keptFor, noteName, secretNote } from "./kept.ts";
import type { Link } from "./link.ts";
import type { Shelf } from "./shelf.ts";

export class Scene implements Player {
  readonly rounds: EventOf<"round">[] = [];
  readonly guesses: EventOf<"guess">[] = [];
  readonly counts = { [WIN]: 0, [TIE]: 0, [LOSS]: 0 };
  /** Wins minus losses after 0, 1, 2… rounds. */
  readonly runningScore = [0];
  /** What has been said about the player's last answer. */
  news: GameEvent[] = [];
  /** What the coach had expected of the last round. */
  forecast: PerMove | undefined;
  /** The seal not yet opened, and the last one that was. */
  sealed: string | undefined;
  opened: Seal | undefined;
  /** How many rounds the opponent was told of. */
  readonly remembered: number;
  isOver = false;
  private extent: number;
  private reply: ((answer: string | null) => void) | undefined;

  constructor(
    readonly link: Link,
    private readonly shelf: Shelf,
    private readonly onTurn: () => void,
  ) {
    const kept = keptFor(link, shelf);
    this.extent = kept.extent;
    this.remembered = kept.past.rounds.length;
    this.sealed = kept.past.seal?.sealed;
    const { sealed, opened } = kept.plays.at(-1) ?? {};
    if (sealed && opened) this.opened = { sealed, opened };
    void this.play(kept);
  }

  /** Whether it still agrees with the shelf, after another tab has changed that. A verdict stays. */
  get isCurrent(): boolean {
    const { extent, plays, past } = keptFor(this.link, this.shelf);
    if (this.isOver) return extent >= this.extent;
    const hasSameSecret =
      this.link.game.playedWith === "moves" || past.seal?.sealed === this.sealed;
    return (
      extent === this.extent &&
      plays.length === this.rounds.length + this.guesses.length &&
      hasSameSecret
    );
  }

  /** A move, a guess, or null to finish an open-ended game. */
  answer(text: string | null): void {
    const { reply } = this;
    if (!reply) return;
    this.reply = undefined;
    this.news = [];
    reply(text);
  }

  /** Tells the player something, in place of the last news. */
  object(text: string): void {
    this.news = [{ kind: "message", text }];
    this.onTurn();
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
        this.news = [];
        break;
      case "round":
        this.rounds.push(event);
        this.counts[event.outcome]++;
        this.runningScore.push(this.counts[WIN] - this.counts[LOSS]);
        this.news = [];
    }
    this.news.push(event);
  }

  private async play(kept: Kept): Promise<void> {
    const { link, shelf } = this;
    const recorder = new Recorder(link.game.name, link.opponent.name, (entry) => this.save(entry));
    if (kept.id) recorder.resume(kept.id, kept.plays.length);
    const { id } = recorder;
    const sitting = new Sitting(this, {
      opponent: link.opponent.create,
      seed: link.seed,
      seal: true,
      coach: new Coach(link.opponent.name),
      recorder,
      past: kept.past,
      onSecret: (seal) => shelf.setNote(noteName(link), secretNote(id, seal)),
    });
    const game = link.game.start();
    const { events, next } = replay(game, playedIn(kept));
    for (const event of events) this.show(event);
    await sitting.play(game, next);

    shelf.setNote(noteName(link), link.game.length === "open" ? id : undefined);
    this.isOver = true;
    this.sealed = undefined;
    this.onTurn();
  }

  private save(entry: Entry): void {
    this.shelf.add({ ...entry, visit: this.link.visit });
    if (isPlay(entry)) this.extent++;
  }
}

function playedIn({ plays, past }: Kept): Played {
  if (!past.seal) return { rounds: plays.filter((play) => "player" in play).map(movesOf) };
  const guesses = plays.filter((play) => "guess" in play).map(({ guess }) => guess);
  return { secret: Number(unseal(past.seal)), guesses };
}
