// From what was typed to the bots that it stands for.

import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { findBuiltIn } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import { isOneProject } from "../../programs/candidates.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { entriesOf, isClutter, isFolder, isWithin } from "../../programs/folders.ts";
import { startParsers } from "../../programs/parsers.ts";
import { EXTENSIONS, languageOf, sourcesOf } from "../../programs/sources.ts";
import { findOutsider, type Hosting, type Outsider } from "./outsider.ts";
import { isScriptBot } from "./project.ts";
import { importsOf, startsItself, suitsHost, Unfit } from "./signs.ts";
import { PYTHON, parseTarget, SCRIPT, type Target } from "./target.ts";

export interface Entrant {
  /** As typed, without its label. */
  bot: string;
  label?: string | undefined;
  /** Absent for a built-in. */
  outsider?: Outsider;
}

const LABELLED = /^\s*([^=:/\\]+?)\s*=\s*(.+)$/s;

/** One bot, with or without `NAME=`, or those in a folder. */
export async function findEntrants(
  typed: string,
  hosting: Hosting,
  warn: (why: string) => void,
): Promise<Entrant[]> {
  const labelled = existsSync(typed) ? null : typed.match(LABELLED);
  const [, label, bot = typed] = labelled ?? [];
  if (findBuiltIn(bot)) return [{ bot, label }];
  await startParsers();
  const target = parseTarget(bot);
  if (label || !isClass(target, hosting)) {
    return [{ bot, label, outsider: await findOutsider(bot, hosting) }];
  }
  const entrants = await classIn(target, hosting, warn);
  if (entrants.length > 0) return entrants;
  throw new Refusal(`there are no bots in the folder '${target.path}'`);
}

/** A folder holds many bots, unless its files make up one Java, C or C++ program. */
function isClass({ prefix, path }: Target, hosting: Hosting): boolean {
  if (prefix === "exec" || !existsSync(path) || !isFolder(path)) return false;
  const entries = contentsOf(path);
  if (prefix || entries.some(startsItself)) return true;
  if (sourcesOf(path).some((file) => isScriptBot(file, hosting))) return true;
  const withCode = entries.filter((entry) => sourcesOf(entry).length > 0);
  return !isOneProject(path, withCode);
}

async function classIn({ prefix, path }: Target, hosting: Hosting, warn: (why: string) => void) {
  const entries = contentsOf(path);
  const importers = entries.filter((entry) => !isFolder(entry));
  const imports = importers.flatMap((by) => importsOf(by, hosting).map((file) => ({ by, file })));
  const entrants: Entrant[] = [];
  for (const entry of entries) {
    const bot = prefix ? `${prefix}:${entry}` : entry;
    const importer = () => imports.find(({ file }) => isWithin(resolve(entry), file))?.by;
    try {
      const reason = objectionTo({ prefix, path: entry }, importer, hosting);
      if (reason) throw new Unfit(entry, reason);
      entrants.push({ bot, outsider: await findOutsider(bot, hosting) });
    } catch (error) {
      if (!(error instanceof Unfit)) throw error;
      warn(`left out '${entry}'. ${error.reason}`);
    }
  }
  return entrants;
}

/** A bot's place decides its luck, so the order is the same in every locale. */
function contentsOf(folder: string): string[] {
  return entriesOf(folder)
    .filter((path) => !isClutter(path))
    .sort();
}

/** Why something that would be tried if it were named is not taken from a folder. */
function objectionTo(
  { prefix, path }: Target,
  importer: () => string | undefined,
  hosting: Hosting,
): string | undefined {
  if (basename(path).startsWith("_")) return "Its name begins with _.";
  const isFile = !isFolder(path);
  if (prefix) return isFile && PYTHON.test(path) ? undefined : "It is not a Python file.";
  if (isFile && suitsHost(path)) return undefined;
  if (importer()) return `It is a module of ${basename(`${importer()}`)}.`;
  if (!isFile || isArchive(path) || startsItself(path)) return undefined;
  if (SCRIPT.test(path) && !isScriptBot(path, hosting)) return "It has no default export.";
  return languageOf(path) ? undefined : `It is not a source file (${EXTENSIONS}) or a program.`;
}
