import { tryLanguages } from "../../../programs/confinement/trial.ts";
import type { Submission } from "../../../programs/program.ts";
import { requireTools } from "../../../programs/submissions.ts";

/** Refuses to go on if a language is missing, or fails when confined, so that nobody loses marks. */
export async function requireRunning(submissions: Submission[], python: string | undefined) {
  const languages = requireTools(submissions, python);
  await tryLanguages(languages, { python });
}
