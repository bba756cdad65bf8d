// Runs javac, and tells a fault of the program from something missing on this machine.

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { privateFolder } from "../copy.ts";
import { runTool } from "../processes.ts";
import type { StartFailure } from "../program.ts";
import type { SourceFile } from "../sources.ts";
import { compile, noFault } from "./compiler.ts";
import { outline } from "./java-outline.ts";
import { tool } from "./toolchain.ts";

/** A short run ends sooner without the optimising compiler. */
export const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const READABLE_LOG = ["-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
const FLAGS = [
  ...[...QUICK_JVM, ...READABLE_LOG].map((flag) => `-J${flag}`),
  ...["-encoding", "UTF-8", "-nowarn", "-proc:none"],
  // The program then starts sooner, as `+` on strings needs no code to be made while it runs.
  "-XDstringConcat=inline",
];

/** What beginners use of later releases, latest first. */
const NEWER_FEATURES: [release: number, sign: RegExp][] = [
  [25, /\bIO\s*\.\s*(print|readln)|\bimport\s+module\b/],
  [21, /\.get(First|Last)\(\)|\bMath\.clamp\(/],
  [17, /\.nextInt\([^(),]+,|\bRandomGenerator\b/],
  [16, /\brecord\s+\w+\s*\(/],
  [15, /\.formatted\(|"""/],
  [14, /\b(case\b[^:;]*|default\s*)->/],
  [11, /\.(isBlank|strip|repeat)\(/],
  [10, /\bvar\s+\w+\s*[=:]/],
  [9, /\b(List|Set|Map)\.of\(/],
];

/** An archive of javac's own classes speeds it up, but costs a run, so it waits for this many. */
const RUNS_BEFORE_ARCHIVING = 4;
let runs = 0;
let archived: { path: string; flags: string[] } | undefined;

export function javac(files: string[], classes: string, cwd: string) {
  if (++runs === RUNS_BEFORE_ARCHIVING) void archive(files, cwd);
  const args = [...(archived?.flags ?? []), ...FLAGS, "-cp", classes, "-d", classes, ...files];
  const confinement = { readable: archived ? [cwd, archived.path] : [cwd], writable: [classes] };
  return compile({ file: tool("javac"), args, cwd, confinement });
}

async function archive(files: string[], cwd: string): Promise<void> {
  const folder = privateFolder();
  const path = join(folder, "javac.jsa");
  const args = [`-J-XX:ArchiveClassesAtExit=${path}`, ...FLAGS, "-d", folder, ...files];
  const confinement = { readable: [cwd], writable: [folder] };
  // A JDK before 13 refuses, and goes on at its usual pace.
  const failure = await compile({ file: tool("javac"), args, cwd, confinement }).catch(() => true);
  if (!failure) archived = { path, flags: [`-J-XX:SharedArchiveFile=${path}`, "-J-Xlog:disable"] };
}

export function missingPackage(log: string): StartFailure | undefined {
  // Only in an import: javac says the same of `system.out`, which is a typing mistake.
  const name = log.match(/error: package (\S+) does not exist\s+import\b/)?.[1];
  if (!name) return undefined;
  return noFault(`The program needs the package ${name}, which is not installed here.`, log);
}

/** A file that is built alone does not get a class from beside it, which may be a classmate's. */
export function missingNeighbour(file: string, log: string): StartFailure | undefined {
  const names = [...log.matchAll(/symbol: +(?:class|variable) (\w+)/g)].map(
    ([, type]) => `${type}.java`,
  );
  const neighbours = names.length > 0 ? readdirSync(dirname(file)) : [];
  const name = names.find((each) => neighbours.includes(each));
  return name
    ? noFault(`The program needs ${name}. If that is the same student's, put both in a sub-folder.`)
    : undefined;
}

export async function oldJdk(
  sources: SourceFile[],
  log: string,
): Promise<StartFailure | undefined> {
  const needed = Math.max(...sources.map((source) => releaseNeeded(source, log)));
  if (needed === 0) return undefined;
  const { output } = await runTool({ file: tool("javac"), args: ["-version"] });
  const release = Number(output.match(/javac (?:1\.)?(\d+)/)?.[1]);
  if (release >= needed) return undefined;
  return noFault(`The program needs Java ${needed}, and this machine has Java ${release}.`, log);
}

function releaseNeeded(source: SourceFile, log: string): number {
  if (outline(source).isClassless) return 25;
  // The log quotes the lines that javac refused.
  return NEWER_FEATURES.find(([, sign]) => sign.test(source.text) && sign.test(log))?.[0] ?? 0;
}
