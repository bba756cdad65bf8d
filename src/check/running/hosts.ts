// How each language's host is started.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { privateFolder } from "../../programs/copy.ts";
import { noFault } from "../../programs/languages/compiler.ts";
import { javac, QUICK_JVM } from "../../programs/languages/javac.ts";
import type { Launch } from "../../programs/launch.ts";
import type { Built, Language, StartFailure } from "../../programs/program.ts";

const JAVA_FLAGS = [...QUICK_JVM, "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"];

let javaHost: Promise<string | StartFailure> | undefined;

/** Java's host takes as long to compile as a student's program, so the two share that time. */
export function prepareHost(language: Language): void {
  // A failure is reported when the host is needed.
  if (language === "java") compiledJavaHost().catch(() => {});
}

export async function hostFor(built: Built): Promise<Launch | StartFailure> {
  const { language, file, main, cwd, classes = "" } = built;
  const launch = (...args: string[]) => ({ file, args, cwd });
  if (language === "python") return launch(hostFile("python/rps_games.py"), main);
  if (language === "javascript") return launch(hostFile("javascript/games.cjs"), main);
  if (language !== "java") return launch();
  const host = await compiledJavaHost();
  if (typeof host !== "string") return host;
  return launch(...JAVA_FLAGS, "-cp", host, "rpshost.Games", classes, main);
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
