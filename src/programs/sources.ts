// Which of a submission's files its author wrote as the program.

import { readFileSync } from "node:fs";
import { basename, extname, relative, resolve } from "node:path";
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
const TEST_NAME = /(^|[^A-Za-z])(test|spec\b)|Test/;
const TEST_CODE = /\b(assert|unittest|pytest|junit|testng|gtest|catch2|doctest|expect\()/;
const COMMENT_OR_LITERAL =
  /\/\/[^\n]*|\/\*.*?\*\/|(""").*?"""|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/gs;

export function languageOf(path: string): Language | undefined {
  return LANGUAGES[extname(path).toLowerCase()];
}

export function readSource(path: string): SourceFile {
  return { path: resolve(path), text: new TextDecoder().decode(readFileSync(path)) };
}

/** Without an editor's files, environments, build folders and unit tests. */
export function sourcesOf(path: string): string[] {
  if (!isFolder(path)) return [...filesIn(path)].filter(languageOf);
  const all = [...filesIn(path)].filter((file) => languageOf(file) && !isClutter(file));
  const own = all.filter((file) => !isAccessory(file, relative(path, file)));
  return own.length > 0 ? own : all;
}

function isAccessory(path: string, name: string): boolean {
  if (PROJECT_FILE.test(basename(name)) || BUILD_FOLDER.test(name)) return true;
  // The name is not enough: textbooks put `main` in a class such as GameTest.
  return TEST_NAME.test(name) && TEST_CODE.test(readSource(path).text);
}

/**
 * Java, C or C++ without its comments and literals, in one pass, as each may hold the other's
 * marks. A text block leaves its opening quotes.
 */
export function bareCode({ text }: SourceFile): string {
  return text.replace(COMMENT_OR_LITERAL, (_, textBlock = " ") => textBlock);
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
