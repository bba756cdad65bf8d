import { existsSync, statSync } from "node:fs";
import { type Convention, isConvention } from "./conventions.ts";

export const SCRIPT = /(?<!\.d)\.[cm]?[jt]s$/i;
export const PYTHON = /\.py$/i;

/** `[CONVENTION:]PATH[:FUNCTION]`, or `exec:` with its command for a path. */
export interface Target {
  prefix?: Convention | "exec" | undefined;
  path: string;
  picked?: string;
  /** Which of several bots in the folder is meant. */
  main?: string | undefined;
}

const LABELLED = /^\s*([^=:/\\]+?)\s*=\s*(.+)$/s;

/** Takes `[NAME=]BOT` apart. */
export function splitLabel(typed: string): { bot: string; label: string | undefined } {
  const labelled = existsSync(typed) ? null : typed.match(LABELLED);
  const [, label, bot = typed] = labelled ?? [];
  return { bot, label };
}

export function parseTarget(bot: string): Target {
  const [, word = "", rest = ""] = bot.trim().match(/^(\w+):\s*(.*)$/s) ?? [];
  const prefix = word.toLowerCase();
  if (prefix === "exec") return { prefix, path: rest };
  return isConvention(prefix) ? { prefix, ...splitFunction(rest) } : splitFunction(bot.trim());
}

function splitFunction(text: string): Target {
  const [, path, picked] = text.match(/^(.+\.\w+):(\w+)$/s) ?? [];
  return path && !existsSync(text) ? { path, picked } : { path: text };
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}
