// The check `code`: finds the game's own source files, and where they break the rules.

import { dirname, extname, relative, resolve } from "node:path";
import { type Candidate, candidatesIn, seemsToAsk } from "../../programs/candidates.ts";
import { isFolder } from "../../programs/folders.ts";
import { TOOLCHAINS } from "../../programs/languages/index.ts";
import type { BuildOptions } from "../../programs/languages/toolchain.ts";
import { startParsers } from "../../programs/parsers.ts";
import type { Language, Submission } from "../../programs/program.ts";
import {
  EXTENSIONS,
  reachable,
  readSource,
  type SourceFile,
  sourcesOf,
} from "../../programs/sources.ts";
import type { CodeRule, Dialect } from "../assignment/code-rules.ts";
import { describeCodeFault } from "./describe.ts";
import { appliesTo, type CodeFault, faultsAgainst } from "./faults.ts";
import { ofKind, survey } from "./survey.ts";

export { type CodeFault, describeCodeFault };

/** One program in a submission that may be the game. */
export interface CodeVersion {
  /** The file that it starts from, as in `Built.name`. */
  name: string;
  /** How many of the rules apply to its language. */
  rulesAsked: number;
  faults: CodeFault[];
}

/** Far past any student's game, and parsing cannot be interrupted. */
const MOST_LETTERS = 100_000;

/** Each version that may be the game, likeliest first, or else why the likeliest cannot be read. */
export async function codeFaults(
  submission: Submission,
  rules: CodeRule[],
  options: BuildOptions = {},
): Promise<CodeVersion[] | { cause: string }> {
  if ("launch" in submission) return { cause: "A command has no code to read." };
  if ("noProgram" in submission) return { cause: submission.noProgram };
  await startParsers();
  const path = resolve(submission.path);
  const home = isFolder(path) ? path : dirname(path);
  const [likeliest, ...others] = candidatesIn(sourcesOf(path));
  if (!likeliest) return { cause: `No program was found (${EXTENSIONS}).` };
  const versions: CodeVersion[] = [];
  for (const candidate of [likeliest, ...others.filter(seemsToAsk)]) {
    const name = relative(home, candidate.parts[0].path);
    const dialect = dialectOf(name, candidate.language);
    const asked = rules.filter((rule) => appliesTo(dialect, rule));
    const files = filesOf(candidate, options).map((file) => ({
      ...file,
      path: relative(home, file.path),
    }));
    const faults = faultsIn(files, candidate.language, asked);
    if ("cause" in faults && candidate === likeliest) return faults;
    // Nothing is proved against another version that cannot be read.
    versions.push({ name, rulesAsked: asked.length, faults: "cause" in faults ? [] : faults });
  }
  return versions;
}

function faultsIn(
  files: SourceFile[],
  language: Language,
  rules: CodeRule[],
): CodeFault[] | { cause: string } {
  const huge = files.find(({ text }) => text.length > MOST_LETTERS);
  if (huge) return { cause: `${huge.path}: The file is too long to be read.` };
  const surveys = files.map(({ path, text }) => survey(path, text, dialectOf(path, language)));
  const faults = rules.flatMap((rule) => faultsAgainst(rule, surveys));
  const [error] = surveys.flatMap(({ captures }) => ofKind(captures, "error"));
  if (!error) return faults;
  const doubt = `${error.file}:${error.line}: The syntax is not clear here, so the code may have been misread.`;
  return { cause: [doubt, ...faults.map(describeCodeFault)].join("\n") };
}

function dialectOf(path: string, language: Language): Dialect {
  return extname(path) === ".ts" ? "typescript" : language;
}

/** With the headers and modules that it takes code from. */
function filesOf({ language, parts }: Candidate, options: BuildOptions): SourceFile[] {
  const { importsOf } = TOOLCHAINS[language];
  const folder = dirname(parts[0].path);
  const own = parts.map(({ path }) => path);
  const paths = reachable(own, (path) => importsOf(readSource(path), folder, options));
  return paths.filter((path) => extname(path) !== ".json").map(readSource);
}
