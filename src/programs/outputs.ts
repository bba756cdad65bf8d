// Knows our own outputs by their contents, as an earlier run may have left one under any name.

import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { isFolder, isReadableFile } from "./folders.ts";

const HEAD_BYTES = 4096;

/** A spreadsheet may have saved a table again, with other quotes and delimiters. */
const OPENINGS = {
  marks: /^\W*program\W.*\bpassed\b/im,
  canvasGradebook: /^\W*Student\W+ID\W/im,
  moodleGradebook: /^\W*Identifier\W+Full name\W/im,
  feedback: /^Feedback for /,
  feedbackZip: /^PK.{10,400}?feedback\.txt/s,
  marksAsJson: /^[[{].*"(tests|checks)"\s*:\s*\[\s*\{\s*"name"/s,
  gradescopeRefusal: /^\{\s*"score"\s*:.*"output"\s*:/s,
  savedMarkingOrContest: /^\{\s*"format":\s*"rps-(marking|arena)"/,
  standings: /^\W*Rank\W+Name\W+Bot\W/im,
  printedStandings: /rounds? for each pair, seed \d/,
  standingsAsJson: /^\{\s*"seed":\s*\d+,\s*"rounds"/,
  standingsPage: /<title>[^<]*standings/i,
};

/** Whether it is a file of marks, feedback or standings, a saved contest, or a saved marking. */
export function isOurOutput(path: string): boolean {
  const file = isFolder(path) ? join(path, "marking.json") : path;
  if (!isReadableFile(file)) return false;
  const head = headOf(file);
  return Object.values(OPENINGS).some((opening) => opening.test(head));
}

function headOf(file: string): string {
  const head = Buffer.alloc(HEAD_BYTES);
  const descriptor = openSync(file, "r");
  const length = readSync(descriptor, head);
  closeSync(descriptor);
  return legacyHookDecode(head.subarray(0, length));
}
