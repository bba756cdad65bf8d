// Which files a confined program sees, whichever tool confines it.

import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isWithin } from "../folders.ts";
import type { Confinement } from "../launch.ts";

export type Access = "hidden" | "readable" | "writable";
/** A rule holds for all under its path, but where a later rule says otherwise. */
export type Rule = [path: string, access: Access];

/** Nothing would start without these, even if the user happens to work in one. */
const ESSENTIAL = /^(\/usr(\/local)?)?(\/(s?bin|lib\w*|include|share))?\/?$/;

/** `tools` are the system's files and the toolchain's. The rules come outermost first. */
export function viewOf(own: Confinement, tools: string[], hidden: string[]): Rule[] {
  const secrets = withRealPaths([homedir(), tmpdir(), ...hidden]).filter(
    (path) => !ESSENTIAL.test(path),
  );
  const wanted = new Map<string, Access>();
  for (const path of withRealPaths(tools)) if (path !== "/") wanted.set(path, "readable");
  for (const path of secrets) wanted.set(path, "hidden");
  for (const path of withRealPaths(own.readable)) wanted.set(path, "readable");
  for (const path of withRealPaths(own.writable)) wanted.set(path, "writable");
  const rules: Rule[] = [];
  for (const [path, access] of [...wanted].sort(([a], [b]) => a.length - b.length)) {
    const [, inherited = "hidden"] = rules.findLast(([outer]) => isWithin(outer, path)) ?? [];
    if (access !== inherited) rules.push([path, access]);
  }
  return rules;
}

function withRealPaths(paths: string[]): string[] {
  const present = [...new Set(paths)].filter((path) => existsSync(path));
  return present.flatMap((path) => [path, realpathSync.native(path)]);
}
