// The folder of a saved marking, which docs/saved-marks.md lays out.
// The marker and the teacher write different files, and each attempt has a folder of its own.
// So two processes can work at once with no lock, and nothing is kept in memory.

import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Marks } from "../../../check/mark.ts";
import type { Entry } from "../../../check/saved/entry.ts";
import {
  Attempt,
  Evidence,
  FORMAT,
  Header,
  Review,
  Terms,
  VERSION,
} from "../../../check/saved/format.ts";
import { isNewer, keyOf, termsDigest } from "../../../check/saved/identity.ts";
import { Refusal } from "../../../core/refusal.ts";
import { isFolder } from "../../../programs/folders.ts";
import type { Submission } from "../../../programs/program.ts";
import { causeOf } from "../files.ts";
import { readText } from "../whole-files.ts";
import { parseJson, readJson, saveJson } from "./json-files.ts";
import { copyWork, type Work } from "./work.ts";

const TERMS = "marking.json";
const ATTEMPT = "attempt.json";
const EVIDENCE = "marks.json";
const REVIEW = "teacher.json";

const byName = new Intl.Collator("en", { numeric: true }).compare;

export class Store {
  constructor(readonly folder: string) {}

  /** Whether a new marking can start here. */
  get isUnused(): boolean {
    const { folder } = this;
    return !existsSync(folder) || (isFolder(folder) && namesIn(folder).length === 0);
  }

  terms(): Terms {
    const path = join(this.folder, TERMS);
    const stranger = `'${this.folder}' is not a saved marking`;
    if (!existsSync(path)) {
      throw new Refusal(`${stranger}. \`rps check --save\` starts one in a new or empty folder.`);
    }
    const text = readText(path);
    const { version } = parseJson(text, Header, `${stranger}, or its ${TERMS} is damaged`);
    if (version > VERSION) {
      throw new Refusal(`'${this.folder}' was saved by a newer rps. Upgrade to open it.`);
    }
    return parseJson(text, Terms, `'${path}' is damaged`);
  }

  saveTerms(terms: Terms): void {
    try {
      // Marks are private, also on a machine that the students share.
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw new Refusal(`cannot make the folder '${this.folder}': ${causeOf(error)}`);
    }
    saveJson(join(this.folder, TERMS), { format: FORMAT, version: VERSION, ...terms });
  }

  keys(): string[] {
    return namesIn(this.pathOf());
  }

  hasOthersThan(submissions: Submission[]): boolean {
    const given = submissions.map(keyOf);
    return this.keys().some((key) => !given.includes(key));
  }

  /** The whole class, by name. */
  entries(terms: Terms): Entry[] {
    const entries = this.keys().flatMap((key) => this.entry(key, terms) ?? []);
    return entries.sort((a, b) => byName(a.attempt.program, b.attempt.program));
  }

  entry(key: string, terms: Terms): Entry | undefined {
    // An attempt's own file is written last, so a folder without one was never finished.
    const attempts = namesIn(this.pathOf(key)).flatMap((work) => {
      const attempt = readJson(this.pathOf(key, work, ATTEMPT), Attempt);
      return attempt ? { work, attempt } : [];
    });
    if (attempts.length === 0) return undefined;
    const { work, attempt } = attempts.reduce((a, b) => (isNewer(b.attempt, a.attempt) ? b : a));
    const played = readJson(this.pathOf(key, work, EVIDENCE), Evidence);
    const evidence = played?.terms === termsDigest(terms) ? played : undefined;
    return { key, work, attempt, evidence, review: readJson(this.pathOf(key, REVIEW), Review) };
  }

  /** Work that is held already keeps its date, so that an old download does not become the newest. */
  addAttempt(submission: Submission, work: Work): void {
    const key = keyOf(submission);
    const path = this.pathOf(key, work.digest, ATTEMPT);
    const held = readJson(path, Attempt);
    const { name: program, student } = submission;
    const added = held?.added ?? new Date().toISOString();
    const attempt = { program, student, added, ...work.start };
    if (!held) copyWork(work, this.filesOf({ key, work: work.digest }));
    if (!held || !isNewer(held, attempt)) saveJson(path, attempt);
  }

  saveEvidence({ key, work }: Entry, terms: Terms, { found, checks, sample }: Marks): void {
    const evidence: Evidence = { terms: termsDigest(terms), found, checks, sample };
    saveJson(this.pathOf(key, work, EVIDENCE), evidence);
  }

  saveReview({ key }: Entry, review: Review): void {
    saveJson(this.pathOf(key, REVIEW), review);
  }

  filesOf({ key, work }: Pick<Entry, "key" | "work">): string {
    return this.pathOf(key, work, "files");
  }

  /** The saved copy of an entry's work, to play again. */
  submissionOf(entry: Entry): Submission {
    const { program: name, student, path = ".", noProgram } = entry.attempt;
    if (noProgram !== undefined) return { name, student, noProgram };
    return { name, student, path: join(this.filesOf(entry), path) };
  }

  private pathOf(...names: string[]): string {
    return join(this.folder, "students", ...names);
  }
}

/** Leaves out hidden files, such as those that a file manager drops. */
function namesIn(folder: string): string[] {
  if (!existsSync(folder) || !isFolder(folder)) return [];
  return readdirSync(folder).filter((name) => !name.startsWith("."));
}
