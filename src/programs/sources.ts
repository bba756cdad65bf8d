// Which of a submission's files its author wrote as the program.

import { readFileSync, statSync } from "node:fs";
import { basename, extname, relative, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { filesIn, isClutter, isFolder } from "./folders.ts";
import type { Language } from "./program.ts";

export interface SourceFile {
  path: string;
  text: string;
}

const LANGUAGES: Record<string, Language> = {
  ".java": "java",
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
  ".ts": "javascript",
  ".c": "c",
  ".cpp": "c++",
  ".cc": "c++",
};

export const EXTENSIONS = Object.keys(LANGUAGES).join(" ");

const PROJECT_FILE =
  /^(module-info\.java|package-info\.java|conftest\.py|.*\.(d\.ts|config\.\w+))$/;
const BUILD_FOLDER = /(^|[\\/])(build|dist|out|target|coverage|\.?venv|site-packages)[\\/]/;
export const TEST_NAME = /(^|[^A-Za-z])(test|spec\b)|Test/;
const TEST_CODE = /\b(assert|unittest|pytest|junit|testng|gtest|catch2|doctest|expect\()/;
const COMMENT_OR_LITERAL = /\/\/[^\n]*|\/\*.*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/gs;
/** Far past any program that a person wrote. A larger file is never read into memory. */
const MAX_SOURCE_BYTES = 2e6;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES[extname(path).toLowerCase()];
}

/** UTF-8, or the UTF-16 that a byte-order mark announces. */
export function readSource(path: string): SourceFile {
  return { path: resolve(path), text: legacyHookDecode(readFileSync(path)) };
}

/** Without an editor's files, environments, build folders and unit tests. */
export function sourcesOf(path: string): string[] {
  const isSource = (file: string) => languageOf(file) && statSync(file).size <= MAX_SOURCE_BYTES;
  const files = [...filesIn(path)].filter(isSource);
  if (!isFolder(path)) return files;
  const all = files.filter((file) => !isClutter(file));
  const own = all.filter((file) => !isAccessory(file, relative(path, file)));
  return own.length > 0 ? own : all;
}

function isAccessory(path: string, name: string): boolean {
  if (PROJECT_FILE.test(basename(name)) || BUILD_FOLDER.test(name)) return true;
  // The name is not enough: textbooks put `main` in a class such as GameTest.
  return TEST_NAME.test(name) && TEST_CODE.test(readSource(path).text);
}

/** C or C++ without its comments and literals. One pass, since each may hold the other's delimiters. */
export function bareCode({ text }: SourceFile): string {
  return text.replace(COMMENT_OR_LITERAL, " ");
}

/** The short strings in it, some of which name files. */
export function quotedIn({ text }: SourceFile): string[] {
  return [...text.matchAll(/(["'`])([^"'`\n\0]{1,200})\1/g)].map((match) => match[2] as string);
}

/** The first ones, and whatever can be reached from them. */
export function reachable<T>(first: T[], next: (from: T) => T[]): T[] {
  const found = new Set(first);
  for (const item of found) {
    for (const other of next(item)) found.add(other);
  }
  return [...found];
}
