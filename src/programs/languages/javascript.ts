// JavaScript and TypeScript. Whatever loads a file decides if it is CommonJS or an ES module.

import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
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

  build: async ([main], { root }) => [
    { file: process.execPath, main: main.path, readable: linkedPackages(root) },
  ],
};

/** Read before the program has run, as afterwards the link may be of its own making. */
function linkedPackages(root: string): string[] {
  const link = join(root, "node_modules");
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return [];
  // A link of that name in a submission may lead anywhere.
  return basename(realpathSync(link)) === "node_modules" ? [readlinkSync(link)] : [];
}

function importsOf(source: SourceFile): string[] {
  return quotedIn(source)
    .filter((name) => /^\.\.?\//.test(name))
    .flatMap((name) => ownModule(source.path, name) ?? [])
    .filter((path) => languageOf(path) || path.endsWith(".json"));
}
