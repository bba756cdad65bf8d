// Parses one file, and notes where it has what the rules ask about.

import type { Node, QueryMatch, Tree } from "web-tree-sitter";
import type { Dialect } from "../assignment/code-rules.ts";
import { grammarOf } from "./grammars.ts";

/** A stretch of a file that a query captured. */
export interface Sighting {
  /** The capture's name, such as "array" or "array.maybe". */
  kind: string;
  /** Of a function or a call, without its class or namespace. */
  name: string | undefined;
  /** The file and line, for a message. */
  place: string;
  start: number;
  end: number;
}

export interface Survey {
  /** As its author knows it. */
  file: string;
  text: string;
  /** In the order of the text. */
  sightings: Sighting[];
}

export async function survey(file: string, source: string, dialect: Dialect): Promise<Survey> {
  const { parser, query } = await grammarOf(dialect);
  const text = source.replace(/\r\n?/g, "\n");
  const tree = parser.parse(`${text}\n`) as Tree;
  const all = query.matches(tree.rootNode).flatMap((match) => sightingsIn(match, file));
  const heading = tree.rootNode.children.find((node) => !isPreamble(node, all));
  if (heading && isComment(heading, all)) all.push(sighting("heading", heading, file));
  // The garbage collector does not see WebAssembly's memory.
  tree.delete();
  const sightings = withoutSpared(all).toSorted((a, b) => a.start - b.start);
  return { file, text, sightings };
}

export function ofKind(sightings: Sighting[], ...kinds: string[]): Sighting[] {
  return sightings.filter(({ kind }) => kinds.includes(kind));
}

export function contains(outer: Sighting, inner: Sighting): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

function sightingsIn({ captures }: QueryMatch, file: string): Sighting[] {
  const fullName = captures.find(({ name }) => name === "name")?.node.text;
  const name = fullName?.split("::").at(-1);
  // A semicolon that the parser could supply hides nothing.
  const telling = captures.filter(({ node }) => !(node.isMissing && node.type === ";"));
  return telling.map((capture) => ({ ...sighting(capture.name, capture.node, file), name }));
}

function sighting(kind: string, node: Node, file: string): Sighting {
  const place = `${file}:${node.startPosition.row + 1}`;
  return { kind, name: undefined, place, start: node.startIndex, end: node.endIndex };
}

function withoutSpared(sightings: Sighting[]): Sighting[] {
  const sparing = sightings.filter(({ kind }) => kind.endsWith(".spared"));
  return sightings.filter((each) => {
    const [construct] = each.kind.split(".");
    return !ofKind(sparing, `${construct}.spared`).some((spared) => contains(spared, each));
  });
}

/** With a remark at the end of an import's line. */
function isPreamble(node: Node, sightings: Sighting[]): boolean {
  const before = node.previousSibling;
  const isRemark = before?.startPosition.row === node.startPosition.row;
  return isRemark || ofKind(sightings, "preamble").some(({ start }) => start === node.startIndex);
}

function isComment(node: Node, sightings: Sighting[]): boolean {
  return ofKind(sightings, "comment").some(({ start }) => start === node.startIndex);
}
