// What Python and JavaScript share: a program is a file that no other imports.

import { reachable, type SourceFile } from "../sources.ts";
import type { Parts } from "./toolchain.ts";

export function scriptsIn(
  sources: SourceFile[],
  importedBy: (source: SourceFile) => SourceFile[],
): Parts[] {
  const imports = new Map(sources.map((source) => [source, importedBy(source)]));
  const programs = sources.map(
    (source) => reachable([source], (importer) => imports.get(importer) ?? []) as Parts,
  );
  // Files that import each other are equals.
  const isModuleOf = (inner: Parts, outer: Parts) =>
    outer.includes(inner[0]) && !inner.includes(outer[0]);
  return programs.filter((inner) => !programs.some((outer) => isModuleOf(inner, outer)));
}
