// Loads the student's own files, anew for each game. Node would keep them, and their state.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { compileFunction } from "node:vm";
import { ownModule } from "../../../../programs/languages/javascript-modules.ts";
import { Unfit } from "./diagnosis.ts";

type Module = { exports: unknown };
type Body = (...scope: unknown[]) => () => unknown;

const SCOPE = ["exports", "require", "module", "__filename", "__dirname", "jitiImport"];
/** A script for a browser may leave it to its reader to call the game. */
const FIND_GAME = `;return typeof playGame === "function" ? playGame : typeof game === "function" ? game : undefined`;

const compiled = new Map<string, Body>();

export class Modules {
  private readonly loaded = new Map<string, Module>();
  private readonly main: Module = { exports: {} };

  constructor(private readonly standIns: Record<string, unknown>) {}

  /** Gives the function that looks like the game, if there is one. */
  async runMain(path: string): Promise<unknown> {
    return this.run(path, this.main);
  }

  private run(path: string, module: Module): unknown {
    this.loaded.set(path, module);
    const body = compiled.get(path) ?? compile(path, module === this.main);
    compiled.set(path, body);
    const require = this.requireFrom(path);
    const importing = async (name: string) => namespaceOf(require(name));
    const scope = [module.exports, require, module, path, dirname(path), importing];
    return body(...scope).call(module.exports);
  }

  private requireFrom(importer: string): (name: string) => unknown {
    const require = (name: string): unknown => {
      const bare = name.replace(/^node:/, "");
      if (bare === "module") return { createRequire: () => require };
      if (Object.hasOwn(this.standIns, bare)) return this.standIns[bare];
      const path = ownModule(importer, name);
      return path ? this.load(path) : createRequire(importer)(name);
    };
    return Object.assign(require, { main: this.main });
  }

  private load(path: string): unknown {
    if (path.endsWith(".json")) return JSON.parse(readFileSync(path, "utf8"));
    if (!this.loaded.has(path)) this.run(path, { exports: {} });
    return this.loaded.get(path)?.exports;
  }
}

function namespaceOf(exports: unknown): unknown {
  const isModule = Object(exports).__esModule;
  return isModule ? exports : { default: exports, ...Object(exports) };
}

function compile(filename: string, isMain: boolean): Body {
  const source = readFileSync(filename, "utf8").replace(/^\uFEFF?(#!.*)?/, "");
  if (source.includes("\0")) throw new Unfit("It is not saved as UTF-8, so Node refuses it.");
  const wrap = (code: string) => {
    const [kind, ending] = isMain ? ["async function", FIND_GAME] : ["function", ""];
    const body = `return ${kind} () {${code}\n${ending}}`;
    return compileFunction(body, SCOPE, { filename }) as Body;
  };
  const needsJiti =
    /\.[cm]?ts$/i.test(filename) || /^\s*(import|export)\b|\bimport\(/m.test(source);
  return wrap(needsJiti ? transpile(filename, source) : source);
}

/** To CommonJS. It is slow to load, and few programs need it. */
function transpile(filename: string, source: string): string {
  const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
  const jiti = createJiti(filename, { fsCache: false });
  return jiti.transform({ filename, source, ts: /ts$/i.test(filename), retainLines: true });
}
