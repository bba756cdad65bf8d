// From a bot's name as typed to a way of running it. What cannot run is refused here, before play.

import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { findBuiltIn, refuseUnknownBot } from "../bots/index.ts";
import { Refusal } from "../core/refusal.ts";
import { findPython, type Launch, parseCommand } from "./launch.ts";

export interface Entrant {
  name: string;
  /** Absent for a built-in. */
  launch?: Launch;
}

export interface Hosting {
  /** Seconds for one move. */
  timeout: number;
  python?: string | undefined;
}

const CONVENTIONS = ["kaggle", "rpscontest", "freecodecamp"];
const OTHER_CHOICES = `, a .ts or .js file, exec:COMMAND, ${CONVENTIONS.join(":FILE, ")}:FILE`;

export function findEntrant(name: string, hosting: Hosting): Entrant {
  return findBuiltIn(name) ? { name } : { name, launch: findLaunch(name, hosting) };
}

/** How to start a bot that is not a built-in. */
export function findLaunch(name: string, hosting: Hosting): Launch {
  const [, prefix = "", rest = ""] = name.trim().match(/^(\w+):\s*(.*)$/s) ?? [];
  const kind = prefix.toLowerCase();
  if (kind === "exec") return parseCommand(rest);
  if (CONVENTIONS.includes(kind)) return pythonFile(kind, rest, hosting);
  if (/\.[cm]?[jt]s$/i.test(name.trim())) return scriptFile(name.trim());
  return refuseUnknownBot(name, OTHER_CHOICES);
}

function scriptFile(path: string): Launch {
  const args = [besideThis("script-host.cjs"), existingFile(path)];
  return { file: process.execPath, args, privateChannel: true };
}

function pythonFile(convention: string, path: string, hosting: Hosting): Launch {
  const host = [besideThis("python_host.py"), convention, existingFile(path), `${hosting.timeout}`];
  // A fixed hash seed keeps the order of sets, and so some bots' moves, the same in every run.
  const env = { PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8" };
  return { file: findPython(3, hosting.python), args: ["-B", "-S", "-u", ...host], env };
}

function existingFile(path: string): string {
  if (existsSync(path) && statSync(path).isFile()) return resolve(path);
  throw new Refusal(`there is no bot file '${path}'`);
}

function besideThis(file: string): string {
  return fileURLToPath(new URL(file, import.meta.url));
}
