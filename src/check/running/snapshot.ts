// A program may save its scores. The next start must not find them.

import * as fs from "node:fs";
import { join } from "node:path";

/** A larger folder would take longer to look through than a game takes to play. */
const MAX_ENTRIES = 200;
/** Everything is dated long ago, so that any write shows, however coarse the system's clock is. */
const LONG_AGO = new Date("2000-01-01");

/** Notes what a folder holds. Returns a function that puts that back. */
export function snapshot(folder: string): () => void {
  const paths = pathsIn(folder);
  if (paths.length > MAX_ENTRIES) return () => {};
  const contents = new Map(paths.map((path) => [path, contentOf(path)]));
  for (const path of paths) backdate(path);
  return () => {
    if (!paths.some(hasChanged)) return;
    try {
      restore(folder, contents);
    } catch {
      // Windows will not let go of a file that an abandoned game has open.
    }
  };
}

function restore(folder: string, contents: Map<string, Buffer | undefined>): void {
  for (const [path, content] of contents) {
    if (!content) fs.mkdirSync(path, { recursive: true });
    else if (hasChanged(path)) fs.writeFileSync(path, content);
  }
  const added = pathsIn(folder).filter((path) => !contents.has(path));
  for (const path of added) fs.rmSync(path, { recursive: true, force: true });
  for (const path of contents.keys()) backdate(path);
}

/** The folder and all in it. Links are left out, as they lead to what is not ours. */
function pathsIn(folder: string): string[] {
  const inside = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return pathsIn(path);
    return entry.isFile() ? [path] : [];
  });
  return [folder, ...inside];
}

/** Undefined for a folder. */
function contentOf(path: string): Buffer | undefined {
  return fs.statSync(path).isFile() ? fs.readFileSync(path) : undefined;
}

function backdate(path: string): void {
  fs.utimesSync(path, LONG_AGO, LONG_AGO);
}

function hasChanged(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs !== LONG_AGO.getTime();
}
