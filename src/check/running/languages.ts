// How each language is built and started. Nothing is written to the student's folder.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, extname, join, parse, resolve } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { findProgram, findPython, type Launch } from "../../programs/launch.ts";

export interface Build {
  /** Run first, in the working folder. */
  compile?: Launch;
  /** Undefined where it is not clear which file is the program. */
  launch(): Launch | undefined;
}

/** Finds the language's tools, or refuses. What it returns readies one program in a working folder. */
type Language = (python: string | undefined) => (sources: string[], folder: string) => Build;

const NODE = process.execPath;
const cpp = native(["g++", "clang++", "c++"], []);

const LANGUAGES: Record<string, Language> = {
  ".java": java,
  ".py": (python) => script(findPython(3, python), "-B"),
  ".js": () => script(NODE),
  ".mjs": () => script(NODE),
  ".cjs": () => script(NODE),
  ".ts": () => script(NODE, jiti()),
  ".c": native(["gcc", "clang", "cc"], ["-lm"]),
  ".cpp": cpp,
  ".cc": cpp,
};

export const EXTENSIONS = Object.keys(LANGUAGES).join(" ");

export function languageOf(path: string): Language | undefined {
  return LANGUAGES[extname(path).toLowerCase()];
}

function tool(...names: string[]): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  throw new Refusal(
    `some programs need '${names[0]}', which is not on the PATH. Install it first.`,
  );
}

function jiti(): string {
  const manifest = createRequire(import.meta.url).resolve("jiti/package.json");
  return join(dirname(manifest), "lib", "jiti-cli.mjs");
}

function script(file: string, ...args: string[]): ReturnType<Language> {
  return (sources) => ({
    launch() {
      const isImported = (path: string) =>
        sources.some((other) => other !== path && imports(other, path));
      const main = theMain(sources.filter((path) => !isImported(path)));
      return main === undefined ? undefined : { file, args: [...args, resolve(main)] };
    },
  });
}

function imports(importer: string, path: string): boolean {
  const lines = readFileSync(importer, "utf8").match(/^.*\b(import|require)\b.*$/gm) ?? [];
  return lines.some((line) => line.split(/[^\p{L}\d_-]+/u).includes(parse(path).name));
}

function theMain(paths: string[]): string | undefined {
  const named = paths.filter((path) => /^(main|index|rps)$/i.test(parse(path).name));
  return [paths, named].find((choice) => choice.length === 1)?.[0];
}

function native(compilers: string[], libraries: string[]): Language {
  return () => {
    const file = tool(...compilers);
    return (sources, folder) => {
      const program = join(folder, "program.exe");
      const args = ["-w", "-o", program, ...sources.map((path) => resolve(path)), ...libraries];
      return { compile: { file, args }, launch: () => ({ file: program, args: [] }) };
    };
  };
}

const PUBLIC_TYPE = /^\s*public\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\p{L}\d_$]+)/mu;
const MAIN_SIGNATURE = "([Ljava/lang/String;)V";
/** A short run starts sooner without the optimising compiler. */
const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];
const UTF_8 = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dsun.stdout.encoding=UTF-8"];

function java(): ReturnType<Language> {
  const [javac, file] = [tool("javac"), tool("java")];
  return (sources, folder) => {
    const copies = sources.map((path, i) => copyJava(path, folder, `${i + 1}`));
    const options = [...QUICK_JVM.map((flag) => `-J${flag}`), "-encoding", "UTF-8", "-nowarn"];
    return {
      compile: { file: javac, args: [...options, "-d", "classes", ...copies] },
      launch() {
        const main = mainClass(join(folder, "classes"));
        return main === undefined
          ? undefined
          : { file, args: [...QUICK_JVM, ...UTF_8, "-cp", "classes", main] };
      },
    };
  };
}

/** A public class must be in a file of its name, and course sites rename what is handed in. */
function copyJava(path: string, folder: string, place: string): string {
  const source = new TextDecoder().decode(readFileSync(path));
  const name =
    source.replace(/\/\*.*?\*\//gs, "").match(PUBLIC_TYPE)?.[1] ??
    parse(path).name.replace(/\W/g, "_");
  mkdirSync(join(folder, place));
  writeFileSync(join(folder, place, `${name}.java`), source);
  return join(place, `${name}.java`);
}

function mainClass(classes: string): string | undefined {
  const files = readdirSync(classes, { recursive: true, encoding: "utf8" });
  const mains = files.filter((path) => {
    if (!path.endsWith(".class")) return false;
    const code = readFileSync(join(classes, path));
    return code.includes("main") && code.includes(MAIN_SIGNATURE);
  });
  return theMain(mains)
    ?.replace(/\.class$/, "")
    .replace(/[\\/]/g, ".");
}
