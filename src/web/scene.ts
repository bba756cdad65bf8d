// One game as the page shows it, and the player's side of it.

import { LOSS, type PerMove, TIE, WIN } from "../core/move.ts";
import { type Seal, unseal } from "../core/seal.ts";
import type { EventOf, GameEvent, Question } from "../games/steps.ts";
import { type Entry, isPlay, movesOf } from "../review/record.ts";
import { Commentator } from "../session/commentator.ts";
import type { Player } from "../session/player.ts";
import { Recorder } from "../session/recorder.ts";
import { type Played, replay } from "../session/replay.ts";
import { Sitting } from "../session/sitting.ts";
import { namingEntry } from "./entry.ts";
import { type Kept, keptFor } from "./kept.ts";
import type { Link } from "./link.ts";
import type { Note } from "./note.ts";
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
  /** The last seal that was opened. */
  opened: Seal | undefined;
  /** Whether that seal held a move that was never played, as the player finished the game first. */
  isOpenedUnplayed = false;
  isOver = false;
  /** Where play stood when the scene was made. */
  readonly kept: Kept;
  private readonly id: string;
  private readonly recorder: Recorder;
  private extent: number;
  /** The seal not yet opened. */
  private hidden: Seal | undefined;
  private lastAnswer = "";
  private reply: ((answer: string | null) => void) | undefined;

  constructor(
    readonly link: Link,
    private readonly shelf: Shelf,
    private readonly onTurn: () => void,
  ) {
    this.kept = keptFor(link, shelf);
    const { id, plays, seal, forecast, extent } = this.kept;
    this.recorder = new Recorder(link.game.name, link.opponent.name, (entry) => this.save(entry));
    if (id) this.recorder.resume(id, plays.length);
    this.id = this.recorder.id;
    this.extent = extent;
    this.forecast = forecast;
    this.hidden = seal;
    const { sealed, opened } = plays.at(-1) ?? {};
    if (sealed && opened) this.opened = { sealed, opened };
    void this.play();
  }

  /** What may be shown of the seal not yet opened. */
  get sealed(): string | undefined {
    return this.hidden?.sealed;
  }

  /** How many rounds the opponent was told of. */
  get remembered(): number {
    return this.kept.past.rounds.length;
  }

  /** Whether it still agrees with the shelf, after another tab has changed that. */
  get isCurrent(): boolean {
    const { id, extent, isOver, seal } = keptFor(this.link, this.shelf);
    const hasSameSeal = isOver || seal === undefined || seal.sealed === this.sealed;
    return id === this.id && extent === this.extent && isOver === this.isOver && hasSameSeal;
  }

  /** Puts the verdict away, so that the next scene at this link is a new game. */
  dismiss(): void {
    this.note("dismissed");
  }

  /** A move, a guess, or null to finish an open-ended game. */
  answer(text: string | null): void {
    const { reply } = this;
    if (!reply) return;
    this.reply = undefined;
    this.news = [];
    this.lastAnswer = text ?? "";
    reply(text);
  }

  /** Tells the player something, in place of the last news. */
  object(text: string): void {
    this.news = [{ kind: "message", text }];
    this.onTurn();
  }

  ask({ expects }: Question): string | Promise<string | null> {
    if (expects === "yes-no") return this.playsOn() ? "yes" : "no";
    queueMicrotask(this.onTurn);
    return new Promise((resolve) => {
      this.reply = resolve;
    });
  }

  show(event: GameEvent): void {
    switch (event.kind) {
      case "sealed":
        // `onSeal` is given the whole seal.
        return;
      case "message":
        this.news.push({ ...event, text: namingEntry(event.text, this.lastAnswer) });
        return;
      case "opened":
        this.opened = { sealed: event.sealed, opened: event.opened };
        this.hidden = undefined;
        return;
      case "forecast":
        this.forecast = event.forecast;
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

  /** Nobody should have to confirm each round, and a restart has a button of its own. */
  private playsOn(): boolean {
    if (this.link.game.length !== "open") return false;
    // As after Finish game, the verdict stands without the last round's news.
    if (this.kept.isOver) this.news = [];
    return !this.kept.isOver;
  }

  private async play(): Promise<void> {
    const { link, kept } = this;
    const sitting = new Sitting(this, {
      opponent: link.opponent.create,
      seed: link.seed,
      seal: true,
      coach: new Commentator(),
      recorder: kept.isOver ? undefined : this.recorder,
      past: kept.past,
      onSeal: (seal, expected) => {
        this.hidden = seal;
        this.note("playing", seal, expected);
      },
    });
    const game = link.game.start();
    const { events, next } = replay(game, playedIn(kept, link));
    for (const event of events) this.show(event);
    await sitting.play(game, next);
    this.finish();
  }

  private finish(): void {
    // Every seal that was shown is opened, even if the game ended before its move was played.
    this.isOpenedUnplayed = this.hidden !== undefined;
    this.opened = this.hidden ?? this.opened;
    this.hidden = undefined;
    // No round holds such a seal, and guesses cannot be replayed without their number's.
    const needsSeal = this.isOpenedUnplayed || this.guesses.length > 0;
    if (!this.kept.isOver) this.note("finished", needsSeal ? this.opened : undefined);
    this.isOver = true;
    this.onTurn();
  }

  private note(stage: Note["stage"], seal?: Seal, expected?: PerMove): void {
    const { id, rounds, forecast } = this;
    this.shelf.setNote(this.link, { id, stage, rounds: rounds.length, seal, forecast, expected });
  }

  private save(entry: Entry): void {
    this.shelf.add({ ...entry, visit: this.link.visit });
    if (isPlay(entry)) this.extent++;
  }
}

function playedIn({ plays, past: { numberSeal } }: Kept, { game: { length } }: Link): Played {
  if (numberSeal) {
    const guesses = plays.filter((play) => "guess" in play).map(({ guess }) => guess);
    return { secret: Number(unseal(numberSeal)), guesses };
  }
  const rounds = plays.filter((play) => "player" in play).map(movesOf);
  // Two tabs can both save a final round, and one too many would restart the game.
  return { rounds: typeof length === "number" ? rounds.slice(0, length) : rounds };
}
