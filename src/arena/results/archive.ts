// What saved files hold: a contest as it now stands, and one copy of each match ever played in it.

import { hash as hashOfText } from "node:crypto";
import { Refusal } from "../../core/refusal.ts";
import { plural } from "../../core/text.ts";
import { type Pair, type Side, turning } from "../match.ts";
import { idsOf, isScheduled, type MatchRecord, type Settings } from "../schedule.ts";
import { changesBetween } from "./changes.ts";
import { SavedFile, type SavedSettings } from "./saved.ts";

/** A match in a form that no list's order affects: the side with the lesser id comes first. */
interface Copy {
  sides: Pair<Side>;
  /** Of the scores and moves. Only a choice between files needs it, and it is slow to make. */
  hash: string;
  file: SavedFile;
  line: number;
  /** The last file in which any copy of the match was met. */
  metIn: SavedFile;
  /** Another copy, which differs and does not count. */
  disputed?: Copy | undefined;
}

export class Archive {
  /** Matches in the files, whether or not they still count. */
  size = 0;
  private readonly files: SavedFile[] = [];
  private readonly pairs = new Map<string, { ids: Pair<string>; matches: Map<number, Copy> }>();

  constructor(
    private readonly needs: { keepsMoves: boolean; hasSeveralFiles: boolean },
    private readonly warn: (why: string) => void,
  ) {}

  async read(path: string, batches: AsyncIterable<Iterable<string>>): Promise<void> {
    const file = new SavedFile(path);
    let line = 0;
    for await (const batch of batches) {
      for (const text of batch) {
        line++;
        const found = file.read(text);
        if (found === "torn") this.warn(`${path}:${line}: not a whole match, skipped`);
        else if (found) this.add(found.record, found.settings, file, line);
      }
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

  /** Those that count under these settings, by the places that their bots have there. */
  *matchesOf(settings: Settings): Generator<MatchRecord> {
    const placeOf = new Map(settings.bots.map(({ id }, place) => [id, place]));
    const disputes: string[] = [];
    for (const { ids, matches } of this.pairs.values()) {
      const [first, second] = ids.map((id) => placeOf.get(id) ?? -1) as Pair<number>;
      const inOrder = turning(first > second);
      const places = inOrder([first, second]);
      for (const [match, copy] of matches) {
        const record = { places, match, sides: inOrder(copy.sides) };
        if (!isScheduled(settings, record)) continue;
        yield record;
        if (!copy.disputed) continue;
        const pair = places.map((place) => settings.bots[place]?.name).join(" against ");
        const which = `${where(copy)} counts and ${where(copy.disputed)} does not`;
        disputes.push(`match ${match} of ${pair}, ${which}`);
      }
    }
    const count = plural(disputes.length, "match has", "matches have");
    if (disputes.length > 0) this.warn(`${count} different copies. For ${disputes[0]}.`);
  }

  private add(record: MatchRecord, settings: Settings, file: SavedFile, line: number): void {
    const ids = idsOf(settings, record.places);
    const inOrder = turning(ids[0] > ids[1]);
    const sides = inOrder(record.sides);
    const hash = this.needs.hasSeveralFiles ? hashOf(sides) : "";
    const copy = { sides, hash, file, line, metIn: file };
    if (!this.needs.keepsMoves) for (const side of sides) side.moves = undefined;
    const matches = this.matchesBetween(inOrder(ids));
    const held = matches.get(record.match);
    if (!held) this.size++;
    matches.set(record.match, held ? settled(held, copy) : copy);
  }

  private matchesBetween(ids: Pair<string>): Map<number, Copy> {
    const key = `${ids[0]} ${ids[1]}`;
    const pair = this.pairs.get(key) ?? { ids, matches: new Map() };
    if (pair.matches.size === 0) this.pairs.set(key, pair);
    return pair.matches;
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

/**
 * In one file the first copy stands. Between files the lesser hash does, which favours neither
 * bot nor the file that was read first.
 */
function settled(old: Copy, copy: Copy): Copy {
  const rank = ({ hash, sides }: Copy) => hash + JSON.stringify(sides);
  const isBetter = old.metIn !== copy.file && rank(copy) < rank(old);
  const [kept, dropped] = isBetter ? [copy, old] : [old, copy];
  const disputed = isAlike(kept, dropped) ? old.disputed : dropped;
  return { ...kept, metIn: copy.file, disputed };
}

function isAlike(a: Copy, b: Copy): boolean {
  const outline = ({ hash, sides }: Copy) =>
    JSON.stringify([hash, sides.map(({ score, ties, forfeit }) => [score, ties, forfeit?.round])]);
  return outline(a) === outline(b);
}

/** The JSON is put together by hand, as `JSON.stringify` takes three times as long as the hash. */
function hashOf([first, second]: Pair<Side>): string {
  const json = ({ score, moves, forfeit }: Side) =>
    `[${score},${moves === undefined ? null : `"${moves}"`},${forfeit?.round ?? null}]`;
  return hashOfText("sha256", `[[${json(first)},${json(second)}]]`);
}

function where({ file, line }: Copy): string {
  return `${file.path}:${line}`;
}
