/** About as many of the shortest games as a browser has room to keep. */
const GAMES_FOLLOWED = 10_000;

/** What is known of each game, by its id. The oldest are forgotten, so that memory stays flat. */
export class RecentGames<Known> {
  private readonly games = new Map<string, Known>();
  // One iterator for good: a new one would step over every deleted entry again.
  private readonly oldest = this.games.keys();

  constructor(private readonly begin: () => Known) {}

  get(id: string): Known {
    const game = this.games.get(id) ?? this.begin();
    this.games.set(id, game);
    if (this.games.size > GAMES_FOLLOWED) this.games.delete(this.oldest.next().value as string);
    return game;
  }
}
