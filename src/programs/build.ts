// From what was handed in to programs that can be started.

import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { Refusal } from "../core/refusal.ts";
import { type Candidate, candidatesIn, loneCandidate, seemsToAsk } from "./candidates.ts";
import { copyOf, linkPackages, privateFolder, withoutTempPaths } from "./copy.ts";
import { ancestors, isFolder, isWithin } from "./folders.ts";
import { noFault } from "./languages/compiler.ts";
import { TOOLCHAINS } from "./languages/index.ts";
import { missingNeighbour } from "./languages/javac.ts";
import type { BuildOptions, Parts } from "./languages/toolchain.ts";
import { neededFiles } from "./needed-files.ts";
import { startParsers } from "./parsers.ts";
import type { Built, Copy, StartFailure } from "./program.ts";
import { EXTENSIONS, quotedIn, sourcesOf } from "./sources.ts";

export type { BuildOptions };

const LOG_LINES = 12;

/** Every program in it that might be the game, likeliest first. There is at least one. */
export async function build(
  submission: { path: string },
  options: BuildOptions = {},
): Promise<Built[] | StartFailure> {
  await startParsers();
  const path = resolve(submission.path);
  const [likeliest, ...others] = candidatesIn(sourcesOf(path));
  if (!likeliest) return noFault(`No program was found (${EXTENSIONS}).`);
  const attempt = (candidate: Candidate) => buildCandidate(path, candidate, options);
  const first = await attempt(likeliest);
  const built = Array.isArray(first) ? first : [];
  // An editor's "Hello, world" must not stand in for a game that does not compile.
  const isBrokenGame = built.length === 0 && seemsToAsk(likeliest);
  for (const candidate of isBrokenGame ? others.filter(seemsToAsk) : others) {
    const result = await attempt(candidate);
    if (Array.isArray(result)) built.push(...result);
  }
  return Array.isArray(first) || built.length > 0 ? built : first;
}

/** One program of the file or folder at `path`. Java has one for each main class in the file. */
export async function buildCandidate(
  path: string,
  candidate: Candidate,
  options: BuildOptions,
): Promise<Built[] | StartFailure> {
  const result = await buildOne(path, candidate, options).catch(asFailure);
  if (Array.isArray(result)) return result;
  const lines = withoutTempPaths(result.log).trim().split(/\r?\n/, LOG_LINES);
  const failure = isFolder(path) ? result : (missingNeighbour(path, result.log) ?? result);
  return { ...failure, log: lines.join("\n") };
}

/** A source file with the neighbours that it imports or mentions. Nothing is built. */
export function copyOfSource(file: string, options: BuildOptions): Copy | undefined {
  const candidate = loneCandidate(file);
  if (!candidate) return undefined;
  const { top, placeOf } = copyOf(dirname(file), neededFiles(file, candidate, options));
  return { top, cwd: placeOf(dirname(file)) };
}

/** Each candidate has its own copy, as trying one must not change the next. */
async function buildOne(path: string, candidate: Candidate, options: BuildOptions) {
  const { language, parts } = candidate;
  options.onBuild?.(language);
  const home = isFolder(path) ? path : dirname(path);
  const { top, placeOf } = copyOf(home, neededFiles(path, candidate, options));
  const root = placeOf(home);
  const copies = parts.map((part) => ({ ...part, path: placeOf(part.path) })) as Parts;
  if (language === "javascript") linkPackages(path, parts, root);
  const folders = { ...options, root, output: privateFolder() };
  const entries = await TOOLCHAINS[language].build(copies, folders);
  if (!Array.isArray(entries)) return entries;
  if (entries.length === 0)
    return noFault("No main method was found, so the program cannot be started.");
  const name = relative(home, parts[0].path);
  const cwd = workingFolder(copies, root);
  return entries.map((entry): Built => ({ language, name, top, cwd, ...entry }));
}

/** Editors start a program in different folders. Picks the one where most files it names exist. */
function workingFolder(parts: Parts, root: string): string {
  const names = parts.flatMap(quotedIn);
  const hits = (folder: string) => names.filter((name) => existsSync(join(folder, name))).length;
  const folders = ancestors(dirname(parts[0].path)).filter((folder) => isWithin(root, folder));
  return folders.toSorted((a, b) => hits(b) - hits(a))[0] as string;
}

/** A missing tool or a file that cannot be read costs only this program. */
function asFailure(error: Error): StartFailure {
  if (!(error instanceof Refusal || "syscall" in error)) throw error;
  return noFault("The program could not be built on this machine.", error.message);
}
