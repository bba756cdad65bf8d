// From a bot's name as typed to a way of running it. What cannot run is refused here, before play.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { findBuiltIn, refuseUnknownBot } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import {
  executable,
  findProgram,
  findPython,
  type Launch,
  parseCommand,
} from "../processes/launch.ts";
import {
  type Clock,
  CONVENTIONS,
  type Convention,
  checkDefines,
  conventionsOf,
  isConvention,
  PLAIN_CLOCK,
} from "./conventions.ts";

export interface Entrant {
  /** As typed, without its label. */
  bot: string;
  label?: string | undefined;
  /** Absent for a built-in. */
  outsider?: Outsider;
}

/** A bot that runs in a process of its own. */
export interface Outsider {
  launch: Launch;
  clock: Clock;
  /** The file that it is known by, if any, and the function picked from it. */
  file?: string | undefined;
  picked?: string | undefined;
  /** One of our hosts runs it, and may say more than a move. */
  isHosted?: boolean;
  /** It was written for Python 2, and gets this version. */
  python?: 2 | 3;
}

export interface Hosting {
  /** Seconds for one move. Without it, each convention has its own clock. */
  timeout?: number | undefined;
  python?: string | undefined;
  python2?: string | undefined;
}

const PREFIXES = Object.keys(CONVENTIONS);
const OTHER_CHOICES = `, a .ts, .js, .py or executable file, a folder, exec:COMMAND, ${PREFIXES.join(":FILE, ")}:FILE`;
const SCRIPT = /(?<!\.d)\.[cm]?[jt]s$/i;
const PYTHON = /\.py$/i;

/** `[NAME=][CONVENTION:]PATH[:FUNCTION]`, `exec:COMMAND` or a built-in. A folder gives several. */
export function findEntrants(
  typed: string,
  hosting: Hosting,
  onSkip: (why: string) => void,
): Entrant[] {
  const labelled = existsSync(typed) ? null : typed.match(/^\s*([^=:/\\]+?)\s*=\s*(.+)$/s);
  const [, label, bot = typed] = labelled ?? [];
  const { prefix, path } = parse(bot);
  const isFolder =
    prefix !== "exec" && !findBuiltIn(bot) && existsSync(path) && statSync(path).isDirectory();
  if (!isFolder) return [{ ...findEntrant(bot, hosting), label }];
  if (label) throw new Refusal(`${typed}: a label names one bot, and '${path}' is a folder`);

  const names = readdirSync(path).filter((name) => !/^[._]/.test(name));
  const entrants = names.sort().flatMap((name) => {
    const file = join(path, name);
    if (!isFile(file)) return [];
    const isBot = prefix ? PYTHON.test(file) : isRecognised(file);
    if (!isBot && PYTHON.test(file))
      onSkip(
        `skipped '${file}', which does not look like a bot. Name its convention to enter it, as in kaggle:FILE`,
      );
    return isBot ? findEntrant(prefix ? `${prefix}:${file}` : file, hosting) : [];
  });
  if (entrants.length === 0) throw new Refusal(`there are no bots in the folder '${path}'`);
  return entrants;
}

export function findEntrant(bot: string, hosting: Hosting): Entrant {
  return findBuiltIn(bot) ? { bot } : { bot, outsider: findOutsider(bot, hosting) };
}

export function findOutsider(bot: string, hosting: Hosting): Outsider {
  const { prefix, path, picked } = parse(bot);
  const clock = hosting.timeout === undefined ? PLAIN_CLOCK : { perMove: hosting.timeout, bank: 0 };
  if (prefix === "exec") {
    const launch = parseCommand(path);
    return {
      launch,
      clock,
      file: launch.args.find(isFile) ?? (/^\S*[\\/]/.test(path) ? launch.file : undefined),
    };
  }
  if (!prefix && !SCRIPT.test(path) && !PYTHON.test(path) && !isFile(path))
    refuseUnknownBot(bot, OTHER_CHOICES);
  if (!isFile(path)) throw new Refusal(`there is no bot file '${path}'`);
  const file = resolve(path);
  if (!prefix && SCRIPT.test(path)) {
    const args = [besideThis("script-host.cjs"), file, picked ?? "default"];
    return {
      launch: { file: process.execPath, args, privateChannel: true },
      clock,
      file,
      picked,
      isHosted: true,
    };
  }
  if (picked && PYTHON.test(path)) checkDefines(path, picked);
  const [convention, another] = prefix
    ? [prefix]
    : PYTHON.test(path)
      ? conventionsOf(file, picked)
      : [];
  if (convention && !another) return pythonBot(convention, file, picked, hosting);
  if (!convention && !picked && findProgram(file))
    return { launch: executable(file, []), clock, file };
  if (!PYTHON.test(path))
    throw new Refusal(`'${path}' is not executable. Use chmod +x, or exec:COMMAND.`);
  const choices = PREFIXES.map((name) => `${name}:${bot}`).join(", ");
  throw new Refusal(
    `cannot tell which kind of bot '${bot}' is. Use one of: ${choices}, "exec:python3 ${path}".`,
  );
}

function parse(bot: string): { prefix?: Convention | "exec"; path: string; picked?: string } {
  const [, word = "", rest = ""] = bot.trim().match(/^(\w+):\s*(.*)$/s) ?? [];
  const prefix = word.toLowerCase();
  if (prefix === "exec") return { prefix, path: rest };
  const target = isConvention(prefix) ? rest : bot.trim();
  const [, path = target, picked] =
    (!existsSync(target) && target.match(/^(.+\.\w+):(\w+)$/s)) || [];
  return isConvention(prefix) ? { prefix, path, picked } : { path, picked };
}

function isRecognised(file: string): boolean {
  const conventions = PYTHON.test(file) ? conventionsOf(file).length : 0;
  return (
    SCRIPT.test(file) ||
    conventions === 1 ||
    (conventions === 0 && findProgram(resolve(file)) !== null)
  );
}

function pythonBot(
  convention: Convention,
  file: string,
  picked: string | undefined,
  hosting: Hosting,
): Outsider {
  const isOld = convention === "rpscontest";
  if (isOld && picked)
    throw new Refusal(`an rpscontest bot is a whole script, so it has no ':${picked}'`);
  const version = isOld && hosting.python2 !== undefined ? 2 : 3;
  const python = findPython(version, version === 2 ? hosting.python2 : hosting.python);
  const { timeout } = hosting;
  const args = [
    "-B",
    "-u",
    besideThis("python/rps_host.py"),
    convention,
    file,
    picked ?? "",
    `${timeout ?? ""}`,
  ];
  // A fixed hash seed keeps the order of sets, and so some bots' moves, the same in every run.
  const env = { PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8" };
  const clock = timeout === undefined ? CONVENTIONS[convention] : { perMove: timeout, bank: 0 };
  return {
    launch: { file: python, args, env },
    clock,
    file,
    picked,
    isHosted: true,
    python: isOld ? version : undefined,
  };
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function besideThis(file: string): string {
  return fileURLToPath(new URL(file, import.meta.url));
}
