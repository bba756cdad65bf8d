// Which files are copied, for a submission to be built and run.

import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Candidate } from "./candidates.ts";
import { isInClass } from "./classes.ts";
import { currentPolicy } from "./confinement/mode.ts";
import {
  ancestors,
  entriesOf,
  filesIn,
  isClutter,
  isFolder,
  isLink,
  isReadableFile,
  isWithin,
  staysWithin,
} from "./folders.ts";
import { TOOLCHAINS } from "./languages/index.ts";
import type { BuildOptions } from "./languages/toolchain.ts";
import { isOurOutput } from "./outputs.ts";
import { languageOf, quotedIn, reachable, readSource, type SourceFile } from "./sources.ts";

/** A lone file may lie in Downloads, beside a huge folder whose name it happens to mention. */
const MOST_FILES_IN_A_NEIGHBOUR = 2_000;
/** Data files are copied, smallest first, up to this size in all. */
const MOST_DATA_BYTES = 100e6;
/** Matches code that is not a source file of ours: a header, a notebook, a zip, or what was compiled. */
const OTHER_CODE = /\.(h|hh|hpp|cxx|ipynb|zip|jar|class|pyc|pyw|[cm]ts|sh|exe|out|o|so)$/i;

/**
 * A project's code and data, or a lone file with the neighbours that it imports or mentions.
 * In a class, a lone file's neighbours are other people's, so it gets only data.
 */
export function neededFiles(path: string, candidate: Candidate, options: BuildOptions): string[] {
  const { importsOf } = TOOLCHAINS[candidate.language];
  const own = candidate.parts.map((part) => part.path);
  const folder = dirname(candidate.parts[0].path);
  const mayHave = ruleFor(resolve(path));
  const modulesOf = (file: string) => importsOf(readSource(file), folder, options).filter(mayHave);
  const code = reachable(own, modulesOf);
  const data = isFolder(path) ? [...filesIn(path)] : mentioned(folder, code.map(readSource));
  return [...new Set([...code, ...smallest(data.filter(mayHave))])];
}

/** Returns a way to ask whether a file may be copied in for the submission at `path`. */
function ruleFor(path: string): (file: string) => boolean {
  if (currentPolicy().mode === "unconfined") return () => true;
  const home = isFolder(path) ? path : dirname(path);
  const isInside = (file: string) => isWithin(home, file) && staysWithin(home, file);
  if (isFolder(path)) return isInside;
  return (file) => {
    if (!isInside(file)) return false;
    const way = ancestors(file).filter((step) => !isWithin(step, home));
    if (way.some(isOurOutput)) return false;
    return !isInClass(path) || way.every(isSharedData);
  };
}

/** Whether a file or folder beside a class's programs is nobody's work. */
function isSharedData(path: string): boolean {
  if (isLink(path) || isInClass(path)) return false;
  return isFolder(path) || (isData(path) && !OTHER_CODE.test(path));
}

function mentioned(folder: string, sources: SourceFile[]): string[] {
  const words = new Set(sources.flatMap(({ text }) => wordsIn(text)));
  // Compare words, since code may put a name together, as in `move + ".txt"`.
  const isMentioned = (path: string) => wordsIn(basename(path)).every((word) => words.has(word));
  const beside = entriesOf(folder)
    .filter(isMentioned)
    .filter((path) => !isFolder(path) || !isClutter(path))
    .flatMap(filesUnlessMany);
  const named = sources
    .flatMap(quotedIn)
    .filter((name) => name.startsWith("../"))
    .map((name) => resolve(folder, name))
    .filter(isReadableFile);
  return [...beside, ...named].filter(isData);
}

function filesUnlessMany(path: string): string[] {
  const files: string[] = [];
  for (const file of filesIn(path)) {
    if (files.push(file) > MOST_FILES_IN_A_NEIGHBOUR) return [];
  }
  return files;
}

function smallest(paths: string[]): string[] {
  const files = paths.map((path) => ({ path, size: statSync(path).size }));
  const taken: string[] = [];
  let room = MOST_DATA_BYTES;
  for (const { path, size } of files.sort((a, b) => a.size - b.size)) {
    room -= size;
    if (room >= 0) taken.push(path);
  }
  return taken;
}

function isData(path: string): boolean {
  return !languageOf(path) && basename(path) !== "package.json";
}

/** A text with no letters is one word. */
function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [text];
}
