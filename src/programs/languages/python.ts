// Python, where a file can take the place of a standard module by its name alone.

import { renameSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { filesIn } from "../folders.ts";
import { readTree, textsOf } from "../parsers.ts";
import { askTool } from "../processes.ts";
import { languageOf, readSource, type SourceFile } from "../sources.ts";
import { findPython } from "./find-python.ts";
import { scriptsIn } from "./scripts.ts";
import type { BuildOptions, Toolchain } from "./toolchain.ts";

const IMPORTS = ["import_statement", "import_from_statement"];
const LIST_MODULES = `import os, sys
files = [name for folder in filter(os.path.isdir, sys.path) for name in os.listdir(folder)]
print(*sys.builtin_module_names, *(name.split(".")[0] for name in files))`;

const installed = new Map<string, Set<string>>();

export const python: Toolchain = {
  find,

  programsIn(sources) {
    const importedBy = (importer: SourceFile) => {
      const names = importedNames(importer);
      return sources.filter((source) => names.includes(nameOf(source)));
    };
    const programs = scriptsIn(sources, importedBy, callsNothing);
    return programs.filter(([main]) => basename(main.path) !== "__init__.py");
  },

  importsOf: (importer, folder, options) =>
    importedNames(importer).flatMap((name) => {
      const files = [`${name}.py`, name].flatMap((path) => [...filesIn(join(folder, path))]);
      const code = files.filter((path) => languageOf(path) === "python");
      if (code.length === 0 || !isInstalled(name, options)) return code;
      return code.filter((path) => isMeant(readSource(path), importer));
    }),

  async build([main], options) {
    const file = find(options);
    const name = nameOf(main);
    if (!isInstalled(name, options)) return [{ file, main: main.path }];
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
  return readTree("python", text, (root) =>
    root.descendantsOfType(IMPORTS).flatMap((statement) => textsOf(statement, "identifier")),
  );
}

function callsNothing({ text }: SourceFile): boolean {
  return readTree("python", text, (root) => root.descendantsOfType("call").length === 0);
}

/** Tells a student's own statistics.py, which has what is asked of it, from a classmate's random.py. */
function isMeant(module: SourceFile, importer: SourceFile): boolean {
  const name = nameOf(module);
  if (importedNames(module).includes(name)) return false;
  const asked = [...importedNames(importer), ...membersUsed(name, importer)];
  return definitionsIn(module).some((definition) => asked.includes(definition));
}

/** The names that a file may take from a module: `random.choice` gives "choice". */
function membersUsed(module: string, { text }: SourceFile): string[] {
  return readTree("python", text, (root) => {
    const about = (type: string) =>
      root.descendantsOfType(type).filter((node) => node.firstNamedChild?.text === module);
    const takesAll = about("import_from_statement").some((node) => node.text.endsWith("*"));
    if (takesAll) return textsOf(root, "identifier");
    const alias = about("aliased_import")[0]?.lastChild?.text ?? module;
    const uses = textsOf(root, "attribute").map((use) => use.split("."));
    return uses.flatMap(([owner, member = ""]) => (owner === alias ? member : []));
  });
}

/** Its functions, classes and constants. A variable such as `choice` would match by chance. */
function definitionsIn({ text }: SourceFile): string[] {
  return readTree("python", text, (root) =>
    root.namedChildren.flatMap((statement) => {
      const definition = statement.childForFieldName("definition") ?? statement;
      const assigned = statement.firstChild?.childForFieldName("left")?.text.match(/^[A-Z_]+$/);
      return definition.childForFieldName("name")?.text ?? assigned ?? [];
    }),
  );
}

function isInstalled(module: string, options: BuildOptions): boolean {
  const file = find(options);
  const args = ["-I", "-X", "utf8", "-c", LIST_MODULES];
  const list = () => askTool({ file, args }).split(/\s/);
  const modules = installed.get(file) ?? new Set(list());
  installed.set(file, modules);
  return modules.has(module);
}
