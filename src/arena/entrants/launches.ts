// How each kind of bot is started.

import { relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "../../core/refusal.ts";
import { findPython } from "../../programs/languages/find-python.ts";
import type { Launch } from "../../programs/launch.ts";
import type { Built } from "../../programs/program.ts";
import { type Clock, CONVENTIONS, type Convention, PLAIN_CLOCK } from "./conventions.ts";

export interface Hosting {
  /** Seconds for one move. Without it, each convention has its own clock. */
  timeout?: number | undefined;
  python?: string | undefined;
  python2?: string | undefined;
  /** Each match gives it a new working folder. */
  scratch?: boolean | undefined;
}

export interface Start {
  launch: Launch;
  clock: Clock;
  /** One of our hosts runs it, and may say more than a move. */
  isHosted?: boolean;
  /** It was written for Python 2, and gets this version. */
  python?: 2 | 3;
}

// A fixed hash seed keeps the order of sets, and so some bots' moves, the same in every run.
const PYTHON_ENV = { PYTHONHASHSEED: "0", PYTHONIOENCODING: "utf-8" };
const PYTHON_FLAGS = ["-B", "-u"];
/** Java names an error above its trace, and only the end of a log is kept. */
const SHORT_TRACES = "-XX:MaxJavaStackTraceDepth=16";

export function scriptHost(path: string, picked = "default"): Start {
  const args = [besideThis("script-host.cjs"), path, picked];
  const launch = { file: process.execPath, args, privateChannel: true };
  return { launch, clock: PLAIN_CLOCK, isHosted: true };
}

export function pythonHost(
  convention: Convention,
  path: string,
  picked: string | undefined,
  hosting: Hosting,
): Start {
  const isOld = convention === "rpscontest";
  if (isOld && picked) {
    throw new Refusal(`an rpscontest bot is a whole script, so it has no ':${picked}'`);
  }
  const version = isOld && hosting.python2 !== undefined ? 2 : 3;
  const forHost = [convention, path, picked ?? "", `${hosting.timeout ?? ""}`];
  const launch = {
    file: findPython(version, version === 2 ? hosting.python2 : hosting.python),
    args: [...PYTHON_FLAGS, besideThis("python/rps_host.py"), ...forHost],
    env: PYTHON_ENV,
  };
  const python = isOld ? version : undefined;
  return { launch, clock: CONVENTIONS[convention], isHosted: true, python };
}

/** For a program that speaks the line protocol itself. */
export function unhosted(built: Built): Start {
  const { language, file, main, classes = "" } = built;
  const launches = {
    python: () => {
      const args = [...PYTHON_FLAGS, besideThis("python/rps_script.py"), mainOf(built)];
      return { file, args, env: PYTHON_ENV };
    },
    javascript: () => ({ file, args: [mainOf(built)] }),
    java: () => ({ file, args: [SHORT_TRACES, "-cp", classes, main] }),
    c: () => ({ file, args: [] }),
    "c++": () => ({ file, args: [] }),
  };
  return { launch: launches[language](), clock: PLAIN_CLOCK };
}

export function nativeFlags(): string[] {
  return ["native/unbuffered.c", "native/memory.c"].map(besideThis);
}

/** A script's path from its working folder, which holds in any copy. */
export function mainOf({ cwd, main }: Pick<Built, "cwd" | "main">): string {
  return `.${sep}${relative(cwd, main)}`;
}

function besideThis(file: string): string {
  return fileURLToPath(new URL(file, import.meta.url));
}
