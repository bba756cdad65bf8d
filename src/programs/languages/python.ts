import { execFileSync } from "node:child_process";
import { existsSync, renameSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { filesIn } from "../folders.ts";
import { findPython } from "../launch.ts";
import { languageOf, type Source } from "../sources.ts";
import { scriptsIn } from "./scripts.ts";
import type { BuildOptions, Toolchain } from "./toolchain.ts";

const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]+(\S+)[ \t]+)?import\b[ \t]*(\([^)]*|[^\n#;]*)/gm;
const LIST_MODULES =
  "import sys, pkgutil; print(*sys.builtin_module_names, *(m[1] for m in pkgutil.iter_modules()))";

const installed = new Map<string, Set<string>>();

export const python: Toolchain = {
  find,
  programsIn: (sources) =>
    scriptsIn(sources, (importer, module) => importedNames(importer).includes(nameOf(module))),

  importsOf(source, folder, options) {
    const paths = importedNames(source).flatMap((name) => [`${name}.py`, name]);
    // A neighbour called random.py is a classmate's work, and not the module that is meant.
    return paths
      .map((path) => join(folder, path))
      .filter((path) => existsSync(path) && !isInstalled(parse(path).name, options))
      .flatMap((path) => [...filesIn(path)].filter(languageOf));
  },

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

function find(options: BuildOptions): string {
  return findPython(3, options.python);
}

function nameOf({ path }: Source): string {
  const { name, dir } = parse(path);
  return name === "__init__" ? basename(dir) : name;
}

/** Every word that may be a module: `from a.b import c` gives all three. */
function importedNames({ text }: Source): string[] {
  return [...text.matchAll(IMPORT)].flatMap(
    ([, from = "", names]) => `${from} ${names}`.match(/[\p{L}\d_]+/gu) ?? [],
  );
}

function isInstalled(module: string, options: BuildOptions): boolean {
  const file = find(options);
  const list = () => execFileSync(file, ["-I", "-c", LIST_MODULES], { encoding: "utf8" });
  const modules = installed.get(file) ?? new Set(list().split(/\s/));
  installed.set(file, modules);
  return modules.has(module);
}
