// From what the teacher typed to a list of programs.

import { existsSync, readdirSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { type Launch, parseCommand } from "../../programs/launch.ts";
import { EXTENSIONS, languageOf } from "./languages.ts";

export type Submission = { name: string } & ({ launch: Launch } | { sources: string[] });

/** What editors, archivers and package managers leave in a folder. */
const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$)/;

export function findSubmissions(name: string, onSkip: (path: string) => void): Submission[] {
  const command = name.match(/^\s*exec:\s*(.*)$/is)?.[1];
  if (command !== undefined) return [{ name, launch: parseCommand(command) }];
  if (!existsSync(name)) throw new Refusal(`there is no file or folder '${name}'`);
  if (!isFolder(name)) {
    if (languageOf(name)) return [{ name, sources: [name] }];
    const kind = extname(name) || "such";
    throw new Refusal(
      `cannot run '${name}': ${kind} files are not known. Use ${EXTENSIONS}, a folder or exec:COMMAND.`,
    );
  }
  const submissions = entriesOf(name).flatMap((path) => {
    if (isFolder(path) || languageOf(path)) return { name: path, sources: sourcesIn(path) };
    onSkip(path);
    return [];
  });
  if (submissions.length === 0) throw new Refusal(`'${name}' holds no programs (${EXTENSIONS})`);
  return submissions;
}

function sourcesIn(path: string): string[] {
  if (isFolder(path)) return entriesOf(path).flatMap(sourcesIn);
  return languageOf(path) ? [path] : [];
}

function entriesOf(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => !CLUTTER.test(name));
  names.sort(new Intl.Collator("en", { numeric: true }).compare);
  // A link that leads nowhere is no submission.
  return names.map((name) => join(folder, name)).filter((path) => existsSync(path));
}

function isFolder(path: string): boolean {
  return statSync(path).isDirectory();
}
