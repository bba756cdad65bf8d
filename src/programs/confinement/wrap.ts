// Turns a launch into the command that runs it as the run's mode asks.

import { privateFolder } from "../copy.ts";
import type { Confinement, Launch } from "../launch.ts";
import { bubblewrap, linuxFiles, PRIVATE_FOLDER } from "./bubblewrap.ts";
import { listedEnvironment } from "./environment.ts";
import { MEMORY_VARIABLES, withMemoryLimit } from "./memory.ts";
import { currentPolicy, isConfining } from "./mode.ts";
import { type Ask, needsOf } from "./needs.ts";
import { MAC_FILES, sandboxExec } from "./sandbox-exec.ts";
import { viewOf } from "./view.ts";

/** Only those of a crash, since `void main` may end with any code. */
const FATAL_SIGNALS = [4, 5, 6, 7, 8, 9, 11];

export function isConfined(launch: Launch): launch is Launch & { confinement: Confinement } {
  return launch.confinement !== undefined && isConfining();
}

/** bubblewrap reports a death by signal as a shell does. Gives the signal, if that is what it was. */
export function signalBehind(launch: Launch, exitCode: number | null): number | undefined {
  const signal = (exitCode ?? 0) - 128;
  return isConfined(launch) && FATAL_SIGNALS.includes(signal) ? signal : undefined;
}

/** The result's `env` is the whole environment. */
export function wrapped(launch: Launch, isOnOurTerminal: boolean, ask: Ask): Launch {
  if (isConfined(launch)) return confined(launch, launch.confinement, isOnOurTerminal, ask);
  const isFree = !launch.confinement || currentPolicy().mode === "unconfined";
  return { ...launch, env: { ...(isFree ? process.env : listedEnvironment()), ...launch.env } };
}

function confined(launch: Launch, own: Confinement, isOnOurTerminal: boolean, ask: Ask): Launch {
  const isMac = process.platform === "darwin";
  const needs = needsOf(launch.file, own, ask);
  // Only bubblewrap can make a folder that no other process has.
  const home = isMac ? privateFolder() : PRIVATE_FOLDER;
  const writable = isMac ? [home, ...own.writable] : own.writable;
  const tools = [...(isMac ? MAC_FILES : linuxFiles()), ...needs.paths];
  const view = viewOf({ ...own, writable }, tools, currentPolicy().hidden);
  const cwd = launch.cwd ?? home;
  const tool = isMac ? sandboxExec(view) : bubblewrap(view, cwd, isOnOurTerminal, ask);
  const [file = "", ...args] = [...tool, ...withMemoryLimit(launch)];
  const ours = { HOME: home, TMPDIR: home, ...MEMORY_VARIABLES, ...needs.env };
  return { file, args, cwd, env: { ...listedEnvironment(), ...ours, ...launch.env } };
}
