// What must be known of a Java file before it can be compiled, even a broken one.

import { parse } from "node:path";
import type { Node } from "web-tree-sitter";
import { readTree, textsOf } from "../parsers.ts";
import type { SourceFile } from "../sources.ts";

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
  identifiers: Set<string>;
}

const TYPE_KEYWORDS = ["class", "enum", "interface", "record"];

export function outline({ path, text }: SourceFile): Outline {
  return readTree("java", text, (root) => {
    // By their keywords, since a class with a syntax error may not parse as a declaration.
    const outermost = root.descendantsOfType(TYPE_KEYWORDS).filter(isOutermost);
    const publicType = outermost.find((each) => each.previousSibling?.text.includes("public"));
    const owners = root.descendantsOfType("method_declaration").filter(isMain).map(ownerOf);
    // A stray brace can also leave `main` outside its class.
    const isClassless =
      owners.includes("") && !/[{}]|\bclass\b/.test(textsOf(root, "ERROR").join());
    const ownName = parse(path).name.replace(/\W|^(?=\d)/g, "_");
    // With no class, the file's name becomes one, and must not hide another such as Random.
    const stem = isClassless ? `${ownName}_` : (publicType?.nextSibling?.text ?? ownName);
    const [declaration] = root.descendantsOfType("package_declaration");
    const packages = declaration ? textsOf(declaration, "identifier") : [];
    const identifiers = new Set(textsOf(root, "identifier", "type_identifier"));
    // A broken game is still a program, though its syntax error may have swallowed `main`.
    const hasLostMain = owners.length === 0 && root.hasError && identifiers.has("main");
    const mains = (isClassless || hasLostMain ? [stem] : owners).map((type) =>
      [...packages, type].join("."),
    );
    const types = outermost.flatMap(({ nextSibling }) => nextSibling?.text ?? []);
    return { stem, packages, types, mains: [...new Set(mains)], isClassless, identifiers };
  });
}

function isOutermost({ parent }: Node): boolean {
  return parent?.type !== "class_literal" && ownerOf(parent as Node) === "";
}

function isMain(method: Node): boolean {
  const field = (name: string) => method.childForFieldName(name)?.text ?? "";
  const takesStrings = /^\(\s*\)$|^[^,]*\bString\b[^,]*$/.test(field("parameters"));
  return field("type") === "void" && field("name") === "main" && takesStrings;
}

/** The class that a node is in, as the JVM names it: "Outer$Inner". Empty outside any class. */
function ownerOf(node: Node): string {
  const names: string[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (outer.type.endsWith("_declaration"))
      names.unshift(`${outer.childForFieldName("name")?.text}`);
  }
  return names.join("$");
}
