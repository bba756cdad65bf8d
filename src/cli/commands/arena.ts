import { availableParallelism } from "node:os";
import manifest from "../../../package.json" with { type: "json" };
import { isShortage } from "../../arena/bot-process.ts";
import { sha256Of } from "../../arena/entrants/digest.ts";
import type { Entrant } from "../../arena/entrants/entrant.ts";
import { possibleNames, shortNames } from "../../arena/entrants/names.ts";
import { editionOf, withIds } from "../../arena/identity.ts";
import { rankingFrom } from "../../arena/results/saved.ts";
import type { Scoreboard } from "../../arena/results/scoreboard.ts";
import { type MatchRecord, Schedule, type Settings, type Shard } from "../../arena/schedule.ts";
import { playTournament } from "../../arena/tournament.ts";
import { createRandom, MAX_RUN_SEED } from "../../core/random.ts";
import { Refusal } from "../../core/refusal.ts";
import { plural } from "../../core/text.ts";
import { isConfining } from "../../programs/confinement/mode.ts";
import { openContest, type SavedContest } from "../io/contest-file.ts";
import { causeOf } from "../io/files.ts";
import { onInterrupt } from "../io/interrupts.ts";
import { warn } from "../io/output.ts";
import { progressBar } from "../io/progress.ts";
import { canStart, type EntryOptions, enter } from "./entering.ts";
import { type ReportOptions, Results } from "./standings.ts";

interface ArenaOptions extends EntryOptions, ReportOptions {
  matches: number;
  seed?: number;
  replay?: string[];
  shard?: Shard;
}

const REPLAY_ADVICE = "Forfeits are kept too: if you have mended their cause, use --replay NAME.";

export async function arena(typed: string[], options: ArenaOptions): Promise<void> {
  const { save, shard, replay = [] } = options;
  if (shard && options.seed === undefined)
    throw new Refusal("--shard needs --seed, the same for every part");
  if (replay.length > 0 && save === undefined) throw new Refusal("--replay needs --save");
  const results = new Results(options);
  const [ranked, field] = await enter(typed, options);
  const entrants = [...ranked, ...field].filter(canStart);
  const settings = settingsFor(ranked, field, options);
  const proposal = {
    settings,
    aliases: entrants.map(possibleNames),
    ranking: options,
    isSeedGiven: options.seed !== undefined,
    keepsMoves: options.html !== undefined,
    replay,
  };
  const saved = save === undefined ? undefined : await openContest(save, proposal);
  const schedule = new Schedule(saved?.settings ?? settings, saved?.opening);
  await playRest(schedule, entrants, results, options, saved);
}

function settingsFor(ranked: Entrant[], field: Entrant[], options: ArenaOptions): Settings {
  const everyone = [...ranked, ...field];
  const names = [...shortNames(ranked, everyone), ...shortNames(field, everyone)];
  const named = everyone.map((entrant, place) => ({ ...entrant, name: `${names[place]}` }));
  const leftOut = named.flatMap(({ bot, name, student, obstacle }) =>
    obstacle ? { bot, name, student, ...obstacle } : [],
  );
  const bots = named.filter(canStart).map(({ bot, name, student, outsider }) => ({
    bot,
    name,
    student,
    sha256: options.save && outsider?.file && sha256Of(outsider.file),
    python: outsider?.python,
    edition: editionOf(bot),
  }));
  return withIds({
    release: manifest.version,
    seed: options.seed ?? createRandom().nextInt(MAX_RUN_SEED),
    rounds: options.rounds,
    matches: options.matches,
    timeout: options.timeout ?? null,
    scratch: options.scratch ?? false,
    unconfined: !isConfining() || undefined,
    bots,
    ranked: ranked.filter(canStart).length,
    leftOut: leftOut.length > 0 ? leftOut : undefined,
  });
}

/** Plays the matches that the results lack. However it ends, the standings so far are published. */
async function playRest(
  schedule: Schedule,
  entrants: Entrant[],
  results: Results,
  options: ArenaOptions,
  saved: SavedContest | undefined,
): Promise<void> {
  const { settings } = schedule;
  const kept = saved?.archive.matchesOf(settings);
  const scoreboard = results.begin(settings, saved?.ranking ?? rankingFrom(options), kept);
  function* unplayed() {
    for (const fixture of schedule.fixtures(options.shard))
      if (!scoreboard.has(fixture)) yield fixture;
  }
  let count = 0;
  for (const _ of unplayed()) count++;
  if (saved?.archive.size) warn(resumption(saved, scoreboard, count));
  const bar = progressBar(count, "matches");
  onInterrupt(() => results.publish());
  function onMatch(record: MatchRecord): void {
    results.add(record);
    saved?.save(record);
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

function resumption({ archive, changes }: SavedContest, scoreboard: Scoreboard, missing: number) {
  const kept = scoreboard.played;
  const aside = archive.size > kept ? `, ${archive.size - kept} set aside` : "";
  const counts = `${plural(kept, "match", "matches")} kept${aside}, ${missing} to play.`;
  const advice = scoreboard.hasForfeits ? [REPLAY_ADVICE] : [];
  return [counts, ...changes, ...advice].join(" ");
}
