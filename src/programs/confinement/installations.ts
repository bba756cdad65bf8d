// The files that a tool needs in order to run, wherever it was installed.

import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, resolve } from "node:path";
import { ancestors } from "../folders.ts";

/** What an installation holds of its own. Anything else in that folder may be the user's. */
const PARTS = /^(bin|lib|lib64|libexec|include|conf|release|pyvenv\.cfg|\w+-(\w+-)?linux-\w+)$/;
const SHARED_PARTS = ["share/zoneinfo", "share/terminfo"];

/** Of an executable, and of each link on the way to it. */
export function installationOf(file: string): string[] {
  if (!existsSync(file)) return [];
  const steps = [...linksFrom(file), realpathSync(file)];
  const prefixes = steps.filter(isInBin).map((step) => dirname(dirname(step)));
  // conda keeps a JDK deep inside an environment, whose libraries it uses.
  const conda = steps.flatMap(ancestors).find((folder) => existsSync(join(folder, "conda-meta")));
  const outsideSystem = [...prefixes, conda ?? "/"].filter((path) => !/^\/(usr)?$/.test(path));
  return [...steps, ...outsideSystem.flatMap(partsOf)];
}

/** Our hosts, with the library and the loader that they import. */
export function ourFiles(): string[] {
  const { resolve: find } = createRequire(import.meta.url);
  const dist = resolve(find("#hosts/python/rps_games.py"), "../../../..");
  return [dist, join(dist, "../package.json"), ...jitiFolders(dist)];
}

/** Where Node looks for it, which may be a link. */
function jitiFolders(dist: string): string[] {
  const places = ancestors(dist).map((folder) => join(folder, "node_modules/jiti"));
  return places.filter((place) => existsSync(place)).slice(0, 1);
}

function linksFrom(path: string): string[] {
  if (!lstatSync(path).isSymbolicLink()) return [path];
  return [path, ...linksFrom(resolve(realpathSync(dirname(path)), readlinkSync(path)))];
}

function isInBin(path: string): boolean {
  return basename(dirname(path)) === "bin";
}

function partsOf(prefix: string): string[] {
  const names = readdirSync(prefix).filter((name) => PARTS.test(name));
  return [...names, ...SHARED_PARTS].map((name) => join(prefix, name));
}
