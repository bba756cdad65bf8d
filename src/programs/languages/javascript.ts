// JavaScript and TypeScript. Whatever loads a file decides if it is CommonJS or an ES module.

import { languageOf, quotedIn, type SourceFile } from "../sources.ts";
import { ownModule } from "./javascript-modules.ts";
import { scriptsIn } from "./scripts.ts";
import type { Toolchain } from "./toolchain.ts";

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
  return quotedIn(source)
    .filter((name) => /^\.\.?\//.test(name))
    .flatMap((name) => ownModule(source.path, name) ?? [])
    .filter((path) => languageOf(path) || path.endsWith(".json"));
}
