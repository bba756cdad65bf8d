// What must be known of a Java file before it can be compiled, even a broken one.

import { parse } from "node:path";
import { bareCode, type SourceFile } from "../sources.ts";

export interface Outline {
  /** What the file must be called, less its ending. Course sites rename what is handed in. */
  stem: string;
  /** The name of its package, in pieces. */
  packages: string[];
  /** Its outermost classes. */
  types: string[];
  /** The full names of the classes that have a main method. */
  mains: string[];
  /** Its methods stand outside any class, as Java 25 allows. */
  isClassless: boolean;
  words: Set<string>;
}

const WORD = /[\p{L}\d_$]+/gu;
const TYPE =
  /(?<isPublic>\bpublic\s+(\w+\s+){0,3})?(?<![.\w])(class|enum|interface|record(?=\s+\w+\s*[(<]))\s+(?<type>[\p{L}\d_$]+)[^{;]*\{/u;
const MAIN = /(?<main>\bvoid\s+main\s*\(\s*([^,)]*\bString\b[^,)]*)?\))/u;
const LANDMARK = new RegExp(`${TYPE.source}|${MAIN.source}|[{}]`, "gu");

export function outline(source: SourceFile): Outline {
  const code = bareCode(source);
  const { types, publicType, mains } = declarations(code);
  // A stray brace can also leave `main` outside its class.
  const isClassless = mains.includes("") && code.split("{").length === code.split("}").length;
  const ownName = parse(source.path).name.replace(/\W|^(?=\d)/g, "_");
  // With no class, the file's name becomes one, and must not hide another such as Random.
  const stem = isClassless ? `${ownName}_` : (publicType ?? ownName);
  const packages = code.match(/^\s*package\s([^;]+);/)?.[1]?.match(WORD) ?? [];
  const fullNames = (isClassless ? [stem] : mains).map((type) => [...packages, type].join("."));
  return { stem, packages, types, mains: fullNames, isClassless, words: new Set(code.match(WORD)) };
}

function declarations(code: string) {
  const types: string[] = [];
  const mains = new Set<string>();
  let publicType: string | undefined;
  /** For each open brace, the class that it opens, if any. */
  const open: (string | undefined)[] = [];
  for (const { 0: mark, groups: { isPublic, type, main } = {} } of code.matchAll(LANDMARK)) {
    if (type && open.length === 0) {
      types.push(type);
      if (isPublic) publicType ??= type;
    }
    if (main) mains.add(open.join("$"));
    else if (mark === "}") open.pop();
    else open.push(type);
  }
  return { types, publicType, mains: [...mains] };
}
