// Which files look like bots, going by their contents alone.

import { closeSync, openSync, readSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { TOOLCHAINS } from "../../programs/languages/index.ts";
import { findProgram } from "../../programs/launch.ts";
import { languageOf, readSource } from "../../programs/sources.ts";
import { conventionsOf } from "./conventions.ts";
import type { Hosting } from "./launches.ts";
import { PYTHON, SCRIPT } from "./target.ts";

const DEFAULT_EXPORT =
  /\b(export|as)\s+default\b|\b(exports|export)\s*=\s*[^{\s]|\bexports\b.*\bdefault\b/s;
const STDIN = /\b(sys\.|process\.|import\b.*\b|\/dev\/)stdin\b|\bread(File)?Sync\(\s*0\b/;
/** A prompt would be taken for a move, so a file that has one is asking a person. */
const BARE_INPUT = /\binput\(\s*\)|\bfileinput\b|\bopen\(0\)/;
/** How an executable begins on Linux and on macOS, and the other files that begin so. */
const MAGIC = ["\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"];
const LIBRARY = /\.(o|so|dylib|class)$/i;
const SHEBANG = /^#![ \t]*(?:\S*\/env +(?:-\S+ +)*)?([^ \t\n]+)/;

/** Whether it has what one of our hosts would call. */
export function suitsHost(file: string): boolean {
  if (SCRIPT.test(file)) return DEFAULT_EXPORT.test(readSource(file).text);
  return PYTHON.test(file) && conventionsOf(file).length > 0;
}

/** Whether it is Python or JavaScript that reads its standard input, or has a module do so. */
export function readsLines(file: string, hosting: Hosting): boolean {
  if (!/\.(py|[cm]?js)$/i.test(file)) return false;
  const source = readSource(file);
  const modules = importsOf(file, hosting).map(readSource);
  return BARE_INPUT.test(source.text) || [source, ...modules].some(({ text }) => STDIN.test(text));
}

export function importsOf(file: string, hosting: Hosting): string[] {
  const language = languageOf(file);
  const source = language && readSource(file);
  return source ? TOOLCHAINS[language].importsOf(source, dirname(source.path), hosting) : [];
}

/** Whether a file is a program. Execute permission does not show that, since every file on a USB stick has it. */
export function startsItself(file: string): boolean {
  if (!findProgram(resolve(file))) return false;
  if (process.platform === "win32" || file.endsWith(".sh")) return true;
  const interpreter = interpreterOf(file);
  if (interpreter) return findProgram(interpreter) !== null;
  return MAGIC.includes(headOf(file).slice(0, 4)) && !LIBRARY.test(file);
}

/** The program that its `#!` line names, if it has one. */
export function interpreterOf(file: string): string | undefined {
  return headOf(file).match(SHEBANG)?.[1];
}

function headOf(file: string): string {
  const head = Buffer.alloc(256);
  const descriptor = openSync(file, "r");
  const length = readSync(descriptor, head);
  closeSync(descriptor);
  return head.toString("latin1", 0, length);
}
