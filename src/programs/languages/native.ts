// C and C++.

import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { filesIn } from "../folders.ts";
import type { Obstacle } from "../program.ts";
import { bareCode, type Source } from "../sources.ts";
import { compile, excuse, wrongEncoding } from "./compiler.ts";
import { type Parts, type Toolchain, tool, type Workplace } from "./toolchain.ts";

/** What older compilers, and so older textbooks, let pass. */
const OLD_STYLE = [
  "implicit-int",
  "implicit-function-declaration",
  "int-conversion",
  "incompatible-pointer-types",
  "return-type",
  "return-mismatch",
].map((warning) => `-Wno-${warning}`);

const DIALECTS = {
  c: { compilers: ["gcc", "clang", "cc"], flags: ["-std=gnu17", "-fcommon", ...OLD_STYLE] },
  "c++": { compilers: ["g++", "clang++", "c++"], flags: ["-std=gnu++17"] },
};

type Native = keyof typeof DIALECTS;

const MAIN = /\b(_t|w)?main\s*\([^()]*\)[^(){}]*\{/;
const MISSING_HEADER = /fatal error: '?([^\n':]+)(?:: No such file|' file not found)/;

export function native(language: Native): Toolchain {
  return {
    find: () => tool(...DIALECTS[language].compilers),
    programsIn,
    importsOf,
    async build(parts, workplace) {
      const file = join(workplace.output, "program.exe");
      const attempt = (sources: Source[]) => link(language, sources, file, workplace);
      const failure = await attempt(parts);
      if (!failure || (parts.length > 1 && !(await attempt([parts[0]]))))
        return [{ file, main: "" }];
      return wrongEncoding(parts, failure.log) ?? missingHeader(failure.log) ?? failure;
    },
  };
}

function programsIn(sources: Source[]): Parts[] {
  const mains = sources.filter((source) => MAIN.test(bareCode(source)));
  const included = sources.flatMap(importsOf);
  const others = sources.filter(
    (source) => !mains.includes(source) && !included.includes(source.path),
  );
  return mains.map((main) => [main, ...others]);
}

function importsOf({ path, text }: Source): string[] {
  const includes = [...text.matchAll(/^\s*#\s*include\s*"(.+?)"/gm)];
  const paths = includes.map(([, name = ""]) => resolve(dirname(path), name));
  return paths.filter((header) => existsSync(header));
}

function link(language: Native, sources: Source[], file: string, workplace: Workplace) {
  const { root, nativeFlags } = workplace;
  const { compilers, flags } = DIALECTS[language];
  const headers = [...filesIn(root)].filter((path) => /\.h(pp)?$/i.test(path));
  const includes = [...new Set(headers.map(dirname))].flatMap((folder) => ["-idirafter", folder]);
  const files = sources.map(({ path }) => `./${relative(root, path)}`);
  const extras = nativeFlags?.(language) ?? [];
  const args = ["-w", ...flags, ...includes, "-o", file, ...files, ...extras, "-lm"];
  return compile(tool(...compilers), args, root);
}

function missingHeader(log: string): Obstacle | undefined {
  const name = log.match(MISSING_HEADER)?.[1];
  if (!name) return undefined;
  return excuse(`The program needs the header ${name}, which is not on this machine.`, log);
}
