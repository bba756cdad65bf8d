// Which folders hold several bots, and which of their files are somebody's entry.

import { existsSync } from "node:fs";
import { isOneProject } from "../../programs/candidates.ts";
import { noteClass } from "../../programs/classes.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { entriesOf, filesIn, isClutter, isFolder } from "../../programs/folders.ts";
import { languageOf, sourcesOf } from "../../programs/sources.ts";
import type { Hosting } from "./launches.ts";
import { isScriptBot } from "./project.ts";
import { startsItself } from "./signs.ts";
import { PYTHON, SCRIPT, type Target } from "./target.ts";

/** A folder holds many bots, unless its files make up one Java, C or C++ program. */
export function isClass({ prefix, path }: Target, hosting: Hosting): boolean {
  if (prefix === "exec" || !existsSync(path) || !isFolder(path)) return false;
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
    if (isArchive(file) || startsItself(file)) return true;
    const isScript = PYTHON.test(file) || SCRIPT.test(file);
    return isScript ? isScriptBot(file, hosting) : languageOf(file) !== undefined;
  };
  const entries = contentsOf(path).filter((entry) => [...filesIn(entry)].some(mayBeBot));
  if (entries.length > 1) noteClass(entries);
}
