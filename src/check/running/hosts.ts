// How each language's host is started.

import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { privateFolder } from "../../programs/copy.ts";
import { compile, excuse } from "../../programs/languages/compiler.ts";
import { java } from "../../programs/languages/java.ts";
import type { Launch } from "../../programs/launch.ts";
import type { Built, Obstacle } from "../../programs/program.ts";

/** Short runs are quicker without the optimising compiler. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const JAVA_FLAGS = [...QUICK_JVM, "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true"];

let javaHost: Promise<string | Obstacle> | undefined;

export async function hostFor(built: Built): Promise<Launch | Obstacle> {
  const { language, file, main, cwd, classes = "" } = built;
  const launch = (...args: string[]) => ({ file, args, cwd });
  if (language === "python") return launch(hostFile("python/rps_games.py"), main);
  if (language === "javascript") return launch(hostFile("javascript/games.cjs"), main);
  if (language !== "java") return launch();
  javaHost ??= compileJavaHost();
  const host = await javaHost;
  if (typeof host !== "string") return host;
  return launch(...JAVA_FLAGS, "-cp", host, "rpshost.Games", classes, main);
}

/** The build puts the hosts in one place, which package.json names. */
export function hostFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#hosts/${path}`);
}

/** With the machine's own compiler, so that it suits any version of Java. */
async function compileJavaHost(): Promise<string | Obstacle> {
  const sources = dirname(hostFile("java/rpshost/Games.java"));
  const classes = privateFolder();
  const flags = QUICK_JVM.map((flag) => `-J${flag}`);
  const args = [...flags, "-d", classes, ...readdirSync(sources)];
  const failure = await compile(java.find({}), args, sources);
  return failure ? excuse("The host for Java does not compile here.", failure.log) : classes;
}
