// How far this run confines the programs that it starts.

import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";

/** In "environment-only", a program gets the listed variables, and is otherwise free. */
export type Mode = "confined" | "environment-only" | "unconfined";

export interface Policy {
  mode: Mode;
  /** Real paths that stay out of sight, even where they lie among a toolchain's files. */
  hidden: string[];
}

const KEY = "rps:confinement";
/** A command that forgets to choose must not run anything unconfined. */
const STRICTEST: Policy = { mode: "confined", hidden: [] };

export function currentPolicy(): Policy {
  return (getEnvironmentData(KEY) as Policy | undefined) ?? STRICTEST;
}

export function isConfining(): boolean {
  return currentPolicy().mode === "confined";
}

/** Node hands it on to every worker thread that is started afterwards. */
export function setPolicy(policy: Policy): void {
  setEnvironmentData(KEY, policy);
}
