// Tries each toolchain once under confinement, so that a fault of ours is never a bot's forfeit.

import { tryLanguages, tryPython } from "../../programs/confinement/trial.ts";
import { findPython } from "../../programs/languages/find-python.ts";
import type { Language } from "../../programs/program.ts";
import type { Hosting } from "./launches.ts";

const tried = new Set<Language>();

export async function tryOnce(language: Language, hosting: Hosting): Promise<void> {
  if (tried.has(language)) return;
  tried.add(language);
  await tryLanguages([language], hosting);
  if (language === "python" && hosting.python2) await tryPython(findPython(2, hosting.python2));
}
