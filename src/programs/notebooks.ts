// A Jupyter or Colab notebook is marked as the Python program that its code cells make.

import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import * as v from "valibot";
import { privateFolder } from "./copy.ts";
import { filesIn, isClutter, isFolder } from "./folders.ts";
import type { Work } from "./program.ts";
import { readSource, sourcesOf } from "./sources.ts";

const Cell = v.object({
  cell_type: v.string(),
  source: v.optional(v.union([v.string(), v.array(v.string())]), ""),
});
const Notebook = v.object({
  cells: v.array(Cell),
  metadata: v.optional(
    v.object({ kernelspec: v.optional(v.object({ language: v.optional(v.string()) })) }),
  ),
});

/** Matches a cell in another language, such as one that begins "%%bash". */
const FOREIGN_CELL = /^\s*%%(?!time|capture|writefile|python)/;
/** Matches a comment or a string, where a line of a picture may well begin with "!" or "%". */
const TEXT = /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;
/** Matches "!pip install x" or "%time", but not a long line that goes on with "!= 0" or "% 3". */
const COMMAND = /^([ \t]*)(?:!(?!=)|%%?[A-Za-z]).*/;
const TEXT_OR_COMMAND = new RegExp(`${TEXT.source}|${COMMAND.source}`, "gm");

export function isNotebook(path: string): boolean {
  return extname(path).toLowerCase() === ".ipynb";
}

export function notebooksIn(path: string): string[] {
  return [...filesIn(path)].filter((file) => isNotebook(file) && !isClutter(file));
}

/** The work as it is if it has no notebook, or else a copy with a Python file in place of each. */
export function withNotebooksAsCode(path: string): Work {
  const notebooks = notebooksIn(path);
  if (notebooks.length === 0) return { path };
  const copy = privateFolder();
  const home = isFolder(path) ? path : dirname(path);
  const placeOf = (file: string) => join(copy, relative(home, file));
  for (const file of filesIn(path)) {
    mkdirSync(dirname(placeOf(file)), { recursive: true });
    if (!isNotebook(file)) copyFileSync(file, placeOf(file));
  }
  for (const notebook of notebooks) {
    const code = codeIn(readSource(notebook).text);
    if (code) writeFileSync(scriptPath(placeOf(notebook)), code);
  }
  if (sourcesOf(copy).length > 0) return { path: copy };
  return { noProgram: `${basename(`${notebooks[0]}`)} is damaged, or has no Python code.` };
}

/** "game.ipynb" becomes "game.py", unless the student has a file of that name too. */
function scriptPath(notebook: string): string {
  const script = notebook.replace(/\.ipynb$/i, ".py");
  return existsSync(script) ? `${notebook}.py` : script;
}

/** Empty if the notebook is damaged, or is in another language. */
function codeIn(json: string): string {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), Notebook), json);
  if (!success || !/python/i.test(output.metadata?.kernelspec?.language ?? "python")) return "";
  return output.cells
    .filter((cell) => cell.cell_type === "code")
    .map(({ source }) => [source].flat().join(""))
    .filter((code) => code.trim() !== "" && !FOREIGN_CELL.test(code))
    .map((code) => `${withoutCommands(code)}\n`)
    .join("\n");
}

function withoutCommands(code: string): string {
  return code.replace(TEXT_OR_COMMAND, (text, indent: string | undefined) => {
    if (indent === undefined) return text;
    // A block that held only a command must still hold something.
    return indent === "" ? "" : `${indent}pass`;
  });
}
