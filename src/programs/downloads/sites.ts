// How each course site names what its students hand in.

import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse } from "yaml";
import type { Student } from "../program.ts";
import { languageOf } from "../sources.ts";

/** One file or folder of a download. */
export interface Upload {
  path: string;
  student: Student;
  /** Only a student's last attempt is marked. */
  attempt?: string;
  /** What the student called it. For a folder of their files, the one name is empty. */
  names: string[];
}

/** Returns nothing for a path that is not named in this site's way. */
type Layout = (path: string) => Upload[];

/** The short numbers that may end a group's name: the 2 in "team_2_5002_9002_rps.py". */
const GROUP_NUMBERS = /(?:\d{1,3}_)+(?:LATE_|late_)?\d{4,}_(?:\d{4,}_|(?:text|link)\.html$)/;
/** Matches "lopezana_LATE_5001_9001_rps.py": the name, lateness, user ID, upload ID and file. */
const CANVAS = new RegExp(
  String.raw`^(?:(\S*?)_)??(LATE_|late_)?(?!${GROUP_NUMBERS.source})(\d+|anon_[A-Za-z\d]+)_(?:\d+_(.+)|((?:text|link)\.html))$`,
);
/** Matches "Ana López_21_assignsubmission_file_rps.py": the name, ID and file. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z\d]+_?(.*)$/;
/** Matches "Lab 3_alopez_attempt_2026-03-01-09-00-00_rps.py", and the receipt beside it. */
const BLACKBOARD = /^(.+_([^_]+)_attempt_(\d{4}(?:-\d\d){5}))(?:_(.+)|\.txt)$/;
const GRADESCOPE = /^submission_\d+$/;
export const GRADESCOPE_NAMES = "submission_metadata.yml";

const canvas: Layout = (path) => {
  const [, name, late, id, file, page] = basename(path).match(CANVAS) ?? [];
  if (!id) return [];
  const student: Student = { site: "Canvas", name: name ?? id, id, isLate: late !== undefined };
  // Canvas numbers a name that the student has used before. A data file may have had that number.
  const given = `${file ?? page}`;
  const own = given.replace(/-\d+(?=\.\w+$)/, "");
  return [{ path, student, names: languageOf(given) ? [own] : [own, given] }];
};

const moodle: Layout = (path) => {
  const [, name = "", id, file = ""] = basename(path).match(MOODLE) ?? [];
  return id ? [{ path, student: { site: "Moodle", name, id }, names: [file] }] : [];
};

const blackboard: Layout = (path) => {
  const [, stem, user, attempt = "", file] = basename(path).match(BLACKBOARD) ?? [];
  if (!user) return [];
  const receipt = textOf(join(dirname(path), `${stem}.txt`));
  const [, name = user, id = user] = receipt.match(/^.*?: (.+) \((.+)\)/) ?? [];
  return [{ path, student: { site: "Blackboard", name, id }, attempt, names: file ? [file] : [] }];
};

type Metadata = Record<string, { ":submitters"?: Record<string, string>[] } | undefined>;

/** A group's one folder is an upload for each of its members. */
function gradescope(folder: string): Layout {
  const options = { schema: "failsafe", logLevel: "error", maxAliasCount: -1 } as const;
  const metadata: Metadata = parse(textOf(join(folder, GRADESCOPE_NAMES)), options) ?? {};
  return (path) => {
    if (!GRADESCOPE.test(basename(path))) return [];
    return (metadata[basename(path)]?.[":submitters"] ?? []).map((person) => {
      const id = person[":sid"] || person[":email"] || basename(path);
      return {
        path,
        student: { site: "Gradescope", name: person[":name"] ?? id, id },
        names: [""],
      };
    });
  };
}

function textOf(path: string): string {
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** By the layout that most of a folder's entries have. A teacher may have put more beside them. */
export function uploadsIn(folder: string, entries: string[]): Upload[] {
  for (const layout of [moodle, blackboard, gradescope(folder), canvas]) {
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
