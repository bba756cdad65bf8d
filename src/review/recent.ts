/** About as many of the shortest games as a browser has room to keep. */
export const GAMES_FOLLOWED = 10_000;

/** What is known, by key. The oldest is forgotten, so that memory stays flat. */
export class Recent<Known> {
  private readonly known = new Map<string, Known>();
  // One iterator for good: a new one would step over every deleted entry again.
  private readonly oldest = this.known.entries();

  constructor(
    private readonly limit: number,
    private readonly onForget: (known: Known) => void = () => {},
  ) {}

  /** What is known under this key, which is what `begin` returns if nothing is. */
  get(key: string, begin: () => Known): Known {
    const known = this.known.get(key) ?? begin();
    this.known.set(key, known);
    if (this.known.size > this.limit) {
      const [oldKey, old] = this.oldest.next().value as [string, Known];
      this.known.delete(oldKey);
      this.onForget(old);
    }
    return known;
  }

  values(): Iterable<Known> {
    return this.known.values();
  }
}
