// The format of `rps arena --save`: a line of settings, then a line for each match and each change.
// See docs/arena-reference.md.

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { digest } from "../draws.ts";
import { withIds } from "../identity.ts";
import { isScheduled, type MatchRecord, type Settings } from "../schedule.ts";
import type { Ranking } from "./report.ts";
import { matchIn } from "./saved-match.ts";

const FORMAT = "rps-arena";
/** A file is of the first version until it takes a change, which earlier releases cannot follow. */
const VERSIONS = { opening: 1, change: 2 };
const OPENING = `{"format":"${FORMAT}",`;

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = v.optional(v.string());

const LeftOut = v.object({
  bot: v.string(),
  name: v.string(),
  student: text,
  cause: v.string(),
  publicCause: v.string(),
  file: v.nullable(v.string()),
  line: v.nullable(whole(0)),
  stderr: v.string(),
});

const SettingsLine = v.object({
  tag: text,
  changed: text,
  release: v.string(),
  seed: whole(0),
  rounds: whole(1),
  matches: whole(1),
  timeout: v.nullable(v.number()),
  scratch: v.boolean(),
  unconfined: v.optional(v.boolean()),
  bots: v.array(
    v.object({
      id: text,
      bot: v.string(),
      name: v.string(),
      student: text,
      sha256: text,
      python: v.optional(v.number()),
      edition: text,
    }),
  ),
  ranked: whole(0),
  leftOut: v.optional(v.array(LeftOut)),
  ranking: v.optional(
    v.object({ rank: v.picklist(["aggregate", "return", "points"]), draw: whole(0) }),
  ),
});

export interface SavedSettings extends Settings {
  /** Each match carries the tag of the settings that its places count in. */
  tag?: string | undefined;
  /** When these settings replaced earlier ones, if they did. */
  changed?: string | undefined;
  ranking?: Ranking | undefined;
}

export function tagOf(settings: Settings): string {
  const { release, seed, rounds, matches, timeout, scratch, ranked } = settings;
  const bots = settings.bots.map(({ id, bot, name }) => [id, bot, name]);
  const leftOut = settings.leftOut?.map(({ name, cause, line }) => [name, cause, line]) ?? [];
  // What later releases added counts only where it is used, so that earlier files keep their tags.
  const later = [...(settings.unconfined ? ["unconfined"] : []), ...leftOut];
  return digest(release, seed, rounds, matches, timeout, scratch, ranked, bots, ...later);
}

/** As asked for, or else as last saved. */
export function rankingFrom(asked: Partial<Ranking>, history: SavedSettings[] = []): Ranking {
  const saved = history.findLast(({ ranking }) => ranking)?.ranking;
  const { rank = saved?.rank ?? "aggregate", draw = saved?.draw ?? 1 } = asked;
  return { rank, draw };
}

export function formatSettings(settings: SavedSettings): string {
  const version = settings.changed ? VERSIONS.change : VERSIONS.opening;
  return JSON.stringify({ format: FORMAT, version, ...settings });
}

/** Reads the lines of one file, which several runs may have written at once. */
export class SavedFile {
  /** The first settings, and then each change. */
  readonly history: SavedSettings[] = [];
  private readonly tagged = new Map<string, SavedSettings>();
  /** A run that was second to begin the file leaves settings that no match uses. */
  private readonly used = new Set<SavedSettings>();

  constructor(readonly path: string) {}

  get opening(): SavedSettings {
    return this.history[0] as SavedSettings;
  }

  get now(): SavedSettings {
    return this.history.at(-1) as SavedSettings;
  }

  /** Returns a match, "torn" for a line that is none, and nothing for other lines. */
  read(line: string): { record: MatchRecord; settings: Settings } | "torn" | undefined {
    const text = line.trim();
    if (text === "") return undefined;
    const fields = parseJson(text);
    if (fields?.format === FORMAT) return void this.readSettings(fields);
    if (this.history.length === 0 && !OPENING.startsWith(text.slice(0, OPENING.length))) {
      throw new Refusal(`'${this.path}' is not a file from rps arena --save`);
    }
    const record = matchIn(fields);
    // Earlier releases write no tags, even when they resume a file that has them.
    const settings = record?.tag ? this.tagged.get(record.tag) : this.opening;
    if (!record || !settings || !isScheduled(settings, record)) return "torn";
    this.used.add(settings);
    return { record, settings };
  }

  /** Refuses unless all that this file holds could be of the other's contest. */
  checkAgainst(other: SavedFile): void {
    for (const settings of [...this.history, ...this.used])
      if (differenceBetween(other.opening, settings)) this.refuseMix(other, settings);
  }

  private refuseMix(other: SavedFile, settings: Settings): never {
    const files = other === this ? "the lines of" : `'${other.path}' and`;
    const why = differenceBetween(other.opening, settings) ?? "their bots or --matches differ";
    throw new Refusal(`${files} '${this.path}' are of different tournaments: ${why}`);
  }

  private readSettings(fields: Record<string, unknown>): void {
    if (fields.version !== VERSIONS.opening && fields.version !== VERSIONS.change) {
      throw new Refusal(
        `'${this.path}' is in format version ${fields.version}, and this rps reads up to ${VERSIONS.change}`,
      );
    }
    const { success, output } = v.safeParse(SettingsLine, fields);
    if (!success || output.ranked > output.bots.length)
      throw new Refusal(`'${this.path}' has a line of settings that is not valid`);
    const settings = withIds(output);
    if (this.history.length === 0 || settings.changed) this.history.push(settings);
    if (settings.tag !== undefined) this.tagged.set(settings.tag, settings);
    else if (tagOf(settings) !== tagOf(this.opening)) this.refuseMix(this, settings);
  }
}

function parseJson(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Among the settings that no contest can change. */
export function differenceBetween(saved: Settings, now: Settings): string | undefined {
  const fixed = ["seed", "rounds", "timeout", "scratch"] as const;
  const name = fixed.find((name) => saved[name] !== now[name]);
  return (
    name && `--${name} was ${saved[name] ?? "not given"}, and is now ${now[name] ?? "not given"}`
  );
}
