// Expands `*` in a path, since Windows' shells leave that to the program.

import { existsSync } from "node:fs";
import { basename, dirname } from "node:path";
import { entriesOf, isFolder } from "./folders.ts";

/** What sh would make of it: the paths that match, or else the word itself. */
export function expand(word: string): string[] {
  const paths = matches(word);
  return paths.length > 0 ? paths : [word];
}

function matches(pattern: string): string[] {
  if (existsSync(pattern)) return [pattern];
  if (!pattern.includes("*")) return [];
  const literal = basename(pattern).replace(/[$()+.?[\\\]^{|}]/g, "\\$&");
  const name = new RegExp(`^(?!\\.)${literal.replace(/\*+/g, ".*")}$`, "i");
  const entries = matches(dirname(pattern)).filter(isFolder).flatMap(entriesOf);
  return entries.filter((path) => name.test(basename(path)));
}
