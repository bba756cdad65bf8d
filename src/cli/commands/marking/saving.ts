// `rps check --save`: adds work to a saved marking, and plays whatever in it lacks marks.

import { type Marking, markSubmission } from "../../../check/mark.ts";
import { type Entry, marksOf } from "../../../check/saved/entry.ts";
import type { Terms } from "../../../check/saved/format.ts";
import { keyOf, termsDigest } from "../../../check/saved/identity.ts";
import { groupBy } from "../../../core/groups.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Submission } from "../../../programs/program.ts";
import { warn } from "../../io/output.ts";
import type { Store } from "../../io/saved/store.ts";
import { type Work, workOf } from "../../io/saved/work.ts";
import { markAll } from "./mark-all.ts";
import { publisher, type ReportOptions, warnOfUnfinished } from "./publish.ts";
import { requireRunning } from "./require-running.ts";

/** How a class is to be marked: in the form that is saved, and in the form that is played. */
export interface Plan {
  terms: Terms;
  marking: Marking;
}

/** `code` alone runs nothing. */
export function playsAny({ marking }: Plan): boolean {
  return marking.checks.some((name) => name !== "code");
}

interface Arrival {
  submission: Submission;
  work: Work;
}

export async function markAndSave(
  store: Store,
  submissions: Submission[],
  { terms, marking }: Plan,
  options: ReportOptions & { jobs?: number },
) {
  const arrivals = addAll(store, submissions, { terms, marking });
  const entries = store.entries(terms);
  const unplayed = entries.filter(({ evidence }) => !evidence);
  const playable = (entry: Entry) => originalOf(entry, arrivals) ?? store.submissionOf(entry);
  if (playsAny({ terms, marking })) {
    await requireRunning(unplayed.map(playable), marking.python);
  }
  const publish = publisher(entries.map(playable), terms, options);
  if (termsDigest(store.terms()) !== termsDigest(terms)) {
    warn(
      "the assignment, the checks, the seed or --unconfined changed, so the whole class is played again",
    );
  }
  // Only now, so that a command which is refused leaves the saved marks standing.
  store.saveTerms(terms);

  async function mark(entry: Entry) {
    const marks = await markSubmission(playable(entry), marking);
    store.saveEvidence(entry, terms, marks);
    return marks;
  }
  // The folder is read again, since the teacher may have been judging meanwhile.
  const latest = () => entries.map((entry) => store.entry(entry.key, terms) ?? entry);
  const marksSoFar = () => latest().map((entry) => entry.evidence && marksOf(entry, terms));
  if (unplayed.length === 0) publish(marksSoFar());
  else await markAll(unplayed, mark, () => publish(marksSoFar()), options.jobs);
  warn(`played ${unplayed.length} of the ${entries.length} in '${store.folder}'`);
  warnOfUnfinished(latest(), terms);
  return marksSoFar();
}

/** All work is saved before any is played, so that a killed run knows who is left. */
function addAll(store: Store, submissions: Submission[], { terms, marking }: Plan): Arrival[] {
  refuseNamesakes(submissions);
  const arrivals = submissions.map((submission) => ({
    submission,
    work: workOf(submission, store.folder, marking.python),
  }));
  if (store.isUnused) store.saveTerms(terms);
  for (const arrival of arrivals) add(store, terms, arrival);
  return arrivals;
}

/** With no site to say who is who, two files of one name would pass for one student's attempts. */
function refuseNamesakes(submissions: Submission[]): void {
  const unnamed = submissions.filter(({ student }) => !student);
  for (const [first, second] of groupBy(unnamed, keyOf).values()) {
    if (!first || !second) continue;
    const advice = "Rename one, or name the folder that has a sub-folder for each student.";
    throw new Refusal(`--save cannot tell '${first.name}' from '${second.name}'. ${advice}`);
  }
}

function add(store: Store, terms: Terms, { submission, work }: Arrival): void {
  const key = keyOf(submission);
  const before = store.entry(key, terms);
  store.addAttempt(submission, work);
  if (!before || before.work === work.digest) return;
  const isNewest = store.entry(key, terms)?.work === work.digest;
  if (isNewest) warn(`new work from '${submission.name}' replaces the earlier attempt`);
  else warn(`'${submission.name}' has a newer attempt saved, which stands`);
}

/** Work is played where it was found if it can be, since packages may be installed beside it. */
function originalOf({ key, work }: Entry, arrivals: Arrival[]): Submission | undefined {
  const isIt = (each: Arrival) => each.work.digest === work && keyOf(each.submission) === key;
  return arrivals.find(isIt)?.submission;
}
