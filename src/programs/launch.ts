// How to start someone else's program. What cannot be started is refused here, before any play.

import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";
import { split } from "shlex";
import { Refusal } from "../core/refusal.ts";

export interface Launch {
  file: string;
  args: string[];
  env?: Record<string, string>;
  cwd?: string | undefined;
  /** It speaks on descriptor 3, which leaves standard output to its own printing. */
  privateChannel?: boolean;
}

/** Where a shell would find it: at its path, if it has one, or else on the PATH. */
export function findProgram(name: string): string | null {
  const { PATH = "", PATHEXT } = process.env;
  const folders = basename(name) === name ? PATH.split(delimiter).filter(Boolean) : ["."];
  const endings = [...(PATHEXT?.split(";") ?? []), ""];
  const paths = folders.flatMap((folder) =>
    endings.map((ending) => resolve(folder, name + ending)),
  );
  return paths.find(isExecutable) ?? null;
}

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // Windows lets every file be executed, and goes by its ending.
    return (
      statSync(path).isFile() &&
      (process.platform !== "win32" || /\.(exe|com|cmd|bat)$/i.test(path))
    );
  } catch {
    return false;
  }
}

/** What follows `exec:`, split into words as a shell would split it. No shell runs. */
export function parseCommand(command: string, platform = process.platform): Launch {
  const [name = "", ...args] = words(command, platform);
  const file = name && findProgram(name);
  if (!file) {
    throw new Refusal(`exec:${command}: no program '${name}' was found, or it is not executable`);
  }
  return executable(file, args, platform);
}

export function executable(file: string, args: string[], platform = process.platform): Launch {
  if (platform === "win32" && /\.(cmd|bat)$/i.test(file)) {
    throw new Refusal(`'${file}' is a batch file, and needs a shell. Use exec:cmd /c ${file}`);
  }
  return { file: resolve(file), args };
}

/** The same command, to be run in another folder: words that name files here still do. */
export function anchored(launch: Launch): Launch {
  return { ...launch, args: launch.args.map((word) => (existsSync(word) ? resolve(word) : word)) };
}

function words(command: string, platform: NodeJS.Platform): string[] {
  try {
    // On Windows a backslash is part of a path. It is already plain between single quotes.
    const plain = (text: string) => (text === "\\" ? "\\\\" : text);
    return split(platform === "win32" ? command.replace(/'[^']*'|\\/g, plain) : command);
  } catch (error) {
    throw new Refusal(`exec:${command}: ${(error as Error).message}`);
  }
}

const PROBE_PATIENCE_MS = 120_000;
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

// The usual name is often a version manager's shim, which takes longer than a short match.
function probePython(version: 2 | 3, name: string, isChosen: boolean): string {
  const probe = "import sys; print('%d %s' % (sys.version_info[0], sys.executable))";
  // On Windows it would otherwise write to a pipe in the ANSI code page.
  const env = { ...process.env, PYTHONIOENCODING: "utf-8" };
  const options = { env, encoding: "utf8", timeout: PROBE_PATIENCE_MS } as const;
  const { stdout } = spawnSync(name, ["-S", "-c", probe], options);
  const [, found, path] = stdout?.match(/^(\d) (.+)$/m) ?? [];
  if (path && found === `${version}`) return isChosen ? resolve(findProgram(name) ?? name) : path;
  const option = version === 2 ? "--python2" : "--python";
  throw new Refusal(`no Python ${version} was found at '${name}'. Name one with ${option}.`);
}
