import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isFolder } from "../folders.ts";
import { quotedIn, type Source } from "../sources.ts";
import { scriptsIn } from "./scripts.ts";
import type { Toolchain } from "./toolchain.ts";

const ENDINGS = ["", ".js", ".cjs", ".mjs", ".ts", ".json", "/index.js", "/index.ts"];

export const javascript: Toolchain = {
  find: () => process.execPath,
  programsIn: (sources) =>
    scriptsIn(sources, (importer, module) => importsOf(importer).includes(module.path)),
  importsOf,
  build: async ([main]) => [{ file: process.execPath, main: main.path }],
};

function importsOf(source: Source): string[] {
  const names = quotedIn(source).filter((name) => /^\.\.?\//.test(name));
  // TypeScript names a module by the file that it would compile to.
  const stems = names.flatMap((name) => [name, name.replace(/\.js$/, ".ts")]);
  const paths = stems.flatMap((stem) =>
    ENDINGS.map((ending) => resolve(dirname(source.path), stem + ending)),
  );
  return paths.filter((path) => existsSync(path) && !isFolder(path));
}
