// Parses source code with tree-sitter. A grammar is loaded when it is first needed.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import type { Node, Parser, Tree } from "web-tree-sitter";

let starting: Promise<void> | undefined;
let treeSitter: typeof import("web-tree-sitter") | undefined;
const parsers = new Map<string, Parser>();

/** Await this before a submission's code is read. All the parsing after it is synchronous. */
export function startParsers(): Promise<void> {
  starting ??= import("web-tree-sitter").then(async (library) => {
    // V8 would spend far longer optimising a grammar than a student's file takes to parse.
    setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
    await library.Parser.init({ locateFile: parserFile });
    treeSitter = library;
  });
  return starting;
}

export function parserFor(grammar: string): Parser {
  if (!treeSitter) throw new Error("startParsers() has not been awaited");
  let parser = parsers.get(grammar);
  if (!parser) {
    const code = new WebAssembly.Module(readFileSync(parserFile(`tree-sitter-${grammar}.wasm`)));
    parser = new treeSitter.Parser().setLanguage(treeSitter.Language.loadSync(code));
    parsers.set(grammar, parser);
  }
  return parser;
}

/** What `read` makes of a text's syntax tree. No node may be kept, as the tree is then freed. */
export function readTree<T>(grammar: string, text: string, read: (root: Node) => T): T {
  const tree = parserFor(grammar).parse(text) as Tree;
  const result = read(tree.rootNode);
  tree.delete();
  return result;
}

/** The text of each node of these types, in order. */
export function textsOf(node: Node, ...types: string[]): string[] {
  return node.descendantsOfType(types).map(({ text }) => text);
}

/** The build puts the parsers in one place, which package.json names. */
function parserFile(name: string): string {
  return createRequire(import.meta.url).resolve(`#parsers/${name}`);
}
