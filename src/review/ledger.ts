import type { Round } from "../core/move.ts";
import { Habits } from "./habits.ts";
import { RecentGames } from "./recent-games.ts";
import { type Entry, type GuessEntry, type MoveEntry, movesOf } from "./record.ts";
import { Totals } from "./totals.ts";

interface Progress {
  /** Every round from the first to this one has been counted. */
  countedTo: number;
  latest: number;
  last?: Round;
}

/** Totals and habits over any number of rounds. It takes each round on trust. */
export class Ledger {
  readonly totals = new Totals();
  readonly habits = new Habits();
  /** Rounds met again, as in two downloads from the page. To count them would invent habits. */
  repeats = 0;
  private readonly games = new RecentGames<Progress>(() => ({ countedTo: 0, latest: 0 }));

  add(entry: Entry): void {
    if (!("player" in entry || "guess" in entry)) return;
    const game = this.games.get(entry.id);
    if (entry.round >= 1 && entry.round <= game.countedTo) this.repeats++;
    else this.count(entry, game);
  }

  private count(entry: MoveEntry | GuessEntry, game: Progress): void {
    this.totals.add(entry);
    if ("player" in entry) {
      const round = movesOf(entry);
      // Across a torn line, the last round seen is not the one that the player reacted to.
      this.habits.observe(round.player, entry.round === game.latest + 1 ? game.last : undefined);
      game.last = round;
    }
    game.latest = entry.round;
    if (entry.round === game.countedTo + 1) game.countedTo++;
  }
}
