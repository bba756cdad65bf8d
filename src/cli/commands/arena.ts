import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import manifest from "../../../package.json" with { type: "json" };
import { isShortage } from "../../arena/bot-process.ts";
import { type Entrant, findEntrants } from "../../arena/entrants/entrant.ts";
import { shortNames } from "../../arena/entrants/names.ts";
import type { Hosting } from "../../arena/entrants/outsider.ts";
import { withIds } from "../../arena/identity.ts";
import { differenceBetween, formatMatch, formatSettings } from "../../arena/results/saved.ts";
import { type MatchRecord, Schedule, type Settings, type Shard } from "../../arena/schedule.ts";
import { playTournament } from "../../arena/tournament.ts";
import { BOTS } from "../../bots/index.ts";
import { createRandom, MAX_RUN_SEED } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { findPython } from "../../programs/launch.ts";
import { expand } from "../../programs/patterns.ts";
import { appender, causeOf } from "../io/files.ts";
import { onInterrupt } from "../io/interrupts.ts";
import { warn } from "../io/output.ts";
import { progressBar } from "../io/progress.ts";
import { type ReportOptions, Results } from "./standings.ts";

interface ArenaOptions extends Hosting, ReportOptions {
  against?: string[];
  rounds: number;
  matches: number;
  seed?: number;
  jobs?: number;
  scratch?: boolean;
  save?: string;
  shard?: Shard;
}

export async function arena(typed: string[], options: ArenaOptions): Promise<void> {
  const { save, shard } = options;
  if (shard && options.seed === undefined)
    throw new Refusal("--shard needs --seed, the same for every part");
  const [ranked, field] = findBots(typed, options);
  const results = new Results(options);
  if (save !== undefined && existsSync(save) && statSync(save).isFile()) await results.read([save]);
  const saved = results.settings;
  const settings = settingsFor(ranked, field, { ...options, seed: options.seed ?? saved?.seed });
  const difference = saved && differenceBetween(saved, settings);
  if (difference)
    throw new Refusal(`'${save}' is of another tournament: ${difference}. Save to a new file.`);

  const append = save === undefined ? undefined : appender(save, "matches");
  if (!saved) append?.(formatSettings(settings, results.ranking));
  await playRest(settings, [...ranked, ...field], results, options, (record) =>
    append?.(formatMatch(record)),
  );
}

function findBots(typed: string[], options: ArenaOptions): [ranked: Entrant[], field: Entrant[]] {
  if (options.python2 !== undefined) findPython(2, options.python2);
  const find = (names: string[]) =>
    names.flatMap(expand).flatMap((name) => findEntrants(name, options, warn));
  const builtIns = BOTS.map(({ name }) => name);
  const ranked = find(typed.length > 0 ? typed : builtIns);
  return [ranked, find(options.against ?? (ranked.length === 1 ? builtIns : []))];
}

function settingsFor(ranked: Entrant[], field: Entrant[], options: ArenaOptions): Settings {
  const everyone = [...ranked, ...field];
  const names = [...shortNames(ranked, everyone), ...shortNames(field, everyone)];
  const digest = (file: string) => createHash("sha256").update(readFileSync(file)).digest("hex");
  const bots = everyone.map(({ bot, outsider }, place) => ({
    bot,
    name: `${names[place]}`,
    sha256: options.save && outsider?.file && digest(outsider.file),
    python: outsider?.python,
  }));
  return withIds({
    release: manifest.version,
    seed: options.seed ?? createRandom().nextInt(MAX_RUN_SEED),
    rounds: options.rounds,
    matches: options.matches,
    timeout: options.timeout ?? null,
    scratch: options.scratch ?? false,
    bots,
    ranked: ranked.length,
  });
}

/** Plays the matches that the results lack. However it ends, the standings so far are published. */
async function playRest(
  settings: Settings,
  entrants: Entrant[],
  results: Results,
  options: ArenaOptions,
  save: (record: MatchRecord) => void,
): Promise<void> {
  const scoreboard = results.begin(settings);
  const schedule = new Schedule(settings);
  function* unplayed() {
    for (const fixture of schedule.fixtures(options.shard))
      if (!scoreboard.has(fixture)) yield fixture;
  }
  let count = 0;
  for (const _ of unplayed()) count++;
  const bar = progressBar(count, "matches");
  onInterrupt(() => results.publish());
  function onMatch(record: MatchRecord): void {
    results.add(record);
    save(record);
    bar.increment();
  }
  const jobs = options.jobs ?? availableParallelism();
  const keepsMoves = options.save !== undefined || options.html !== undefined;
  try {
    await playTournament({ schedule, entrants, jobs, keepsMoves, onMatch }, unplayed());
  } catch (error) {
    throw isShortage(error) ? new Error(`cannot start even one match: ${causeOf(error)}`) : error;
  } finally {
    bar.stop();
    results.publish();
  }
}
