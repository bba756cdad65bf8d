// A private copy of a submission, so that nothing it does can reach the original or a classmate.

import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { ancestors, isFolder, isWithin, staysWithin } from "./folders.ts";
import type { Parts } from "./languages/toolchain.ts";
import type { Copy } from "./program.ts";
import { quotedIn } from "./sources.ts";

const PACKAGE_NAME = /^@?\w[\w.-]*(?=\/|$)/;

let scratch: string | undefined;

/** A new temporary folder, which is removed at the end of the run. */
export function scratchFolder(): string {
  const folder = fs.mkdtempSync(join(tmpdir(), "rps-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** An empty folder that lasts for the run. */
export function privateFolder(): string {
  scratch ??= fs.realpathSync.native(scratchFolder());
  return fs.mkdtempSync(scratch + sep);
}

/** Shortens paths in our temporary folders, which differ from run to run, to what follows them. */
export function withoutTempPaths(message: string): string {
  if (!scratch) return message;
  const [before, ...paths] = message.split(scratch);
  return before + paths.map((path) => path.replace(/^[\\/]\w{6}([\\/]copy\b)?[\\/]?/, "")).join("");
}

/** Copies files that lie in or around `home` into `top`, and says where any of them has gone. */
export function copyOf(home: string, files: string[]) {
  const holdsAll = (folder: string) => files.every((file) => isWithin(folder, file));
  const common = ancestors(home).find(holdsAll) ?? home;
  const top = privateFolder();
  const placeOf = (path: string) => join(top, "copy", relative(common, path));
  for (const file of files) {
    fs.mkdirSync(dirname(placeOf(file)), { recursive: true });
    fs.copyFileSync(file, placeOf(file), fs.constants.COPYFILE_FICLONE);
    fs.chmodSync(placeOf(file), 0o700);
  }
  // Keeps Node from taking a module "type" from a package.json further up.
  fs.writeFileSync(join(top, "package.json"), "{}");
  return { top, placeOf };
}

/** Copies a copy into an empty folder, and returns the working folder there. */
export function duplicate({ top, cwd }: Copy, folder: string): string {
  fs.cpSync(top, folder, { recursive: true, mode: fs.constants.COPYFILE_FICLONE });
  return join(folder, relative(top, cwd));
}

/** Lets a copy find the packages that were installed for the original, if it names any. */
export function linkPackages(original: string, parts: Parts, copy: string): void {
  const names = parts.flatMap(quotedIn).flatMap((name) => name.match(PACKAGE_NAME) ?? []);
  const holdsOne = (place: string) => names.some((name) => fs.existsSync(join(place, name)));
  const places = ancestors(dirname(parts[0].path)).map((folder) => join(folder, "node_modules"));
  // A project's own node_modules could be a link to any folder of the user's.
  const leadsOut = (place: string) =>
    isFolder(original) && isWithin(original, place) && !staysWithin(original, place);
  const packages = places.find((place) => holdsOne(place) && !leadsOut(place));
  if (packages) fs.symlinkSync(packages, join(copy, "node_modules"), "junction");
}
