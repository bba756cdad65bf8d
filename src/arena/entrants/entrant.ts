// From what was typed to the bots that it stands for.

import { basename, resolve } from "node:path";
import { findBuiltIn } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import { isInClass, LINK_NOT_FOLLOWED } from "../../programs/classes.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { isFolder, isLink, isWithin } from "../../programs/folders.ts";
import { startParsers } from "../../programs/parsers.ts";
import { EXTENSIONS, languageOf } from "../../programs/sources.ts";
import { contentsOf, isClass } from "./classes.ts";
import { findOutsider, type Hosting, type Outsider } from "./outsider.ts";
import { isScriptBot } from "./project.ts";
import { importsOf, startsItself, suitsHost, Unfit } from "./signs.ts";
import { PYTHON, parseTarget, SCRIPT, splitLabel, type Target } from "./target.ts";

export interface Entrant {
  /** As typed, without its label. */
  bot: string;
  label?: string | undefined;
  /** Absent for a built-in. */
  outsider?: Outsider;
}

const NO_MODULES =
  "Among several entries a lone file gets no modules, so put both in a sub-folder, or add --unconfined.";

/** One bot, with or without `NAME=`, or those in a folder. */
export async function findEntrants(
  typed: string,
  hosting: Hosting,
  warn: (why: string) => void,
): Promise<Entrant[]> {
  const { bot, label } = splitLabel(typed);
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

/** Why something that would be tried if it were named is not taken from a folder. */
function objectionTo(
  { prefix, path }: Target,
  importer: () => string | undefined,
  hosting: Hosting,
): string | undefined {
  if (basename(path).startsWith("_")) return "Its name begins with _.";
  if (isInClass(path) && isLink(path)) return LINK_NOT_FOLLOWED;
  const isFile = !isFolder(path);
  if (prefix) return isFile && PYTHON.test(path) ? undefined : "It is not a Python file.";
  if (isFile && suitsHost(path)) return undefined;
  // Otherwise an entry could have a rival left out, only by importing it.
  const user = isInClass(path) ? undefined : importer();
  if (user)
    return `It is a module of ${basename(user)}. ${isInClass(user) ? NO_MODULES : ""}`.trim();
  if (!isFile || isArchive(path) || startsItself(path)) return undefined;
  if (SCRIPT.test(path) && !isScriptBot(path, hosting)) return "It has no default export.";
  return languageOf(path) ? undefined : `It is not a source file (${EXTENSIONS}) or a program.`;
}
