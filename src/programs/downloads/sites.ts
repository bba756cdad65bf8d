// How each course site names what its students hand in.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DEFAULT_GROUP, type Student } from "../program.ts";
import { languageOf } from "../sources.ts";
import { sortableDate } from "./dates.ts";
import { readSubmitters } from "./gradescope-list.ts";

/** One file or folder of a download. */
export interface Upload {
  path: string;
  student: Student;
  /** When it was handed in, as the site wrote it, if a download may hold several attempts. */
  date?: string;
  /** What the student called it. For a folder of their files, the one name is empty. */
  names: string[];
}

/** Returns nothing for a path that is not named in this site's way. */
type Layout = (path: string) => Upload[];

/** The short numbers that may end a group's name: the 2 in "team_2_5002_9002_rps.py". */
const GROUP_NUMBERS = /(?:\d{1,3}_)+(?:LATE_|late_)?\d{4,}_(?:\d{4,}_|(?:text|link)\.html$)/;
/** Matches "lopezana_LATE_5001_9001_rps.py": the name, lateness, user ID, upload ID and file. */
const CANVAS = new RegExp(
  String.raw`^(?:(\S*?)_)??(LATE_|late_)?(?!${GROUP_NUMBERS.source})(\d+|anon_[A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$`,
);
/** What Canvas adds to a name that the student has used before: "-1" to "-7", and then a UUID. */
const CANVAS_REPEAT = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[a-z]\w*)*\.\w+$)/;
/** Matches "Ana López_21_assignsubmission_file_rps.py": the name, ID and file. The default group has no ID. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z\d]+_?(.*)$/;
/** Matches "Lab 3_alopez_attempt_2026-03-01-09-00-00_rps.py", and the receipt beside it. */
const BLACKBOARD = /^(.+?_([^_]+)_attempt_(\d{4}(?:-\d\d){5}))(?:_(.+)|\.txt)$/;
/** Matches "271836-442356 - Ana Li - Dec 5, 2024 1149 AM - rps.py": the ID, name, date and file. */
const BRIGHTSPACE = /^(\d+)-\d+ ?- (.+?) ?- ((?:(?! - ).)*\b20\d\d\b(?:(?! - ).)*)(?: - (.+))?$/;
const GRADESCOPE = /^submission_(\d+)$/;

const canvas: Layout = (path) => {
  const [, name, late, id, attachment, file, page] = basename(path).match(CANVAS) ?? [];
  if (!id) return [];
  const student: Student = {
    site: "Canvas",
    name: name ?? id,
    id,
    isLate: late !== undefined,
    ...(attachment && { attachment, attempt: sortable(attachment) }),
  };
  const given = withoutEarlierPrefix(`${file ?? page}`, id);
  const own = given.replace(CANVAS_REPEAT, "");
  // A data file may have had such a number from the start.
  return [{ path, student, names: languageOf(given) ? [own] : [own, given] }];
};

/** A file that was downloaded and handed in again has the student's Canvas prefix twice. */
function withoutEarlierPrefix(file: string, userId: string): string {
  const [, , , id, , inner] = file.match(CANVAS) ?? [];
  return id === userId && inner ? withoutEarlierPrefix(inner, userId) : file;
}

const moodle: Layout = (path) => {
  const [, name, id = DEFAULT_GROUP, file = ""] = basename(path).match(MOODLE) ?? [];
  if (!name) return [];
  return [{ path, student: { site: "Moodle", name, id }, names: [innermost(file, MOODLE)] }];
};

const blackboard: Layout = (path) => {
  const [, stem, user, attempt = "", file] = basename(path).match(BLACKBOARD) ?? [];
  if (!user) return [];
  const receipt = textOf(join(dirname(path), `${stem}.txt`));
  const [, name = user, id = user] = receipt.match(/^.*?: (.+) \((.+)\)/) ?? [];
  const student: Student = { site: "Blackboard", name, id, attempt };
  return [{ path, student, date: attempt, names: file ? [innermost(file, BLACKBOARD)] : [] }];
};

const brightspace: Layout = (path) => {
  const [, id, name = "", date = "", file = ""] = basename(path).match(BRIGHTSPACE) ?? [];
  if (!id) return [];
  const attempt = sortableDate(date);
  const student: Student = { site: "Brightspace", name, id, ...(attempt && { attempt }) };
  return [{ path, student, date, names: [innermost(file, BRIGHTSPACE)] }];
};

/** A group's one folder is an upload for each of its members. */
function gradescope(folder: string): Layout {
  const submittersOf = readSubmitters(folder);
  return (path) => {
    const [name, number] = basename(path).match(GRADESCOPE) ?? [];
    if (!name || !number) return [];
    return submittersOf(name).map((person) => ({
      path,
      student: { site: "Gradescope", ...person, attempt: sortable(number) },
      names: [""],
    }));
  };
}

/** The own name of a file that was downloaded and handed in again. It is the layout's last group. */
function innermost(file: string, layout: RegExp): string {
  const inner = file.match(layout)?.at(-1);
  return inner ? innermost(inner, layout) : file;
}

/** Padded, so that the order of the texts is that of the numbers. */
function sortable(digits: string): string {
  return digits.padStart(20, "0");
}

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** By the layout that most of a folder's entries have. A teacher may have put more beside them. */
export function uploadsIn(folder: string, entries: string[]): Upload[] {
  for (const layout of [moodle, blackboard, brightspace, gradescope(folder), canvas]) {
    const uploads = entries.flatMap(layout);
    const isMost = uploads.length > 0 && 2 * uploads.length >= entries.length;
    if (isMost && (layout !== canvas || hasRealIds(uploads))) return uploads;
  }
  return [];
}

/** A teacher's own "ana_2026_1_rps.py" or "lab_3_1_ana.py" has Canvas's form, and one ID for all. */
function hasRealIds(uploads: Upload[]): boolean {
  const ids = new Set(uploads.map(({ student }) => student.id));
  const people = new Set(uploads.map(({ student }) => `${student.name} ${student.id}`));
  const programs = uploads.filter(({ path }) => languageOf(path));
  return ids.size === people.size && (ids.size > 1 || programs.length < 3);
}
