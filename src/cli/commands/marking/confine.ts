import { dirname } from "node:path";
import { isSeveralPeoples } from "../../../programs/classes.ts";
import { chooseConfinement } from "../../../programs/confinement/choose.ts";
import type { Submission } from "../../../programs/program.ts";
import { warn } from "../../io/output.ts";

interface Options {
  unconfined?: boolean;
  save?: string;
}

/** `hasSavedOthers` is whether a saved marking holds work that may be played along with these. */
export function confine(submissions: Submission[], options: Options, hasSavedOthers = false): void {
  const paths = submissions.flatMap((each) => ("path" in each ? each.path : []));
  // `exec:` is the user's own command, which is never confined.
  if (paths.length === 0 && !hasSavedOthers) return;
  chooseConfinement({
    unconfined: options.unconfined,
    isSeveralPeoples: hasSavedOthers || isSeveralPeoples(),
    paths: [...paths, ...paths.map((path) => dirname(path)), options.save ?? "."],
    warn,
  });
}
