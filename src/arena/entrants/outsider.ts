// How to run a bot that is not a built-in. What cannot run is refused here, before play.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { refuseUnknownBot } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import {
  executable,
  findProgram,
  findPython,
  type Launch,
  parseCommand,
} from "../../programs/launch.ts";
import {
  type Clock,
  CONVENTIONS,
  type Convention,
  checkDefines,
  conventionsOf,
  PLAIN_CLOCK,
} from "./conventions.ts";
import { isFile, PYTHON, parseTarget, SCRIPT, type Target } from "./target.ts";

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

export function findOutsider(bot: string, hosting: Hosting): Outsider {
  const outsider = identify(bot, hosting);
  const { timeout } = hosting;
  return timeout === undefined ? outsider : { ...outsider, clock: { perMove: timeout, bank: 0 } };
}

function identify(bot: string, hosting: Hosting): Outsider {
  const target = parseTarget(bot);
  const { prefix, path, picked } = target;
  if (prefix === "exec") return command(path);
  const isPython = prefix !== undefined || PYTHON.test(path);
  if (!isFile(path)) {
    if (isPython || SCRIPT.test(path)) throw new Refusal(`there is no bot file '${path}'`);
    refuseUnknownBot(bot, OTHER_CHOICES);
  }
  if (!isPython) return SCRIPT.test(path) ? script(target) : program(path);

  if (picked) checkDefines(path, picked);
  const [convention, another] = prefix ? [prefix] : conventionsOf(path, picked);
  if (convention && !another) return pythonBot(convention, target, hosting);
  if (!convention && !picked && findProgram(resolve(path))) return program(path);
  const choices = [...PREFIXES.map((name) => `${name}:${bot}`), `"exec:python3 ${path}"`];
  throw new Refusal(
    `cannot tell which kind of bot '${bot}' is. Use one of: ${choices.join(", ")}.`,
  );
}

function command(words: string): Outsider {
  const launch = parseCommand(words);
  const namesItsFile = /^\S*[\\/]/.test(words);
  const file = launch.args.find(isFile) ?? (namesItsFile ? launch.file : undefined);
  return { launch, clock: PLAIN_CLOCK, file };
}

function program(path: string): Outsider {
  const file = resolve(path);
  if (findProgram(file)) return { launch: executable(file, []), clock: PLAIN_CLOCK, file };
  throw new Refusal(`'${path}' is not executable. Use chmod +x, or exec:COMMAND.`);
}

function script({ path, picked }: Target): Outsider {
  const file = resolve(path);
  const args = [besideThis("script-host.cjs"), file, picked ?? "default"];
  const launch = { file: process.execPath, args, privateChannel: true };
  return { launch, clock: PLAIN_CLOCK, file, picked, isHosted: true };
}

function pythonBot(convention: Convention, { path, picked }: Target, hosting: Hosting): Outsider {
  const isOld = convention === "rpscontest";
  if (isOld && picked) {
    throw new Refusal(`an rpscontest bot is a whole script, so it has no ':${picked}'`);
  }
  const version = isOld && hosting.python2 !== undefined ? 2 : 3;
  const file = resolve(path);
  const forHost = [convention, file, picked ?? "", `${hosting.timeout ?? ""}`];
  const launch = {
    file: findPython(version, version === 2 ? hosting.python2 : hosting.python),
    args: ["-B", "-u", besideThis("python/rps_host.py"), ...forHost],
    // A fixed hash seed keeps the order of sets, and so some bots' moves, the same in every run.
    env: { PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8" },
  };
  const python = isOld ? version : undefined;
  return { launch, clock: CONVENTIONS[convention], file, picked, isHosted: true, python };
}

function besideThis(file: string): string {
  return fileURLToPath(new URL(file, import.meta.url));
}
