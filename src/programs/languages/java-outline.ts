// What must be known of a Java file before it can be compiled, even a broken one.

import { parse } from "node:path";
import { bareCode, type Source } from "../sources.ts";

export interface Outline {
  /** What the file must be called, less its ending. Course sites rename what is handed in. */
  stem: string;
  /** Its outermost classes. */
  types: string[];
  /** The full names of the classes that have a main method. */
  mains: string[];
  /** Its methods stand outside any class, as Java 25 allows. */
  isClassless: boolean;
  words: Set<string>;
}

const LANDMARK =
  /(?<isPublic>\bpublic\s+(?:\w+\s+)*?)?(?<![.\w])(?:class|enum|interface|record(?=\s+\S+?\s*[(<]))\s+(?<type>[\p{L}\d_$]+)[^{;]*\{|(?<main>\bvoid\s+main\s*\(\s*(?:\)|[^,)]*\bString\b[^,)]*\)))|[{}]/gu;

export function outline(source: Source): Outline {
  const code = bareCode(source);
  const { types, publicType, mains } = declarations(code);
  const isClassless = mains.includes("");
  const ownName = parse(source.path).name.replace(/\W|^(?=\d)/g, "_");
  const stem = isClassless ? `${ownName}_` : (publicType ?? ownName);
  const prefix = code.match(/^\s*package\s+([^;]+);/)?.[1]?.replace(/\s/g, "");
  const fullName = (type: string) => (prefix ? `${prefix}.${type}` : type);
  const words = new Set(code.match(/[\p{L}\d_$]+/gu));
  return { stem, types, isClassless, words, mains: isClassless ? [stem] : mains.map(fullName) };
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
