// What saved files hold: a contest as it now stands, and one copy of each match ever played in it.

import { Refusal } from "../../core/refusal.ts";
import { plural } from "../../core/text.ts";
import { digest } from "../draws.ts";
import { type Pair, type Side, turning } from "../match.ts";
import { idsOf, isScheduled, type MatchRecord, type Settings } from "../schedule.ts";
import { SavedFile, type SavedSettings } from "./saved.ts";

/** A match in a form that no list's order affects: the lesser id comes first. */
interface Copy {
  ids: Pair<string>;
  match: number;
  sides: Pair<Side>;
  /** A digest of what happened, without what the bots printed. */
  play: string;
  where: string;
}

export class Archive {
  private readonly files: SavedFile[] = [];
  private readonly copies = new Map<string, Copy>();
  /** For each match whose copies differ, where one that does not count is. */
  private readonly disputed = new Map<string, string>();

  constructor(
    private readonly keepsMoves: boolean,
    private readonly warn: (why: string) => void,
  ) {}

  async read(path: string, lines: AsyncIterable<string>): Promise<void> {
    const file = new SavedFile(path);
    const met = new Set<string>();
    let number = 0;
    for await (const line of lines) {
      const where = `${path}:${++number}`;
      const found = file.read(line);
      if (found === "torn") this.warn(`${where}: not a whole match, skipped`);
      else if (found) this.add(this.copyOf(found.record, found.settings, where), met);
    }
    if (file.history.length > 0) this.files.push(file);
  }

  /** From the first settings to the present ones, in the file that was changed last. */
  history(): SavedSettings[] {
    const changedAt = ({ now }: SavedFile) => now.changed ?? "";
    const [latest, ...others] = this.files.toSorted(
      (a, b) => changedAt(b).localeCompare(changedAt(a)) || b.now.matches - a.now.matches,
    );
    if (!latest) return [];
    for (const file of this.files) file.checkAgainst(latest);
    for (const file of others) this.compareParts(file, latest);
    return latest.history;
  }

  /** Matches in the files, whether or not they still count. */
  get size(): number {
    return this.copies.size;
  }

  /** Those that count under these settings, by the places that their bots have there. */
  *matchesOf(settings: Settings): Generator<MatchRecord> {
    const placeOf = new Map(settings.bots.map(({ id }, place) => [id, place]));
    const disputes: string[] = [];
    for (const [key, { ids, match, sides, where }] of this.copies) {
      const places = ids.map((id) => placeOf.get(id) ?? -1) as Pair<number>;
      const inOrder = turning(places[0] > places[1]);
      const record = { places: inOrder(places), match, sides: inOrder(sides) };
      if (!isScheduled(settings, record)) continue;
      yield record;
      if (!this.disputed.has(key)) continue;
      const pair = record.places.map((place) => settings.bots[place]?.name).join(" against ");
      disputes.push(
        `match ${match} of ${pair}, ${where} counts and ${this.disputed.get(key)} does not`,
      );
    }
    const count = plural(disputes.length, "match has", "matches have");
    if (disputes.length > 0) this.warn(`${count} different copies. For ${disputes[0]}.`);
  }

  private copyOf(record: MatchRecord, settings: Settings, where: string): Copy {
    const ids = idsOf(settings, record.places);
    const inOrder = turning(ids[0] > ids[1]);
    const sides = inOrder(record.sides);
    const play = digest(sides.map(({ score, moves, forfeit }) => [score, moves, forfeit?.round]));
    if (!this.keepsMoves) for (const side of sides) side.moves = undefined;
    return { ids: inOrder(ids), match: record.match, sides, play, where };
  }

  /**
   * In one file the first copy stands. Between files the lesser digest does, which favours neither
   * bot nor the file that was read first.
   */
  private add(copy: Copy, metInFile: Set<string>): void {
    const key = `${copy.ids} ${copy.match}`;
    const held = this.copies.get(key);
    const rank = ({ play, sides }: Copy) => play + JSON.stringify(sides);
    const isKept = !held || (!metInFile.has(key) && rank(copy) < rank(held));
    metInFile.add(key);
    if (isKept) this.copies.set(key, copy);
    if (held && held.play !== copy.play) this.disputed.set(key, (isKept ? held : copy).where);
  }

  private compareParts(file: SavedFile, latest: SavedFile): void {
    const list = ({ bots }: Settings) => bots.map(({ id }) => id);
    const beganAlike = `${list(file.opening)}` === `${list(latest.opening)}`;
    const endAlike = `${list(file.now).sort()}` === `${list(latest.now).sort()}`;
    const both = `'${file.path}' and '${latest.path}'`;
    if (!beganAlike && !endAlike) {
      const changes = changesBetween(file.now, latest.now).join(" ");
      throw new Refusal(`${both} are of different tournaments: their bots differ. ${changes}`);
    }
    if (!beganAlike) {
      this.warn(
        `${both} began with different lists of bots, so different pairs may have had the same luck, and matches may be missing. Begin a new part from a copy of an old one.`,
      );
    }
    if (!endAlike || file.now.matches !== latest.now.matches)
      this.warn(`'${file.path}' lacks the latest change, which is in '${latest.path}'`);
  }
}

/** A sentence for each kind of change. */
export function changesBetween(before: Settings, after: Settings): string[] {
  const onlyIn = (ours: Settings, theirs: Settings) =>
    ours.bots.filter(({ id }) => theirs.bots.every((bot) => bot.id !== id)).map(({ name }) => name);
  const [come, gone] = [onlyIn(after, before), onlyIn(before, after)];
  const kinds = {
    Added: come.filter((name) => !gone.includes(name)),
    Replaced: come.filter((name) => gone.includes(name)),
    Withdrawn: gone.filter((name) => !come.includes(name)),
  };
  const sentences = Object.entries(kinds)
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `${kind}: ${names.join(", ")}.`);
  if (before.matches !== after.matches)
    sentences.push(`--matches was ${before.matches}, and is now ${after.matches}.`);
  return sentences;
}
