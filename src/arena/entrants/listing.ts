// From what was typed to the entries that it stands for. Nothing is built or run here.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { findBuiltIn } from "../../bots/index.ts";
import { tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import { isInClass, LINK_NOT_FOLLOWED, noteClass } from "../../programs/classes.ts";
import { type Upload, uploadsIn } from "../../programs/downloads/sites.ts";
import { isLink } from "../../programs/folders.ts";
import { startParsers } from "../../programs/parsers.ts";
import { downloadAt } from "../../programs/submissions.ts";
import type { Listed } from "./entrant.ts";
import { contentsOf, isClass, noteEntries, objections } from "./folders.ts";
import type { Hosting } from "./launches.ts";
import { type Download, studentsIn } from "./students.ts";
import { isFile, parseTarget, splitLabel, type Target } from "./target.ts";
import { obstacle } from "./unfit.ts";

interface Options extends Hosting {
  unconfined?: boolean | undefined;
  warn(why: string): void;
}

export interface List {
  entries: Listed[];
  /** A folder, a download, or more than two bots. One or two that are named are the user's own. */
  isContest: boolean;
}

/** What one name stands for. */
interface Found {
  entries: Listed[];
  download?: Download;
  isMany?: boolean;
}

export async function listEntries(typed: string[], options: Options): Promise<List> {
  const found: Found[] = [];
  for (const name of typed) found.push(await find(name, options));
  const downloads = found.flatMap(({ download }) => download ?? []);
  const others = found.flatMap(({ entries }) => entries);
  const isContest = found.length > 2 || found.some(({ isMany }) => isMany);
  if (!isContest) return { entries: others, isContest };
  const loose = looseUploads(others, downloads.length > 0);
  const students = await studentsIn([...downloads, loose], options, options.warn);
  const isUpload = ({ target }: Listed) => loose.uploads.some(({ path }) => path === target?.path);
  const named = others.filter((entry) => !isUpload(entry));
  return { entries: withOwnersReplaced(students, named), isContest };
}

/** Work that is labelled with a student's name takes the place of what they handed in. */
function withOwnersReplaced(students: Listed[], named: Listed[]): Listed[] {
  const entries = [...students];
  for (const entry of named) {
    const [owner, namesake] = students.filter(
      ({ label }) => entry.label && tidy(`${label}`) === tidy(entry.label),
    );
    if (namesake) {
      const advice = "Give the file the name that the course site would, and no label.";
      throw new Refusal(`several students are called '${entry.label}'. ${advice}`);
    }
    if (owner)
      entries[students.indexOf(owner)] = { ...entry, label: owner.label, student: owner.student };
    else entries.push(entry);
  }
  return entries;
}

async function find(typed: string, options: Options): Promise<Found> {
  const { bot, label } = splitLabel(typed);
  if (findBuiltIn(bot)) return { entries: [{ bot, label }] };
  await startParsers();
  const target = parseTarget(bot);
  const one = { entries: [{ bot, label, target }] };
  if (label || target.prefix === "exec" || !existsSync(target.path)) return one;
  const download = await downloadAt(target.path);
  if (download) {
    const { folder, uploads, others } = download;
    noteClass([...uploads.map(({ path }) => path), ...others.filter((path) => !isFile(path))]);
    if (!options.unconfined) noteEntries({ ...target, path: folder }, options);
    const entries = entriesAmong(others, folder, target, options);
    return { entries, download: { ...target, uploads }, isMany: true };
  }
  if (!isClass(target, options)) return one;
  if (!options.unconfined) noteEntries(target, options);
  const entries = entriesAmong(contentsOf(target.path), target.path, target, options);
  if (entries.length === 0) throw new Refusal(`there are no bots in the folder '${target.path}'`);
  return { entries, isMany: true };
}

/** `typed` leads to `folder`, which may be an unpacked zip. */
function entriesAmong(paths: string[], folder: string, typed: Target, options: Options): Listed[] {
  const { prefix } = typed;
  const objectionTo = objections(paths, prefix, options);
  return paths.flatMap((path): Listed[] => {
    const shown = join(typed.path, relative(folder, path));
    const objection = objectionTo(path);
    if (objection) options.warn(`left out '${shown}'. ${objection}`);
    if (objection) return [];
    const entry = { bot: prefix ? `${prefix}:${shown}` : shown, target: { prefix, path } };
    const isLinked = isInClass(path) && isLink(path);
    return [isLinked ? { ...entry, obstacle: obstacle(LINK_NOT_FOLLOWED) } : entry];
  });
}

/** Files that were saved one by one from a site, as a late entry may be. */
function looseUploads(entries: Listed[], hasDownload: boolean): Download {
  const targets = entries.flatMap(({ label, target }) =>
    !label && target && !target.picked && isFile(target.path) ? target : [],
  );
  const uploads = targets.flatMap(({ path }) => uploadsIn(".", [path]));
  // "bot_2024_1_old.py" has Canvas's form too, but a real upload has a long number.
  const isReal = ({ student }: Upload) =>
    hasDownload || !/^\d{1,3}$/.test(student.attachment ?? "");
  return { prefix: targets[0]?.prefix, path: ".", uploads: uploads.filter(isReal) };
}
