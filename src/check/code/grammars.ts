// Each language's grammar, and the query that says what a rule means in it.
//
// A query captures a construct under its name in an assignment file, as in @array. With ".maybe"
// the teacher must decide, and ".spared" cancels all of that construct inside the node. Besides:
//   @name       of the function or the call
//   @comment    and @uncounted: left out of a function's length
//   @preamble   what may come before a heading comment
//   @statement  a script's code outside its functions

import { type Language, Query } from "web-tree-sitter";
import { parserFor } from "../../programs/parsers.ts";
import type { Construct, Dialect } from "../assignment/code-rules.ts";
import c from "./queries/c.scm?raw";
import cpp from "./queries/cpp.scm?raw";
import java from "./queries/java.scm?raw";
import javascript from "./queries/javascript.scm?raw";
import python from "./queries/python.scm?raw";
import typescript from "./queries/typescript.scm?raw";

interface Grammar {
  file: string;
  patterns: string;
  /** What the language does not have, and so is not asked for. */
  lacks?: Construct[];
}

export const GRAMMARS: Record<Dialect, Grammar> = {
  java: { file: "java", patterns: java },
  python: { file: "python", patterns: python, lacks: ["do-while"] },
  javascript: { file: "javascript", patterns: javascript },
  typescript: { file: "typescript", patterns: javascript + typescript },
  c: { file: "c", patterns: c, lacks: ["collection", "class"] },
  "c++": { file: "cpp", patterns: c + cpp },
};

const SYNTAX_ERRORS = "(ERROR) @error (MISSING) @error";

const queries: Partial<Record<Dialect, Query>> = {};

export function queryFor(dialect: Dialect): Query {
  const { file, patterns } = GRAMMARS[dialect];
  queries[dialect] ??= new Query(parserFor(file).language as Language, patterns + SYNTAX_ERRORS);
  return queries[dialect];
}
