// Runs the built command as a user would.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import manifest from "../package.json";

export const RPS = fileURLToPath(new URL(`../${manifest.bin.rps}`, import.meta.url));

let canConfine: boolean | undefined;

/** Where bubblewrap is missing or blocked, a class is marked only with --unconfined. */
function commandLine(args) {
  if (args[0] !== "check" && args[0] !== "assignment") return [RPS, ...args];
  canConfine ??=
    spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"])
      .status === 0;
  return canConfine ? [RPS, ...args] : [RPS, ...args, "--unconfined"];
}

export function rps(args, input = "", options = {}) {
  const settings = { input, encoding: "utf8", maxBuffer: 1 << 28, timeout: 50_000, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, commandLine(args), settings);
  return { status, stdout, stderr };
}

/** Tries until the assertion holds, for as long as a busy machine may need. */
export const eventually = (assertion) => vi.waitFor(assertion, { timeout: 60_000, interval: 10 });

/** Starts the command with its input left open. */
export function start(args) {
  const child = spawn(process.execPath, commandLine(args));
  onTestFinished(() => child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].on("data", (chunk) => (output[name] += chunk));
  }
  child.stdin.on("error", () => {});
  return {
    child,
    output,
    printed: (text) => eventually(() => expect(output.stdout).toMatch(text)),
    ended: once(child, "close").then(([code, signal]) => ({ status: code ?? signal, ...output })),
  };
}

/** Returns a path in a folder that lasts for one test, and writes the file if given its text. */
export function scratch(name, text) {
  const folder = mkdtempSync(join(tmpdir(), "rps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (text !== undefined) writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const lines = (...answers) => answers.map((answer) => `${answer}\n`).join("");

/** What a run said, less the line that it adds on a machine where nothing can confine. */
export const withoutNotice = (stderr) => stderr.replace(/^rps: programs are not confined.*\n/m, "");

/** The JSON report of a small seeded tournament. Later options override these. */
export function arena(...args) {
  const defaults = ["--json", "--seed", 1, "--rounds", 20, "--matches", 1];
  const { status, stdout, stderr } = rps(["arena", ...defaults, ...args]);
  const said = withoutNotice(stderr).replace(/^rps: the page is for the host.*\n/m, "");
  expect({ status, stderr: said }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

export const exec = (...words) => `exec:${words.map((word) => `'${word}'`).join(" ")}`;

export function isAlive(pid) {
  try {
    process.kill(Number(pid), 0);
    // A zombie has ended, and only waits for init to notice.
    return (
      process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z")
    );
  } catch {
    return false;
  }
}

export function folderOf(files) {
  const folder = scratch("class");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
