// Finds a Python interpreter.

import { resolve } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { isConfining } from "../confinement/mode.ts";
import { findProgram } from "../launch.ts";
import { askTool } from "../processes.ts";

const pythons = new Map<string, string>();

/** The interpreter of that major version, by the name given with its option or else the usual one. */
export function findPython(version: 2 | 3, chosen: string | undefined): string {
  const name = chosen ?? usualPython();
  const key = `${version} ${name}`;
  const python = pythons.get(key) ?? probePython(version, name, chosen !== undefined);
  pythons.set(key, python);
  return python;
}

function usualPython(): string {
  if (process.platform !== "win32") return "python3";
  // python.org's installer puts only its launcher on the PATH, where "python" opens the Store.
  const python = findProgram("python");
  const isReal = python !== null && !python.includes("WindowsApps");
  return !isReal && findProgram("py") ? "py" : "python";
}

/** Asks for its real path, as the usual name is often a version manager's shim that starts slowly. */
function probePython(version: 2 | 3, name: string, isChosen: boolean): string {
  const probe = "import sys; print('%d %s' % (sys.version_info[0], sys.executable))";
  // On Windows it would otherwise write to a pipe in the ANSI code page.
  const env = { PYTHONIOENCODING: "utf-8" };
  const answer = askTool({ file: name, args: ["-S", "-c", probe], env });
  const [, found, path] = answer.match(/^(\d) (.+)$/m) ?? [];
  // A shim or a wrapper needs files that a confined program cannot see.
  const keepsName = isChosen && !isConfining();
  if (path && found === `${version}`) return keepsName ? resolve(findProgram(name) ?? name) : path;
  const option = version === 2 ? "--python2" : "--python";
  throw new Refusal(`no Python ${version} was found at '${name}'. Name one with ${option}.`);
}
