// What a launch needs beyond its own files: its toolchain, its packages and our hosts.

import { basename, isAbsolute } from "node:path";
import { isWithin } from "../folders.ts";
import { type Confinement, findProgram, type Launch } from "../launch.ts";
import { installationOf, ourFiles } from "./installations.ts";

export interface Needs {
  paths: string[];
  env: Record<string, string>;
}

/** Runs a tool of the user's own, and returns what it prints. */
export type Ask = (launch: Launch) => string;

const PYTHON = /^(python|pypy)/i;
const COMPILERS = ["gcc", "g++", "clang", "clang++"];
/** Suits Python 2 too. The working folder goes first, as it may hold a student's json.py. */
const DESCRIBE_PYTHON = `import sys
sys.path = [path for path in sys.path if path]
import os, site
print("\\n".join([site.getuserbase(), os.path.join(sys.base_prefix if sys.version_info[0] > 2 else sys.prefix, "lib")] + sys.path))`;

const known = new Map<string, Needs>();

export function needsOf(file: string, { readable, writable }: Confinement, ask: Ask): Needs {
  // Such a file is the student's, so nothing is learnt from its name or from where it leads.
  const isCompiled = [...readable, ...writable].some((folder) => isWithin(folder, file));
  const key = isCompiled ? "" : file;
  const needs = known.get(key) ?? (isCompiled ? compiledNeeds() : toolNeeds(file, ask));
  known.set(key, needs);
  return needs;
}

/** A compiled program loads its compiler's libraries. */
function compiledNeeds(): Needs {
  const compilers = COMPILERS.flatMap((name) => findProgram(name) ?? []);
  return { paths: compilers.flatMap(installationOf), env: {} };
}

function toolNeeds(file: string, ask: Ask): Needs {
  const paths = [...installationOf(file), ...ourFiles()];
  if (!PYTHON.test(basename(file))) return { paths, env: {} };
  const answer = ask({ file, args: ["-c", DESCRIBE_PYTHON], env: { PYTHONIOENCODING: "utf-8" } });
  const [userBase = "", ...packages] = answer.trim().split("\n");
  // Python would look for what `pip install --user` added in the new home.
  return { paths: [...paths, ...packages.filter(isAbsolute)], env: { PYTHONUSERBASE: userBase } };
}
