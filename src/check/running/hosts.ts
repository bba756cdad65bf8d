// How each language's host is started.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { privateFolder } from "../../programs/copy.ts";
import { noFault } from "../../programs/languages/compiler.ts";
import { javac, QUICK_JVM } from "../../programs/languages/javac.ts";
import type { Built, Language, StartFailure } from "../../programs/program.ts";
import { type Workspace, withArguments, withReadable } from "./workspace.ts";

export const JAVA_FLAGS = [...QUICK_JVM, "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"];
const FIXED_ORDER = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  // Every object gets the same identity hash, so a HashMap of enums always has the same order.
  "-XX:+UnlockExperimentalVMOptions",
  "-XX:hashCode=2",
  // The host sets the order of `Set.of`. Compiled code would keep the one that the JVM chose.
  "-XX:CompileCommand=quiet",
  "-XX:CompileCommand=exclude,java.util.ImmutableCollections$*::*",
];

let javaHost: Promise<string | StartFailure> | undefined;

/** Java's host takes as long to compile as a student's program, so the two share that time. */
export function prepareHost(language: Language): void {
  // A failure is reported when the host is needed.
  if (language === "java") compiledJavaHost().catch(() => {});
}

export async function withHost(
  built: Built,
  workspace: Workspace,
): Promise<Workspace | StartFailure> {
  const { language, main, classes = "" } = built;
  if (language === "python") {
    const args = [hostFile("python/rps_games.py"), main];
    return withArguments(workspace, args, { PYTHONHASHSEED: "0" });
  }
  if (language === "javascript") {
    return withArguments(workspace, [hostFile("javascript/games.cjs"), main]);
  }
  // The host for C and C++ is linked into the program.
  if (language !== "java") return workspace;
  const host = await compiledJavaHost();
  if (typeof host !== "string") return host;
  const args = [...JAVA_FLAGS, ...FIXED_ORDER, "-cp", host, "rpshost.Games", classes, main];
  return withArguments(withReadable(workspace, host), args);
}

/** The build puts the hosts in one place, which package.json names. */
export function hostFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#hosts/${path}`);
}

function compiledJavaHost(): Promise<string | StartFailure> {
  javaHost ??= compileJavaHost();
  return javaHost;
}

/** With the machine's own compiler, so that it suits any version of Java. */
async function compileJavaHost(): Promise<string | StartFailure> {
  const sources = dirname(hostFile("java/rpshost/Games.java"));
  const classes = privateFolder();
  const failure = await javac(readdirSync(sources), classes, sources);
  return failure ? noFault("The host for Java does not compile here.", failure.log) : classes;
}
