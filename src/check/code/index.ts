// The check `code`: finds the game's own source files, and has them judged.

import { dirname, extname, relative, resolve } from "node:path";
import { type Candidate, candidatesIn, seemsToAsk } from "../../programs/candidates.ts";
import { isFolder } from "../../programs/folders.ts";
import { TOOLCHAINS } from "../../programs/languages/index.ts";
import type { BuildOptions } from "../../programs/languages/toolchain.ts";
import type { Submission } from "../../programs/program.ts";
import {
  EXTENSIONS,
  reachable,
  readSource,
  type SourceFile,
  sourcesOf,
} from "../../programs/sources.ts";
import type { CodeRule, Dialect } from "../assignment/code-rules.ts";
import { type Ruling, unknown } from "../judging/evidence.ts";
import { judge } from "./judge.ts";
import { survey } from "./survey.ts";

/** Far past any student's game, and parsing cannot be interrupted. */
const MOST_LETTERS = 100_000;

export async function code(
  submission: Submission,
  rules: CodeRule[],
  options: BuildOptions = {},
): Promise<Ruling> {
  if ("launch" in submission) return unknown("A command has no code to read.");
  if ("noProgram" in submission) return unknown(submission.noProgram);
  const path = resolve(submission.path);
  const home = isFolder(path) ? path : dirname(path);
  const [likeliest, ...others] = candidatesIn(sourcesOf(path));
  if (!likeliest) return unknown(`No program was found (${EXTENSIONS}).`);
  const read = (candidate: Candidate) =>
    rulingOn(filesOf(candidate, options), candidate, home, rules);
  const ruling = await read(likeliest);
  if (ruling.status !== "fail") return ruling;
  // Nothing is played, so a draft may have been taken for the game.
  for (const rival of others.filter(seemsToAsk)) {
    if ((await read(rival)).status === "fail") continue;
    const name = relative(home, rival.parts[0].path);
    return unknown(`The game may be ${name} instead. If it is not:\n${ruling.message}`);
  }
  return ruling;
}

async function rulingOn(
  files: SourceFile[],
  { language }: Candidate,
  home: string,
  rules: CodeRule[],
): Promise<Ruling> {
  const named = files.map(({ path, text }) => ({ name: relative(home, path), text }));
  const huge = named.find(({ text }) => text.length > MOST_LETTERS);
  if (huge) return unknown(`${huge.name}: The file is too long to be read.`);
  const wide = named.find(({ text }) => text.includes("\0"));
  if (wide) return unknown(`${wide.name}: The file is not UTF-8 text.`);
  const dialectOf = (name = ""): Dialect => (extname(name) === ".ts" ? "typescript" : language);
  const surveys = await Promise.all(
    named.map(({ name, text }) => survey(name, text, dialectOf(name))),
  );
  return judge(surveys, dialectOf(named[0]?.name), rules);
}

/** With the headers and modules that it takes code from. */
function filesOf({ language, parts }: Candidate, options: BuildOptions): SourceFile[] {
  const { importsOf } = TOOLCHAINS[language];
  const folder = dirname(parts[0].path);
  const own = parts.map(({ path }) => path);
  const paths = reachable(own, (path) => importsOf(readSource(path), folder, options));
  return paths.filter((path) => extname(path) !== ".json").map(readSource);
}
