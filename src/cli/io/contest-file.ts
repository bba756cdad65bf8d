// The file of `rps arena --save`. It is only ever appended to, so runs can share it with no lock.

import { isDeepStrictEqual } from "node:util";
import { isFile } from "../../arena/entrants/target.ts";
import { everyoneIn, recognise, renewed, withKeptNames } from "../../arena/identity.ts";
import { Archive } from "../../arena/results/archive.ts";
import { changesBetween, withdrawsAll } from "../../arena/results/changes.ts";
import type { Ranking } from "../../arena/results/report.ts";
import {
  differenceBetween,
  formatSettings,
  rankingFrom,
  type SavedSettings,
  tagOf,
} from "../../arena/results/saved.ts";
import { formatMatch } from "../../arena/results/saved-match.ts";
import type { MatchRecord, Settings } from "../../arena/schedule.ts";
import { Refusal } from "../../core/refusal.ts";
import { appender, batchesOf } from "./files.ts";
import { warn } from "./output.ts";

/** The moves of the longest match, and more. */
const MAX_LINE = 30_000_000;
const SAME_OR_NEW = "Give the options that it began with, or save to a new file.";

/** A contest as the command line has it. */
export interface Proposal {
  settings: Settings;
  /** For each bot, the names that it could be shown by. */
  aliases: string[][];
  /** What is not given here is as saved. */
  ranking: Partial<Ranking>;
  /** If not, a saved seed takes its place. */
  isSeedGiven: boolean;
  keepsMoves: boolean;
  /** The names of entries whose saved matches are to be set aside. */
  replay: string[];
}

export interface SavedContest {
  opening: SavedSettings;
  settings: Settings;
  ranking: Ranking;
  archive: Archive;
  /** What this run changes, in sentences. */
  changes: string[];
  save(record: MatchRecord): void;
}

export async function readArchive(paths: string[], keepsMoves: boolean): Promise<Archive> {
  const archive = new Archive({ keepsMoves, hasSeveralFiles: paths.length > 1 }, warn);
  for (const path of paths) await archive.read(path, batchesOf(path, MAX_LINE));
  return archive;
}

/** Begins the contest in the file, or brings the one that is there up to date. */
export async function openContest(path: string, proposal: Proposal): Promise<SavedContest> {
  const read = () => readArchive(isFile(path) ? [path] : [], proposal.keepsMoves);
  let archive = await read();
  const named = withKeptNames(proposal.settings, archive.history());
  const names = everyoneIn(named).map(({ name }) => name);
  const stranger = proposal.replay.find((name) => !names.includes(name));
  if (stranger) throw new Refusal(`--replay: no entry is called '${stranger}'`);
  const append = appender(path, "matches");
  const ranking = rankingFrom(proposal.ranking, archive.history());
  const fresh = { ...named, tag: tagOf(named), ranking };
  if (archive.history().length === 0) {
    append(formatSettings(fresh));
    // Of runs that begin a file together, the one whose line landed first has set the seed.
    archive = await read();
  }
  // Nothing can be read back from a pipe.
  const [opening = fresh, ...later] = archive.history();
  const before = later.at(-1) ?? opening;
  const settings = continuation(path, { ...proposal, settings: named }, opening, later);
  if (withdrawsAll(before, settings)) {
    const advice = "Name the earlier entries too, or save to a new file.";
    throw new Refusal(`this would withdraw every student of '${path}'. ${advice}`);
  }
  const isReranked = !isDeepStrictEqual(ranking, rankingFrom({}, [opening, ...later]));
  const isChanged = isReranked || tagOf(settings) !== tagOf(before);
  const tag = isChanged ? tagOf(settings) : before.tag;
  const changed = new Date().toISOString();
  if (isChanged) append(formatSettings({ ...settings, tag, ranking, changed }));
  return {
    opening,
    settings,
    ranking,
    archive,
    changes: changesBetween(before, settings),
    save: (record) => append(formatMatch(record, tag)),
  };
}

function continuation(
  path: string,
  { settings, aliases, isSeedGiven, replay }: Proposal,
  opening: Settings,
  later: Settings[],
): Settings {
  const seeded = isSeedGiven ? settings : { ...settings, seed: opening.seed };
  const difference = differenceBetween(opening, seeded);
  if (difference)
    throw new Refusal(`'${path}' is of another tournament: ${difference}. ${SAME_OR_NEW}`);
  return renewed(recognise(seeded, aliases, [opening, ...later]), replay);
}
