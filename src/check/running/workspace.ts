// What a program finds around it: its environment, its own folder and a home folder.

import { dirname } from "node:path";
import { isConfined } from "../../programs/confinement/wrap.ts";
import { privateFolder } from "../../programs/copy.ts";
import type { Launch } from "../../programs/launch.ts";
import { askTool } from "../../programs/processes.ts";
import type { Built } from "../../programs/program.ts";
import { withCauseNamed } from "./confined-stops.ts";
import type { Reply } from "./run.ts";
import { snapshot } from "./snapshot.ts";

export interface Workspace {
  launch: Launch;
  /** Undoes what earlier runs have written. */
  reset(): void;
  /** Takes out what differs from one marking to the next: temporary paths and addresses. */
  tidy(reply: Reply): Reply;
}

/** UTF-8, and no remarks from an interpreter, such as Java's on the options that it picked up. */
const QUIET = {
  TERM: "xterm",
  PYTHONUTF8: "1",
  PYTHONWARNINGS: "ignore",
  PYTHONDONTWRITEBYTECODE: "1",
  NODE_NO_WARNINGS: "1",
  JAVA_TOOL_OPTIONS: undefined,
  _JAVA_OPTIONS: undefined,
  JDK_JAVA_OPTIONS: undefined,
};
const HOME_VARIABLES = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];
/** A program may greet its user by name, and confinement hides the real one. */
const USER = { USER: "player", LOGNAME: "player", USERNAME: "player" };
/** As in `<function play at 0x7f3a5c1e8040>`. */
const ADDRESS = /\b0x[0-9a-f]{8,}\b/gi;

const userBases = new Map<string, string>();

/** A command runs where the teacher typed it, and those folders are not ours to put back. */
export function commandWorkspace(launch: Launch): Workspace {
  const env = { ...QUIET, ...launch.env };
  return { launch: { ...launch, env }, reset: () => {}, tidy: (reply) => reply };
}

/** Gives the program an empty folder as its home and for temporary files. `launch` has no script. */
export function privateWorkspace(built: Built): Workspace {
  const home = privateFolder();
  const restorers = [built.top, home].map(snapshot);
  const paths = privatePaths(dirname(home));
  const tidy = (text: string) => text.replace(paths, "").replace(ADDRESS, "0x...");
  const launch = launchIn(home, built);
  return {
    launch,
    reset() {
      for (const restore of restorers) restore();
    },
    tidy({ output, stop, log }) {
      const reply = { output: tidy(output), stop, log: tidy(log) };
      return isConfined(launch) ? withCauseNamed(reply) : reply;
    },
  };
}

export function withArguments(workspace: Workspace, args: string[], env = {}): Workspace {
  const { launch } = workspace;
  const extended = { args: [...launch.args, ...args], env: { ...launch.env, ...env } };
  return { ...workspace, launch: { ...launch, ...extended } };
}

export function withReadable(workspace: Workspace, path: string): Workspace {
  const { readable = [], writable = [] } = workspace.launch.confinement ?? {};
  const confinement = { readable: [...readable, path], writable };
  return { ...workspace, launch: { ...workspace.launch, confinement } };
}

function launchIn(home: string, { language, file, top, cwd, readable = [] }: Built): Launch {
  const homes = Object.fromEntries(HOME_VARIABLES.map((name) => [name, home]));
  const python = language === "python" ? { PYTHONUSERBASE: userBaseOf(file) } : {};
  // Java takes neither folder from the environment.
  const args = language === "java" ? [`-Duser.home=${home}`, `-Djava.io.tmpdir=${home}`] : [];
  const confinement = { readable, writable: [top, home] };
  return { file, args, cwd, env: { ...QUIET, ...USER, ...homes, ...python }, confinement };
}

/** Where `pip install --user` puts packages. Python would look for it in the new home. */
function userBaseOf(file: string): string {
  // -I, as the working folder may hold a student's site.py.
  const args = ["-I", "-S", "-X", "utf8", "-c", "import site; print(site.getuserbase())"];
  const folder = userBases.get(file) ?? askTool({ file, args }).trim();
  userBases.set(file, folder);
  return folder;
}

/** Matches the start of a path into any private folder: "/tmp/rps-a1B2c3/d4E5f6/copy/". */
function privatePaths(parent: string): RegExp {
  const escaped = parent.replace(/\W/g, "\\$&");
  return new RegExp(String.raw`(file://)?${escaped}[\\/]\w+([\\/]copy\b)?[\\/]?`, "g");
}
