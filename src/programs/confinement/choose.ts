// Decides, before anything runs, whether programs are confined, run with a notice, or refused.

import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { isFolder } from "../folders.ts";
import { findProgram } from "../launch.ts";
import { askTool } from "../processes.ts";
import { type Mode, setPolicy } from "./mode.ts";

export interface Circumstances {
  unconfined?: boolean | undefined;
  /** A download, or a folder of several people's work. */
  isSeveralPeoples: boolean;
  /** Where the work lies, and our outputs. No program sees these, even under a folder like /usr. */
  paths?: string[];
  /** Is given the one line that says that programs are not confined. */
  warn?: (notice: string) => void;
}

const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";

/** Sets the mode for the whole run, and for worker threads that start after it. */
export function chooseConfinement(circumstances: Circumstances): Mode {
  const mode = modeFor(circumstances);
  const paths = [".", ...(circumstances.paths ?? [])].filter((path) => existsSync(path));
  const folders = paths.map((path) => realpathSync(isFolder(path) ? path : dirname(path)));
  setPolicy({ mode, hidden: [...new Set(folders)] });
  return mode;
}

function modeFor({ unconfined, isSeveralPeoples, warn }: Circumstances): Mode {
  if (unconfined) return "unconfined";
  if (canConfine()) return "confined";
  const { cause, remedy } = obstacle();
  if (isSeveralPeoples) {
    const choice = "Or add --unconfined, which lets each program do whatever you can.";
    throw new Refusal(
      `other people's programs cannot be confined here, as ${cause}. ${remedy} ${choice}`,
    );
  }
  warn?.(`programs are not confined here, as ${cause}, so they can do whatever you can`);
  return "environment-only";
}

/** Only a trial tells: the tool may be installed, and yet be blocked. */
function canConfine(): boolean {
  if (process.platform !== "linux" && process.platform !== "darwin") return false;
  setPolicy({ mode: "confined", hidden: [] });
  const confinement = { readable: [], writable: [] };
  return askTool({ file: "/bin/sh", args: ["-c", "echo ok"], confinement }).trim() === "ok";
}

function obstacle(): { cause: string; remedy: string } {
  if (process.platform === "win32") {
    return { cause: "Windows has no tool for it", remedy: "Run rps in WSL 2, with bubblewrap." };
  }
  if (process.platform !== "linux") {
    const remedy = "Run rps outside any other sandbox, or on Linux with bubblewrap.";
    return { cause: "sandbox-exec is missing or blocked", remedy };
  }
  if (!findProgram("bwrap")) {
    const remedy = "Install it, as with `sudo apt install bubblewrap`.";
    return { cause: "bubblewrap is not installed", remedy };
  }
  if (existsSync("/.dockerenv") || existsSync("/run/.containerenv")) {
    const options = ["seccomp", "apparmor", "systempaths"].map(
      (name) => `--security-opt ${name}=unconfined`,
    );
    const remedy = `Run rps outside it, or start it with ${options.join(" ")}.`;
    return { cause: "this container blocks bubblewrap", remedy };
  }
  if (existsSync(APPARMOR_SWITCH) && readFileSync(APPARMOR_SWITCH, "utf8").trim() === "1") {
    const profile = "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict";
    const remedy = `Run \`sudo apt install apparmor-profiles && sudo apparmor_parser -r ${profile}\`.`;
    return { cause: "AppArmor blocks bubblewrap", remedy };
  }
  const remedy = "Allow user namespaces, as with `sudo sysctl user.max_user_namespaces=10000`.";
  return { cause: "bubblewrap does not start", remedy };
}
