import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Obstacle } from "../program.ts";
import { reachable, type Source } from "../sources.ts";
import { compile, excuse, wrongEncoding } from "./compiler.ts";
import { outline } from "./java-outline.ts";
import { type Parts, type Toolchain, tool } from "./toolchain.ts";

/** A short run ends sooner without the optimising compiler. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const JAVAC_FLAGS = [
  ...[...QUICK_JVM, "-Duser.language=en", "-Dfile.encoding=UTF-8"].map((flag) => `-J${flag}`),
  ...["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"],
];

export const java: Toolchain = {
  find() {
    tool("java");
    return tool("javac");
  },

  programsIn(sources) {
    const mains = sources.filter((source) => outline(source).mains.length > 0);
    return mains.map((main) => withWhatItUses(main, sources));
  },

  importsOf: () => [],

  async build(parts, { root, output }) {
    const classes = join(output, "classes");
    mkdirSync(classes);
    const files = parts.map((source, i) => stage(source, output, `${i}`));
    const failure = await compile(tool("javac"), [...JAVAC_FLAGS, ...files], output);
    if (!failure)
      return outline(parts[0]).mains.map((main) => ({ file: tool("java"), main, classes }));
    const names = parts.map(({ path }) => relative(root, path));
    const log = failure.log.replace(/^(\d+)[\\/].*?\.java(?=:)/gm, (_, i) => `${names[i]}`);
    return wrongEncoding(parts, log) ?? missingPackage(log) ?? { ...failure, log };
  },
};

/** A class that two files declare is taken from the one nearest to `main`, so copies do not clash. */
function withWhatItUses(main: Source, sources: Source[]): Parts {
  const distance = ({ path }: Source) => relative(main.path, path).split(sep).length;
  const nearestFirst = sources.toSorted(
    (a, b) => distance(a) - distance(b) || a.path.length - b.path.length,
  );
  const homes = new Map<string, Source>();
  for (const source of [main, ...nearestFirst]) {
    for (const type of outline(source).types) homes.set(type, homes.get(type) ?? source);
  }
  const used = (source: Source) =>
    [...outline(source).words].flatMap((word) => homes.get(word) ?? []);
  return reachable(main, used) as Parts;
}

function stage(source: Source, output: string, place: string): string {
  const file = join(place, `${outline(source).stem}.java`);
  mkdirSync(join(output, place));
  writeFileSync(join(output, file), source.text);
  return file;
}

function missingPackage(log: string): Obstacle | undefined {
  // Only in an import: javac says the same of `system.out`, which is a slip.
  const name = log.match(/error: package (\S+) does not exist\s+import\b/)?.[1];
  if (!name) return undefined;
  return excuse(`The program needs the package ${name}, which is not installed here.`, log);
}
