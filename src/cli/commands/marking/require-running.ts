import { candidatesIn } from "../../../programs/candidates.ts";
import { tryLanguages } from "../../../programs/confinement/trial.ts";
import type { Submission } from "../../../programs/program.ts";
import { sourcesOf } from "../../../programs/sources.ts";
import { requireTools } from "../../../programs/submissions.ts";

/** Refuses to go on if a language is missing, or fails when confined, so that nobody loses marks. */
export async function requireRunning(submissions: Submission[], python: string | undefined) {
  requireTools(submissions, python);
  const likeliest = submissions.flatMap((submission) =>
    "path" in submission ? candidatesIn(sourcesOf(submission.path)).slice(0, 1) : [],
  );
  const languages = likeliest.map(({ language }) => language);
  await tryLanguages(languages, { python });
}
