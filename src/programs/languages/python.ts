// Python, where a file can take the place of a standard module by its name alone.

import { renameSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { filesIn } from "../folders.ts";
import { askTool } from "../processes.ts";
import { languageOf, readSource, type SourceFile } from "../sources.ts";
import { findPython } from "./find-python.ts";
import { scriptsIn } from "./scripts.ts";
import type { BuildOptions, Toolchain } from "./toolchain.ts";

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*(\([^)]*|[^\n#;]*)/gm;
const DEFINITION = /(?<=^def |^class )\w+|^[A-Z_]+(?= *=)/gm;
const LIST_MODULES = `import os, sys
files = [name for folder in filter(os.path.isdir, sys.path) for name in os.listdir(folder)]
print(*sys.builtin_module_names, *(name.split(".")[0] for name in files))`;

const installed = new Map<string, Set<string>>();

export const python: Toolchain = {
  find,

  programsIn(sources) {
    const programs = scriptsIn(sources, (importer) => {
      const names = importedNames(importer);
      return sources.filter((source) => names.includes(nameOf(source)));
    });
    return programs.filter(([main]) => basename(main.path) !== "__init__.py");
  },

  importsOf: (importer, folder, options) =>
    importedNames(importer).flatMap((name) => {
      const files = [`${name}.py`, name].flatMap((path) => [...filesIn(join(folder, path))]);
      const code = files.filter((path) => languageOf(path) === "python");
      if (code.length === 0 || !isInstalled(name, options)) return code;
      return code.filter((path) => isMeant(readSource(path), importer));
    }),

  async build([main], workplace) {
    const file = find(workplace);
    const name = nameOf(main);
    if (!isInstalled(name, workplace)) return [{ file, main: main.path }];
    // Under its own name, it would be imported in place of the module.
    const renamed = join(dirname(main.path), `${name}-.py`);
    renameSync(main.path, renamed);
    return [{ file, main: renamed }];
  },
};

/** Whether the file is a module, or heads a package, that has the name of an installed one. */
export function hidesInstalled(path: string, options: BuildOptions): boolean {
  return languageOf(path) === "python" && isInstalled(nameOf({ path }), options);
}

function find(options: BuildOptions): string {
  return findPython(3, options.python);
}

function nameOf({ path }: { path: string }): string {
  const { name, dir } = parse(path);
  return name === "__init__" ? basename(dir) : name;
}

/** Every word that may be a module: `from a.b import c` gives all three. */
function importedNames({ text }: SourceFile): string[] {
  return [...text.matchAll(IMPORT)].flatMap(
    ([, from = "", names]) => `${from} ${names}`.match(/[\p{L}\d_]+/gu) ?? [],
  );
}

/** Tells a student's own statistics.py, which has what is asked of it, from a classmate's random.py. */
function isMeant(module: SourceFile, importer: SourceFile): boolean {
  const name = nameOf(module);
  if (importedNames(module).includes(name)) return false;
  const imported = importedNames(importer);
  const alias = importer.text.match(new RegExp(`\\b${name} +as +(\\w+)`))?.[1] ?? name;
  const prefix = importer.text.includes(`from ${name} import *`) ? "" : `${alias}.`;
  const isUsed = (member: string) =>
    imported.includes(member) || importer.text.includes(prefix + member);
  return module.text.match(DEFINITION)?.some(isUsed) ?? false;
}

function isInstalled(module: string, options: BuildOptions): boolean {
  const file = find(options);
  const args = ["-I", "-X", "utf8", "-c", LIST_MODULES];
  const list = () => askTool({ file, args }).split(/\s/);
  const modules = installed.get(file) ?? new Set(list());
  installed.set(file, modules);
  return modules.has(module);
}
