// JavaScript and TypeScript. Which kind of module a file is, is left to whatever loads it.

import { dirname, resolve } from "node:path";
import { isReadableFile } from "../folders.ts";
import { languageOf, quotedIn, type SourceFile } from "../sources.ts";
import { scriptsIn } from "./scripts.ts";
import type { Toolchain } from "./toolchain.ts";

const ENDINGS = ["", ".js", ".cjs", ".mjs", ".ts", ".json", "/index.js", "/index.ts"];

export const javascript: Toolchain = {
  find: () => process.execPath,

  programsIn: (sources) =>
    scriptsIn(sources, (importer) => {
      const paths = importsOf(importer);
      return sources.filter(({ path }) => paths.includes(path));
    }),

  importsOf,

  build: async ([main]) => [{ file: process.execPath, main: main.path }],
};

function importsOf(source: SourceFile): string[] {
  const names = quotedIn(source).filter((name) => /^\.\.?\//.test(name));
  // TypeScript names a module by the file that it would compile to.
  const stems = names.flatMap((name) => [name, name.replace(/\.js$/, ".ts")]);
  return stems
    .flatMap((stem) => ENDINGS.map((ending) => resolve(dirname(source.path), stem + ending)))
    .filter((path) => languageOf(path) || path.endsWith(".json"))
    .filter(isReadableFile);
}
