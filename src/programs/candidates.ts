// Which of a submission's programs might be the game, going by their text alone.

import { parse } from "node:path";
import { TOOLCHAINS } from "./languages/index.ts";
import type { Parts } from "./languages/toolchain.ts";
import type { Language } from "./program.ts";
import { languageOf, readSource } from "./sources.ts";

export interface Candidate {
  language: Language;
  parts: Parts;
}

const INPUT =
  /\b(input\s*\(|stdin|System\.(in|console)|readl(ine|n)|prompt|cin\b|scanf|f?gets|_?getch|getpass)/i;
const GAME = /\b(rock|scissors|guess)/i;
const USUAL_NAME = /^(main|index|rps)$/i;
/** A student may hand in a whole term's workspace. */
const MOST_CANDIDATES = 8;

/** Likeliest first, and identical copies once. */
export function candidatesIn(paths: string[]): Candidate[] {
  const languages = new Set(paths.flatMap((path) => languageOf(path) ?? []));
  const groups = [...languages].map((language) => ({
    language,
    sources: paths.filter((path) => languageOf(path) === language).map(readSource),
  }));
  const programs = groups.flatMap(({ language, sources }) =>
    TOOLCHAINS[language].programsIn(sources).map((parts) => ({ language, parts })),
  );
  // With no main function in sight, only the compiler can say what is wrong.
  const rest = groups.map(({ language, sources }) => ({ language, parts: sources as Parts }));
  const ranked = (programs.length > 0 ? programs : rest).toSorted(byLikelihood);
  const texts = ranked.map(textOf);
  const distinct = ranked.filter((candidate, i) => texts.indexOf(textOf(candidate)) === i);
  return distinct.slice(0, MOST_CANDIDATES);
}

export function seemsToAsk(candidate: Candidate): boolean {
  return INPUT.test(textOf(candidate));
}

function byLikelihood(a: Candidate, b: Candidate): number {
  // A second copy has the longer name.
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
