// Parses one file, and notes where it has what the rules ask about.

import type { Node, QueryMatch } from "web-tree-sitter";
import { readTree } from "../../programs/parsers.ts";
import type { Dialect } from "../assignment/code-rules.ts";
import { GRAMMARS, queryFor } from "./grammars.ts";

/** A stretch of a file that a query captured. */
export interface Capture {
  /** The capture's name, such as "array" or "array.maybe". */
  kind: string;
  /** Of a function or a call, without its class or namespace. */
  name: string | undefined;
  file: string;
  line: number;
  start: number;
  end: number;
}

export interface Survey {
  /** As its author knows it. */
  file: string;
  text: string;
  /** In the order of the text. */
  captures: Capture[];
}

export function survey(file: string, source: string, dialect: Dialect): Survey {
  const text = source.replace(/\r\n?/g, "\n");
  const all = readTree(GRAMMARS[dialect].file, `${text}\n`, (root) => {
    const found = queryFor(dialect)
      .matches(root)
      .flatMap((match) => capturesIn(match, file));
    const first = root.children.find((node) => !isPreamble(node, found));
    return first && isComment(first, found) ? [...found, capture("heading", first, file)] : found;
  });
  const captures = withoutSpared(all).toSorted((a, b) => a.start - b.start);
  return { file, text, captures };
}

export function ofKind(captures: Capture[], ...kinds: string[]): Capture[] {
  return captures.filter(({ kind }) => kinds.includes(kind));
}

export function contains(outer: Capture, inner: Capture): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function capturesIn({ captures }: QueryMatch, file: string): Capture[] {
  const fullName = captures.find(({ name }) => name === "name")?.node.text;
  const name = fullName?.split("::").at(-1);
  // A semicolon that the parser could supply hides nothing.
  const telling = captures.filter(({ node }) => !(node.isMissing && node.type === ";"));
  return telling.map((each) => ({ ...capture(each.name, each.node, file), name }));
}

function capture(kind: string, node: Node, file: string): Capture {
  const line = node.startPosition.row + 1;
  return { kind, name: undefined, file, line, start: node.startIndex, end: node.endIndex };
}

function withoutSpared(captures: Capture[]): Capture[] {
  const sparing = captures.filter(({ kind }) => kind.endsWith(".spared"));
  return captures.filter((each) => {
    const [construct] = each.kind.split(".");
    return !ofKind(sparing, `${construct}.spared`).some((spared) => contains(spared, each));
  });
}

/** With a remark at the end of an import's line. */
function isPreamble(node: Node, captures: Capture[]): boolean {
  const before = node.previousSibling;
  const isRemark = before?.startPosition.row === node.startPosition.row;
  return isRemark || ofKind(captures, "preamble").some(({ start }) => start === node.startIndex);
}

function isComment(node: Node, captures: Capture[]): boolean {
  return ofKind(captures, "comment").some(({ start }) => start === node.startIndex);
}
