// A program may save its scores. The next start must not find them.

import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

/** A larger folder would take longer to look through than a game takes to play. */
const MAX_ENTRIES = 200;

/** Notes what a folder holds. Returns a function that puts that back. */
export function snapshot(folder: string): () => void {
  const paths = pathsIn(folder);
  if (paths.length > MAX_ENTRIES) return () => {};
  const entries = new Map(paths.map((path) => [path, snapshotEntry(path)]));
  return () => {
    try {
      const added = pathsIn(folder).filter((path) => !entries.has(path));
      for (const path of added) rmSync(path, { recursive: true, force: true });
      for (const restore of entries.values()) restore();
    } catch {
      // Windows will not let go of a file that an abandoned game has open.
    }
  };
}

function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return [path, ...pathsIn(path)];
    return entry.isFile() ? [path] : [];
  });
}

function snapshotEntry(path: string): () => void {
  if (statSync(path).isDirectory()) return () => mkdirSync(path, { recursive: true });
  const content = readFileSync(path);
  let stamp = stampOf(path);
  return () => {
    if (stampOf(path) === stamp) return;
    writeFileSync(path, content);
    // Dated long ago, so that a write within the same tick of the clock still shows.
    utimesSync(path, 1, 1);
    stamp = stampOf(path);
  };
}

function stampOf(path: string): number | undefined {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
}
