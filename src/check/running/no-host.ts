// How a student would start a program, where that can be done on this machine.

import { createRequire } from "node:module";
import { delimiter } from "node:path";
import { pathToFileURL } from "node:url";
import { type BuildOptions, build } from "../../programs/build.ts";
import type { Built } from "../../programs/program.ts";
import { bareCode, readSource, sourcesOf } from "../../programs/sources.ts";
import { isForBrowser } from "./hosts/javascript/browser.ts";
import { JAVA_FLAGS } from "./hosts.ts";
import { includeFlags } from "./native-flags.ts";
import { privateWorkspace, type Workspace, withArguments } from "./workspace.ts";

/** What a program was built from. */
export type Original = { path: string } & BuildOptions;

/** These discard the rest of the line on Windows and under our host, but do nothing here. */
const DISCARDS_INPUT = /\bfflush\s*\(\s*stdin\b|\bcin\s*\.\s*sync\s*\(/;

/** Undefined if the program needs our stand-ins. */
export async function withNoHost(
  built: Built,
  workspace: Workspace,
  original: Original,
): Promise<Workspace | undefined> {
  const { language, main, classes } = built;
  if (language === "python") return withArguments(workspace, [main]);
  if (language === "javascript") {
    return isForBrowser(readSource(main).text)
      ? undefined
      : withArguments(workspace, nodeArguments(main));
  }
  if (language === "java") {
    return withArguments(workspace, [...JAVA_FLAGS, "-cp", `${classes}${delimiter}.`, main]);
  }
  const sources = sourcesOf(built.top).map(readSource);
  if (sources.some((source) => DISCARDS_INPUT.test(bareCode(source)))) return undefined;
  return rebuilt(built, original);
}

/** Node 20 cannot run TypeScript, so its author has some loader too. */
function nodeArguments(main: string): string[] {
  if (!/\.ts$/i.test(main)) return [main];
  const jiti = JSON.stringify(createRequire(import.meta.url).resolve("jiti"));
  const url = JSON.stringify(pathToFileURL(main));
  return ["-e", `require(${jiti}).createJiti(${url}, { fsCache: false }).import(${url})`, main];
}

/** A program that calls our `getch` or `Sleep` does not link without the host. */
async function rebuilt({ name }: Built, original: Original) {
  const candidates = await build(original, { ...original, nativeFlags: includeFlags });
  const plain = Array.isArray(candidates) && candidates.find((each) => each.name === name);
  return plain ? privateWorkspace(plain) : undefined;
}
