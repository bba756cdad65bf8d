// What goes into a submission's copy.

import { statSync } from "node:fs";
import { basename, dirname, parse } from "node:path";
import { entriesOf, filesIn, isClutter, isFolder } from "./folders.ts";
import { TOOLCHAINS } from "./languages/index.ts";
import type { BuildOptions } from "./languages/toolchain.ts";
import type { Language } from "./program.ts";
import { languageOf, reachable, readSource } from "./sources.ts";

/** A lone file may lie in Downloads. Of what it only seems to mention, no more is taken than this. */
const MOST_FILES = 2_000;
const MOST_BYTES = 100e6;

/** All of a folder. Of a lone file's neighbours, only what it imports or mentions. */
export function belongingsOf(path: string, options: BuildOptions): string[] {
  if (isFolder(path)) return [...filesIn(path)];
  const { importsOf } = TOOLCHAINS[languageOf(path) as Language];
  const code = reachable(path, (file) => importsOf(readSource(file), dirname(path), options));
  const text = code.map((file) => readSource(file).text).join("\n");
  return [...new Set([...code, ...dataFiles(dirname(path), text)])];
}

function dataFiles(folder: string, text: string): string[] {
  const words = new Set(wordsIn(text));
  // By its words, since a name may be put together, as in `move + ".txt"`.
  const isMentioned = (path: string) => wordsIn(parse(path).name).every((word) => words.has(word));
  const isNamed = (path: string) => Number(text.includes(basename(path)));
  const entries = entriesOf(folder)
    .filter((path) => isMentioned(path) && !(isFolder(path) && isClutter(path)))
    .sort((a, b) => isNamed(b) - isNamed(a));
  const room = { files: MOST_FILES, bytes: MOST_BYTES };
  return entries.flatMap((entry) => whatFits(entry, room)).filter(isData);
}

/** All of an entry's files, which then take up room, or none. */
function whatFits(entry: string, room: { files: number; bytes: number }): string[] {
  const files: string[] = [];
  let bytes = 0;
  for (const file of filesIn(entry)) {
    files.push(file);
    bytes += statSync(file).size;
    if (files.length > room.files || bytes > room.bytes) return [];
  }
  room.files -= files.length;
  room.bytes -= bytes;
  return files;
}

function isData(path: string): boolean {
  return !languageOf(path) && basename(path) !== "package.json";
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}
