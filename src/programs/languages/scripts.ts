// What Python and JavaScript share: a program is a file that no other imports.

import { basename } from "node:path";
import { reachable, type SourceFile, TEST_NAME } from "../sources.ts";
import type { Parts } from "./toolchain.ts";

/** A file is also a program if it is imported only by tests, or by scripts that call nothing. */
export function scriptsIn(
  sources: SourceFile[],
  importedBy: (source: SourceFile) => SourceFile[],
  callsNothing: (source: SourceFile) => boolean = () => false,
): Parts[] {
  const imports = new Map(sources.map((source) => [source, importedBy(source)]));
  const programs = sources.map(
    (source) => reachable([source], (importer) => imports.get(importer) ?? []) as Parts,
  );
  const users = programs.filter(
    ([main]) => !TEST_NAME.test(basename(main.path)) && !callsNothing(main),
  );
  // Files that import each other are equals.
  const isModuleOf = (inner: Parts, outer: Parts) =>
    outer.includes(inner[0]) && !inner.includes(outer[0]);
  return programs.filter((inner) => !users.some((outer) => isModuleOf(inner, outer)));
}
