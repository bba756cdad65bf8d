// Which of a submission's programs might be the game, going by their text alone.

import { basename, dirname, parse, resolve } from "node:path";
import { groupBy } from "../core/groups.ts";
import { TOOLCHAINS } from "./languages/index.ts";
import { outline } from "./languages/java-outline.ts";
import type { Parts } from "./languages/toolchain.ts";
import type { Language } from "./program.ts";
import { languageOf, readSource, sourcesOf } from "./sources.ts";

export interface Candidate {
  language: Language;
  parts: Parts;
}

/** Matches a way to read the keyboard, in any of the languages. */
const INPUT =
  /\b(input\s*\(|stdin|System\.(in|console)|readl(ine|n)|prompt|cin\b|scanf|f?gets|_?getch|getpass)/i;
const GAME = /\b(rock|scissors|guess)/i;
const USUAL_NAME = /^(main|index|rps)$/i;
/** A student may hand in a whole term's workspace. */
const MOST_CANDIDATES = 8;

/** Likeliest first, and identical copies once. */
export function candidatesIn(paths: string[]): Candidate[] {
  const groups = byLanguage(paths);
  const programs = groups.flatMap(programsIn);
  // With no main function in sight, only the compiler can say what is wrong.
  const ranked = (programs.length > 0 ? programs : groups).toSorted(byLikelihood);
  const texts = ranked.map(textOf);
  const distinct = ranked.filter((candidate, i) => texts.indexOf(textOf(candidate)) === i);
  return distinct.slice(0, MOST_CANDIDATES);
}

export function loneCandidate(file: string): Candidate | undefined {
  return byLanguage([file])[0];
}

/** Whether a folder's `entries` make up one student's project, and not a class's submissions. */
export function isOneProject(folder: string, entries: string[]): boolean {
  if (entries.some((path) => basename(path) === "src")) return true;
  const sources = sourcesOf(folder).map((path) => resolve(path));
  const programs = byLanguage(sources).flatMap(programsIn);
  const [game, ...equals] = programs.filter(
    (program) => !isTemplate(program) && !isPartOfAny(program, programs),
  );
  if (entries.length < 2 || !game) return false;
  // Classmates' programs do not use each other, as a menu and its games do.
  if (equals.some(({ parts }) => !game.parts.includes(parts[0]))) return false;
  const used = programs.flatMap(({ parts }) => parts.map(({ path }) => path));
  return topOf(game) === resolve(folder) && sources.every((path) => used.includes(path));
}

/** The folder that a program is run from. A Java class lies below it, in the folders of its package. */
function topOf({ language, parts: [main] }: Candidate): string {
  const packages = language === "java" ? outline(main).packages : [];
  const top = resolve(dirname(main.path), ...packages.map(() => ".."));
  return resolve(top, ...packages) === dirname(main.path) ? top : dirname(main.path);
}

/** Whether another program uses it. Two that use each other are equals, so neither is a part. */
function isPartOfAny({ parts: own }: Candidate, programs: Candidate[]): boolean {
  return programs.some(({ parts }) => parts.includes(own[0]) && !own.includes(parts[0]));
}

/** The "Hello, world" that an editor puts in a new project. */
function isTemplate(program: Candidate): boolean {
  return /^main$/i.test(parse(program.parts[0].path).name) && !seemsToAsk(program);
}

function byLanguage(paths: string[]): Candidate[] {
  return [...groupBy(paths, languageOf)].flatMap(([language, own]) =>
    language ? { language, parts: own.map(readSource) as Parts } : [],
  );
}

function programsIn({ language, parts: sources }: Candidate): Candidate[] {
  return TOOLCHAINS[language].programsIn(sources).map((parts) => ({ language, parts }));
}

export function seemsToAsk(candidate: Candidate): boolean {
  return INPUT.test(textOf(candidate));
}

function byLikelihood(a: Candidate, b: Candidate): number {
  // Of two that are equally likely, "rps (1).py" comes after "rps.py".
  return likelihood(b) - likelihood(a) || a.parts[0].path.length - b.parts[0].path.length;
}

function likelihood(candidate: Candidate): number {
  const isAboutAGame = GAME.test(textOf(candidate));
  const hasUsualName = USUAL_NAME.test(parse(candidate.parts[0].path).name);
  return 4 * Number(seemsToAsk(candidate)) + 2 * Number(isAboutAGame) + Number(hasUsualName);
}

function textOf({ parts }: Candidate): string {
  const texts = parts.map(({ text }) => text.replaceAll("\r", "").trim());
  return [...new Set(texts)].join("\n");
}
