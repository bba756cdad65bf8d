// Finds a script's own modules. A host uses this too, so it imports little.

import { dirname, resolve } from "node:path";
import { isReadableFile } from "../folders.ts";

const ENDINGS = ["", ".js", ".ts", ".cjs", ".mjs", ".json", "/index.js", "/index.ts"];

/** The file that a relative name such as "./rules" stands for. Nothing for a package's name. */
export function ownModule(importer: string, name: string): string | undefined {
  if (!name.startsWith(".")) return undefined;
  // TypeScript names a module by the file that it would compile to.
  const names = [...ENDINGS.map((ending) => name + ending), name.replace(/\.js$/, ".ts")];
  return names.map((each) => resolve(dirname(importer), each)).find(isReadableFile);
}
