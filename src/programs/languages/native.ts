// C and C++.

import { existsSync, symlinkSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { entriesOf, filesIn, isReadableFile } from "../folders.ts";
import type { StartFailure } from "../program.ts";
import { bareCode, reachable, readSource, type SourceFile } from "../sources.ts";
import { compile, noFault, wrongEncoding } from "./compiler.ts";
import { type BuildFolders, type Parts, type Toolchain, tool } from "./toolchain.ts";

/** What older compilers, and so older textbooks, let pass. */
const OLD_STYLE = [
  "-fcommon",
  "-Wno-implicit-int",
  "-Wno-implicit-function-declaration",
  "-Wno-int-conversion",
  "-Wno-incompatible-pointer-types",
  "-Wno-return-type",
  "-Wno-return-mismatch",
];

const DIALECTS = {
  c: {
    compilers: ["gcc", "clang", "cc"],
    usual: ["-std=gnu17", ...OLD_STYLE],
    // Before GCC 13, even C23 has no `bool` without its header.
    newer: ["-std=gnu2x", "-include", "stdbool.h", ...OLD_STYLE],
  },
  "c++": {
    compilers: ["g++", "clang++", "c++"],
    usual: ["-std=gnu++17"],
    newer: ["-std=gnu++2b"],
  },
};

type Native = keyof typeof DIALECTS;

/** Matches "int main() {", and Visual Studio's "int _tmain(int argc, _TCHAR* argv[]) {". */
const MAIN = /\b(_t|w)?main\s*\([^()]*\)[^(){}]*\{/;
/** The linker names the compiler's temporary files at random: "/tmp/ccX4fz0a.o", "/tmp/a-3f9c01.o". */
const OBJECT_FILE = /\S*[\\/](cc\w{6}|\S+-[\da-f]{6})\.o\b/g;
const MISSING_HEADER = /fatal error: '?([^\n':]+)(?:: No such file|' file not found)/;
/** Names that only Microsoft's and Borland's compilers have, where the log quotes them. */
const FOREIGN_NAME =
  /[`'‘"]_?(\w*(?:scanf|printf|gets|cpy|cat|open|time|rand)_s|getche?|kbhit|clrscr|gotoxy|Sleep|Beep|str(?:lwr|upr|cmpi|icmp)|itoa|[GS]et(?:Console|Std)\w+)['’"]/;
/** Visual C++ lets it pass. */
const VOID_MAIN = /main['’] must return/;

export function native(language: Native): Toolchain {
  return {
    find: () => tool(...DIALECTS[language].compilers),
    programsIn,
    importsOf,
    async build(parts, folders) {
      const file = join(folders.output, "program.exe");
      const own = parts.map(({ path }) => path);
      const withHeaders = reachable(own, (path) => importsOf(readSource(path)));
      for (const { written, file } of withHeaders.map(readSource).flatMap(includesOf)) {
        if (!existsSync(written)) symlinkSync(file, written);
      }
      const { usual, newer } = DIALECTS[language];
      const attempt = (flags: string[]) =>
        withoutSideFiles(parts, folders.root, (files) =>
          link(language, [...flags, "-o", file, ...files], folders),
        );
      const failure = await attempt(usual);
      const isBuilt = !failure || (failure.isFault && !(await attempt(newer)));
      if (isBuilt) return [{ file, main: "", readable: [folders.output] }];
      const log = failure.log.replace(/(?<=^|from )\.\//gm, "").replace(OBJECT_FILE, "program.o");
      return wrongEncoding(withHeaders, log) ?? missingHere(log) ?? { ...failure, log };
    },
  };
}

function programsIn(sources: SourceFile[]): Parts[] {
  const mains = sources.filter((source) => MAIN.test(bareCode(source)));
  const included = sources.flatMap(importsOf);
  const others = sources
    .filter((source) => !mains.includes(source) && !included.includes(source.path))
    .filter((source, i, all) => all.findIndex(({ text }) => text === source.text) === i);
  return mains.map((main) => [main, ...others]);
}

function importsOf(source: SourceFile): string[] {
  return includesOf(source).map(({ file }) => file);
}

/** Its own headers, found as Windows finds them: "StdAfx.h" may be stdafx.h. */
function includesOf({ path, text }: SourceFile): { written: string; file: string }[] {
  const names = text.match(/(?<=^[ \t]*#[ \t]*include[ \t]*")[^"\n]+/gm) ?? [];
  return names
    .filter((name) => !isAbsolute(name))
    .flatMap((name) => {
      const written = resolve(dirname(path), name);
      const alike = entriesOf(dirname(path)).filter(
        (file) => file.toLowerCase() === written.toLowerCase(),
      );
      const file = [written, ...alike].find(isReadableFile);
      return file ? { written, file } : [];
    });
}

/** Tries all the files, then all but those with errors, then the main one alone. */
async function withoutSideFiles(
  parts: Parts,
  root: string,
  attempt: (files: string[]) => Promise<StartFailure | undefined>,
): Promise<StartFailure | undefined> {
  // The dot keeps a name from being taken for an option.
  const [main = "", ...others] = parts.map(({ path }) => `./${relative(root, path)}`);
  const failure = await attempt([main, ...others]);
  if (!failure?.isFault || others.length === 0) return failure;
  const sound = others.filter((file) => !failure.log.includes(`${file}:`));
  const isMixed = sound.length > 0 && sound.length < others.length;
  if (isMixed && !(await attempt([main, ...sound]))) return undefined;
  return (await attempt([main])) && failure;
}

function link(language: Native, args: string[], { root, output, nativeFlags }: BuildFolders) {
  const headers = [...filesIn(root)].filter((path) => /\.h(pp)?$/i.test(path));
  const includes = [...new Set(headers.map(dirname))].flatMap((folder) => ["-idirafter", folder]);
  const extras = nativeFlags?.(language) ?? [];
  const compiler = tool(...DIALECTS[language].compilers);
  return compile({
    file: compiler,
    args: ["-w", ...includes, ...extras, ...args, "-lm"],
    cwd: root,
    confinement: { readable: [root, ...extras.filter(isAbsolute)], writable: [output] },
  });
}

function missingHere(log: string): StartFailure | undefined {
  const header = log.match(MISSING_HEADER)?.[1];
  if (header) return noFault(`The program needs the header ${header}, which is not here.`, log);
  const name = VOID_MAIN.test(log) ? "void main" : log.match(FOREIGN_NAME)?.[1];
  if (name) return noFault(`The program uses ${name}, which needs another platform.`, log);
  return undefined;
}
