// How to start someone else's program. What cannot be started is refused here, before any play.

import { accessSync, constants, existsSync, statSync } from "node:fs";
import { basename, delimiter, resolve } from "node:path";
import { split } from "shlex";
import { Refusal } from "../core/refusal.ts";

/** A program's own files and folders, as absolute paths. Its toolchain is added for it. */
export interface Confinement {
  readable: string[];
  writable: string[];
}

export interface Launch {
  file: string;
  args: string[];
  /** Changes to our own environment. `undefined` removes a variable. */
  env?: Record<string, string | undefined>;
  cwd?: string | undefined;
  /** It speaks on descriptor 3, which leaves standard output to its own printing. */
  privateChannel?: boolean;
  /** Absent only for the user's own commands, which run with all of the user's rights. */
  confinement?: Confinement;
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

/** Makes the arguments that name files absolute, so that the command can run in another folder. */
export function withAbsolutePaths(launch: Launch): Launch {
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
