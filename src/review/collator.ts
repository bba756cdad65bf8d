// Files overlap, and lose and reorder lines. This passes each round on once, in its game's order.

import { type Note, type Place, placeText } from "./checks.ts";
import { GAMES_FOLLOWED, Recent } from "./recent.ts";
import type { PlayEntry } from "./record.ts";

/** Rounds that are held back, to be sorted and compared with their copies. */
export const ROUNDS_HELD = 50_000;

interface Game {
  /** The runs of rounds that have been met, in order, and where each began. */
  spans: { from: number; to: number; place: Place }[];
  held: Map<number, { entry: PlayEntry; place: Place }>;
}

interface Listener {
  onRound(entry: PlayEntry): void;
  onMismatch(note: Note): void;
  onWarning(note: Note): void;
}

export class Collator {
  /** Rounds met again, as in two downloads from the page. To count them would invent habits. */
  repeats = 0;
  private readonly games = new Recent<Game>(GAMES_FOLLOWED, (game) => this.close(game));
  /** Those with rounds held, oldest first. */
  private readonly holding = new Set<Game>();
  private held = 0;
  private hasMissedCopy = false;

  constructor(private readonly listener: Listener) {}

  add(entry: PlayEntry, place: Place): void {
    const game = this.games.get(entry.id, () => ({ spans: [], held: new Map() }));
    if (!meet(game, entry.round, place)) {
      this.repeats++;
      this.compare(entry, place, game);
      return;
    }
    game.held.set(entry.round, { entry, place });
    this.holding.add(game);
    if (++this.held <= ROUNDS_HELD) return;
    for (const oldest of this.holding) if (this.held > ROUNDS_HELD / 2) this.release(oldest);
  }

  finish(): void {
    for (const game of this.games.values()) this.close(game);
  }

  private compare(entry: PlayEntry, place: Place, game: Game): void {
    const first = game.held.get(entry.round);
    if (first && contentOf(first.entry) !== contentOf(entry)) {
      const message = `round ${entry.round} of this game does not match its copy at ${placeText(first.place)}`;
      this.listener.onMismatch({ ...place, message });
    } else if (!first && !this.hasMissedCopy) {
      this.hasMissedCopy = true;
      this.listener.onWarning({
        ...place,
        message: "from here on, some rounds are too far from their copies to be compared",
      });
    }
  }

  private release(game: Game): void {
    const rounds = [...game.held.values()].sort((a, b) => a.entry.round - b.entry.round);
    for (const { entry } of rounds) this.listener.onRound(entry);
    this.held -= rounds.length;
    game.held.clear();
    this.holding.delete(game);
  }

  private close(game: Game): void {
    this.release(game);
    let next = 1;
    for (const { from, to, place } of game.spans) {
      const missing =
        from - 1 > next
          ? `rounds ${next} to ${from - 1} of this game are`
          : `round ${next} of this game is`;
      if (from > next) this.listener.onWarning({ ...place, message: `${missing} missing` });
      next = to + 1;
    }
  }
}

/** Notes the round, and returns whether it is new. */
function meet({ spans }: Game, round: number, place: Place): boolean {
  const at = spans.findLastIndex(({ from }) => from <= round);
  const [before, after] = [spans[at], spans[at + 1]];
  if (before && round <= before.to) return false;
  const joinsAfter = after?.from === round + 1;
  const to = joinsAfter ? after.to : round;
  if (joinsAfter) spans.splice(at + 1, 1);
  if (before?.to === round - 1) before.to = to;
  else spans.splice(at + 1, 0, { from: round, to, place });
  return true;
}

/** Parsing has put the fields in one order, and dropped those that it does not know. */
function contentOf(entry: PlayEntry): string {
  return JSON.stringify(entry);
}
