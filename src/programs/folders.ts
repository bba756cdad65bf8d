// What a folder holds, less what tools have left in it.

import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";

const CLUTTER = /^(\.|__MACOSX$|__pycache__$|node_modules$|cmake-build-|CMakeFiles$)/;
/** A virtual environment may have any name, and is known by what it holds. */
const ENVIRONMENT_FILES = ["pyvenv.cfg", "conda-meta"];

export function isFolder(path: string): boolean {
  return statSync(path).isDirectory();
}

export function isLink(path: string): boolean {
  return lstatSync(path).isSymbolicLink();
}

export function isReadableFile(path: string): boolean {
  return isReadable(path) && statSync(path).isFile();
}

export function isClutter(path: string): boolean {
  if (CLUTTER.test(basename(path))) return true;
  const isEnvironment = ENVIRONMENT_FILES.some((name) => existsSync(join(path, name)));
  // `python -m venv .` makes an environment of the student's own folder.
  return isEnvironment && !readdirSync(path).some((name) => name.endsWith(".py"));
}

/** Leaves out links that lead nowhere. */
export function entriesOf(folder: string): string[] {
  const names = readdirSync(folder).sort(new Intl.Collator("en", { numeric: true }).compare);
  return names.map((name) => join(folder, name)).filter((path) => existsSync(path));
}

/** The file itself, or those in the folder, but for links that lead out. Lazy, as it may be huge. */
export function* filesIn(path: string, top = path, visited = new Set<string>()): Generator<string> {
  if (isReadableFile(path)) yield path;
  if (!isReadable(path) || !isFolder(path) || visited.has(realpathSync(path))) return;
  visited.add(realpathSync(path));
  for (const entry of entriesOf(path)) {
    if (isLink(entry) && !staysWithin(top, entry)) continue;
    if (!isFolder(entry) || !isClutter(entry)) yield* filesIn(entry, top, visited);
  }
}

/** The path, its parent, and so on up. */
export function ancestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...ancestors(dirname(path))];
}

export function isWithin(folder: string, path: string): boolean {
  return ancestors(path).includes(folder);
}

/** Whether the path is still within the folder once every link is followed. */
export function staysWithin(folder: string, path: string): boolean {
  return isWithin(realpathSync(folder), realpathSync(path));
}

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}
