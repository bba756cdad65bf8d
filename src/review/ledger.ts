import { Habits } from "./coach/habits.ts";
import { GAMES_FOLLOWED, Recent } from "./recent.ts";
import { type MoveEntry, movesOf, type PlayEntry } from "./record.ts";
import { type Progress, Totals } from "./totals.ts";

/** The forecast is slow, so it reads at least this many of the latest rounds, and under twice as many. */
export const ROUNDS_FORECAST = 5000;

/** Totals and habits over any number of rounds. It takes each on trust: once, and in its order. */
export class Ledger {
  readonly totals = new Totals();
  /** The first round that the forecast has read. */
  forecastFrom = 1;
  private readonly coach = new Habits();
  /** Held back until it is known whether they are among the latest. */
  private readonly waiting: Parameters<Habits["observe"]>[] = [];
  private readonly games = new Recent<Progress & { last?: MoveEntry }>(GAMES_FOLLOWED);
  private latest: MoveEntry | undefined;

  get habits(): Habits {
    for (const round of this.waiting.splice(0)) this.coach.observe(...round);
    return this.coach;
  }

  add(entry: PlayEntry): void {
    const game = this.games.get(entry.id, () => ({ rounds: 0, lead: 0, result: undefined }));
    this.totals.add(entry, game);
    if (!("player" in entry)) return;
    const last = this.roundBefore(entry, game.last);
    this.waiting.push([movesOf(entry), last && movesOf(last), entry.opponent]);
    game.last = entry;
    this.latest = entry;
    if (this.waiting.length < 2 * ROUNDS_FORECAST) return;
    for (const round of this.waiting.splice(0, ROUNDS_FORECAST)) this.coach.skim(...round);
    this.forecastFrom += ROUNDS_FORECAST;
  }

  /** A game that follows one of its kind, against the same opponent, goes on with that sitting. */
  private roundBefore(entry: MoveEntry, lastOfGame: MoveEntry | undefined): MoveEntry | undefined {
    if (entry.round > 1) return lastOfGame?.round === entry.round - 1 ? lastOfGame : undefined;
    const { latest } = this;
    return latest?.game === entry.game && latest.opponent === entry.opponent ? latest : undefined;
  }
}
