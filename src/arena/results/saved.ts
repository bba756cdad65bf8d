// The format of `rps arena --save`: a line of settings, then a line for each match.
// See docs/arena-reference.md.

import * as v from "valibot";
import { Refusal } from "../../core/refusal.ts";
import { withIds } from "../identity.ts";
import { countTies } from "../match.ts";
import { hasField, type MatchRecord, type Settings } from "../schedule.ts";
import type { Ranking } from "./standings.ts";

const FORMAT = "rps-arena";
const VERSION = 1;
const OPENING = `{"format":"${FORMAT}",`;

const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const text = v.optional(v.string());

const SettingsLine = v.object({
  release: v.string(),
  seed: whole(0),
  rounds: whole(1),
  matches: whole(1),
  timeout: v.nullable(v.number()),
  scratch: v.boolean(),
  bots: v.array(
    v.object({ bot: v.string(), name: v.string(), sha256: text, python: v.optional(v.number()) }),
  ),
  ranked: whole(1),
  ranking: v.optional(
    v.object({ rank: v.picklist(["aggregate", "return", "points"]), draw: whole(0) }),
  ),
});

const Side = v.object({
  score: v.number(),
  moves: text,
  forfeit: v.optional(
    v.object({ round: whole(1), reason: v.string(), mayBeLoad: v.optional(v.boolean(), false) }),
  ),
  log: text,
  nonMoves: v.optional(whole(0)),
  slowMoves: v.optional(whole(0)),
  note: text,
});

const Sides = v.pipe(
  v.tuple([Side, Side]),
  v.transform(([first, second]): MatchRecord["sides"] => {
    const ties = countTies(first.moves, second.moves);
    return [
      { ...first, ties },
      { ...second, ties },
    ];
  }),
);

const MatchLine = v.object({
  places: v.tuple([whole(0), whole(0)]),
  match: whole(1),
  sides: Sides,
});

export function formatSettings(settings: Settings, ranking: Ranking): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...settings, ranking });
}

export function formatMatch({ places, match, sides }: MatchRecord): string {
  return JSON.stringify({ places, match, sides }, (name, value) =>
    name === "mayBeLoad" || name === "ties" ? undefined : value,
  );
}

/** Reads the lines of saved files, all of which must be of one tournament. */
export class SavedReader {
  /** With the ranking that the tournament began with. */
  settings: (Settings & { ranking?: Ranking }) | undefined;
  private source = "";
  /** The last file in which a line of settings was read. */
  private recognised: string | undefined;

  /** Returns a match, "torn" for a line that is none, and nothing for other lines. */
  read(line: string, file: string): MatchRecord | "torn" | undefined {
    if (line.trim() === "") return undefined;
    const fields = parseJson(line.trim());
    if (fields?.format === FORMAT) return void this.readSettings(fields, file);
    if (this.recognised !== file && !OPENING.startsWith(line.trim().slice(0, OPENING.length))) {
      throw new Refusal(`'${file}' is not a file from rps arena --save`);
    }
    const { success, output } = v.safeParse(MatchLine, fields);
    return success && this.isScheduled(output) ? output : "torn";
  }

  private readSettings(fields: Record<string, unknown>, file: string): void {
    if (fields.version !== VERSION) {
      throw new Refusal(
        `'${file}' is in format version ${fields.version}, and this rps reads up to ${VERSION}`,
      );
    }
    const { success, output } = v.safeParse(SettingsLine, fields);
    if (!success) throw new Refusal(`'${file}' has a line of settings that is not valid`);
    const difference = this.settings && differenceBetween(this.settings, withIds(output));
    if (difference)
      throw new Refusal(
        `'${this.source}' and '${file}' are of different tournaments: ${difference}`,
      );
    this.settings ??= withIds(output);
    this.source ||= file;
    this.recognised = file;
  }

  private isScheduled({ places: [first, second], match }: MatchRecord): boolean {
    const { settings } = this;
    if (!settings || match > settings.matches || second >= settings.bots.length) return false;
    return first < settings.ranked && second >= (hasField(settings) ? settings.ranked : first + 1);
  }
}

function parseJson(line: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export function differenceBetween(saved: Settings, now: Settings): string | undefined {
  for (const name of ["seed", "rounds", "matches", "timeout", "scratch"] as const) {
    if (saved[name] !== now[name])
      return `--${name} was ${saved[name] ?? "not given"}, and is now ${now[name] ?? "not given"}`;
  }
  if (saved.release !== now.release)
    return `rps was release ${saved.release}, and is now ${now.release}`;
  const missingFrom =
    ({ bots }: Settings) =>
    (entry: { bot: string }) =>
      bots.every(({ bot }) => bot !== entry.bot);
  const [added, gone] = [now.bots.find(missingFrom(saved)), saved.bots.find(missingFrom(now))];
  if (added || gone)
    return `the bot '${(added ?? gone)?.bot}' was ${added ? "added" : "taken out"}`;
  for (let place = 0; place < Math.max(saved.bots.length, now.bots.length); place++) {
    const [before, after] = [saved.bots[place], now.bots[place]];
    if (!before || !after || before.bot !== after.bot) return "the bots are listed in another way";
    if (before.name !== after.name) return `the name '${before.name}' is now '${after.name}'`;
    if (before.sha256 !== after.sha256) return `the file of the bot '${after.bot}' has changed`;
    if (before.python !== after.python)
      return `--python2 was ${before.python === 2 ? "" : "not "}given`;
  }
  return saved.ranked === now.ranked
    ? undefined
    : "--against stands at another place among the bots";
}
