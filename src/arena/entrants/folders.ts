// Which folders hold several bots, and which of their files are somebody's entry.

import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isOneProject } from "../../programs/candidates.ts";
import { isInClass, noteClass } from "../../programs/classes.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { entriesOf, filesIn, isClutter, isFolder, isWithin } from "../../programs/folders.ts";
import { isNotebook } from "../../programs/notebooks.ts";
import { EXTENSIONS, languageOf, quotedIn, readSource, sourcesOf } from "../../programs/sources.ts";
import type { Hosting } from "./launches.ts";
import { isScriptBot } from "./project.ts";
import { importsOf, startsItself, suitsHost } from "./signs.ts";
import { PYTHON, SCRIPT, type Target } from "./target.ts";

const NO_MODULES =
  "Among several entries a lone file gets no modules, so put both in a sub-folder, or add --unconfined.";

/** A folder holds many bots, unless its files make up one Java, C or C++ program. */
export function isClass({ prefix, path }: Target, hosting: Hosting): boolean {
  if (!existsSync(path) || !isFolder(path)) return false;
  const entries = contentsOf(path);
  if (prefix || entries.some(startsItself)) return true;
  if (sourcesOf(path).some((file) => isScriptBot(file, hosting))) return true;
  const withCode = entries.filter((entry) => sourcesOf(entry).length > 0);
  return !isOneProject(path, withCode);
}

/** A bot's place decides its luck, so the order is the same in every locale. */
export function contentsOf(folder: string): string[] {
  return entriesOf(folder)
    .filter((path) => !isClutter(path))
    .sort();
}

/** A folder with one bot and its modules is one person's. With two bots, it is taken for a class's. */
export function noteEntries({ prefix, path }: Target, hosting: Hosting): void {
  const mayBeBot = (file: string) => {
    if (prefix) return PYTHON.test(file);
    if (isArchive(file) || isNotebook(file) || startsItself(file)) return true;
    const isScript = PYTHON.test(file) || SCRIPT.test(file);
    return isScript ? isScriptBot(file, hosting) : languageOf(file) !== undefined;
  };
  const entries = contentsOf(path).filter((entry) => [...filesIn(entry)].some(mayBeBot));
  if (entries.length > 1) noteClass(entries);
}

/** Returns a way to ask why one of a folder's contents is nobody's entry. */
export function objections(contents: string[], prefix: Target["prefix"], hosting: Hosting) {
  const files = contents.filter((path) => !isFolder(path));
  const imports = files.flatMap((by) => importsOf(by, hosting).map((file) => ({ by, file })));
  return (path: string): string | undefined => {
    if (basename(path).startsWith("_")) return "Its name begins with _.";
    const isFile = files.includes(path);
    if (prefix) return isFile && PYTHON.test(path) ? undefined : "It is not a Python file.";
    // Otherwise an entry could have a rival left out, only by importing it.
    if (isInClass(path) || (isFile && suitsHost(path))) return undefined;
    const user = imports.find(({ file }) => isWithin(resolve(path), file))?.by;
    if (!user) return isFile ? objectionToFile(path) : objectionToFolder(path, files);
    return `It is a module of ${basename(user)}. ${isInClass(user) ? NO_MODULES : ""}`.trim();
  };
}

function objectionToFile(path: string): string | undefined {
  const mayRun = languageOf(path) || isArchive(path) || isNotebook(path) || startsItself(path);
  return mayRun ? undefined : `It is not a source file (${EXTENSIONS}) or a program.`;
}

function objectionToFolder(path: string, neighbours: string[]): string | undefined {
  if (sourcesOf(path).length > 0) return undefined;
  const mentions = (file: string) =>
    quotedIn(readSource(file)).some((name) => name.split(/[\\/]/).includes(basename(path)));
  const user = neighbours.flatMap(sourcesOf).find(mentions);
  return user && `It holds data for ${basename(user)}.`;
}
