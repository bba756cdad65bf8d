// From what was typed to the bots that it stands for.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { findBuiltIn } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import { findProgram } from "../../programs/launch.ts";
import { conventionsOf } from "./conventions.ts";
import { findOutsider, type Hosting, type Outsider } from "./outsider.ts";
import { isFile, PYTHON, parseTarget, SCRIPT } from "./target.ts";

export interface Entrant {
  /** As typed, without its label. */
  bot: string;
  label?: string | undefined;
  /** Absent for a built-in. */
  outsider?: Outsider;
}

const LABELLED = /^\s*([^=:/\\]+?)\s*=\s*(.+)$/s;

/** One bot, with or without `NAME=`, or those in a folder. */
export function findEntrants(
  typed: string,
  hosting: Hosting,
  warn: (why: string) => void,
): Entrant[] {
  const labelled = existsSync(typed) ? null : typed.match(LABELLED);
  const [, label, bot = typed] = labelled ?? [];
  if (findBuiltIn(bot)) return [{ bot, label }];
  const { prefix, path } = parseTarget(bot);
  const isFolder = prefix !== "exec" && existsSync(path) && statSync(path).isDirectory();
  if (!isFolder) return [{ bot, label, outsider: findOutsider(bot, hosting) }];
  if (label) throw new Refusal(`${typed}: a label names one bot, and '${path}' is a folder`);

  const bots = botsIn(path, prefix, warn);
  if (bots.length === 0) throw new Refusal(`there are no bots in the folder '${path}'`);
  return bots.map((bot) => ({ bot, outsider: findOutsider(bot, hosting) }));
}

function botsIn(
  folder: string,
  convention: string | undefined,
  warn: (why: string) => void,
): string[] {
  const names = readdirSync(folder).filter((name) => !/^[._]/.test(name));
  const files = names
    .sort()
    .map((name) => join(folder, name))
    .filter(isFile);
  if (convention)
    return files.filter((file) => PYTHON.test(file)).map((file) => `${convention}:${file}`);
  return files.filter((file) => {
    if (looksLikeBot(file)) return true;
    const advice = "Name its convention to enter it, as in kaggle:FILE";
    if (PYTHON.test(file)) warn(`skipped '${file}', which does not look like a bot. ${advice}`);
    return false;
  });
}

function looksLikeBot(file: string): boolean {
  if (SCRIPT.test(file)) return true;
  const conventions = PYTHON.test(file) ? conventionsOf(file) : [];
  return conventions.length > 0 ? conventions.length === 1 : findProgram(resolve(file)) !== null;
}
