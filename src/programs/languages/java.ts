// Java. Each main class is compiled with only the classes that it uses.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { ancestors, filesIn, isWithin } from "../folders.ts";
import { reachable, type SourceFile } from "../sources.ts";
import { wrongEncoding } from "./compiler.ts";
import { type Outline, outline } from "./java-outline.ts";
import { javac, missingPackage, oldJdk } from "./javac.ts";
import { type Parts, type Toolchain, tool } from "./toolchain.ts";

type Unit = SourceFile & Outline;

export const java: Toolchain = {
  find() {
    tool("java");
    return tool("javac");
  },

  programsIn(sources) {
    const units = sources.map((source) => ({ ...source, ...outline(source) }));
    const mains = units.filter((unit) => unit.mains.length > 0);
    return mains.map((main) => withWhatItUses(main, units));
  },

  importsOf: () => [],

  async build(parts, { root, output }) {
    const classes = join(output, "classes");
    mkdirSync(classes);
    const files = parts.map((source, place) => stage(source, output, place));
    const failure = await javac(files, classes, output);
    if (failure) {
      const names = parts.map(({ path }) => relative(root, path));
      const log = failure.log.replace(
        /^(\d+)[\\/].*?\.java(?=:)/gm,
        (_, place) => `${names[place]}`,
      );
      const unsupported =
        wrongEncoding(
          parts.map(({ path }) => path),
          log,
        ) ??
        missingPackage(log) ??
        (await oldJdk(parts, log));
      return unsupported ?? { ...failure, log };
    }
    copyResources(parts[0], root, classes);
    return outline(parts[0]).mains.map((main) => ({
      file: tool("java"),
      main,
      classes,
      readable: [classes],
    }));
  },
};

/** A class that two files declare is taken from the one nearest to `main`, so copies do not clash. */
function withWhatItUses(main: Unit, units: Unit[]): Parts {
  const distance = ({ path }: Unit) => relative(main.path, path).split(sep).length;
  const others = units.toSorted(
    (a, b) => distance(a) - distance(b) || a.path.length - b.path.length,
  );
  const homes = new Map<string, Unit>();
  for (const unit of [main, ...others]) {
    const fullNames = unit.types.map((type) => [...unit.packages, type].join("."));
    for (const name of fullNames) homes.set(name, homes.get(name) ?? unit);
  }
  const usedBy = ({ identifiers }: Unit) =>
    [...homes]
      .filter(([name]) => name.split(".").every((word) => identifiers.has(word)))
      .map(([, unit]) => unit);
  return reachable([main], usedBy) as [Unit, ...Unit[]];
}

function stage(source: SourceFile, output: string, place: number): string {
  const file = join(`${place}`, `${outline(source).stem}.java`);
  mkdirSync(join(output, `${place}`));
  writeFileSync(join(output, file), source.text);
  return file;
}

/** As an IDE would, for `getResource`: from beside the sources, and from Maven's folder. */
function copyResources(main: SourceFile, root: string, classes: string): void {
  const top = ancestors(dirname(main.path))[outline(main).packages.length] ?? root;
  const folders = [top, join(dirname(top), "resources")].filter((path) => isWithin(root, path));
  for (const folder of folders) {
    const files = [...filesIn(folder)].filter((path) => !/\.(java|class)$/i.test(path));
    for (const file of files) cpSync(file, join(classes, relative(folder, file)));
  }
}
