// A program may save its scores. The next start must not find them.
// It may also have put a link in place of a file, so nothing here follows one.

import * as fs from "node:fs";
import { join } from "node:path";

/** What a folder holds, by name. A link is left as it is found. */
type Tree = Map<string, Tree | Buffer | "link">;

/** A larger folder would take longer to look through than a game takes to play. */
const MAX_ENTRIES = 200;
/** Everything is dated long ago, so that any write shows, however coarse the system's clock is. */
const LONG_AGO = new Date("2000-01-01");

const { O_CREAT, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK, O_TRUNC, O_WRONLY } = fs.constants;

/** Notes what a folder holds. Returns a function that puts that back. */
export function snapshot(folder: string): () => void {
  const paths = pathsIn(folder);
  if (paths.length > MAX_ENTRIES) return () => {};
  const tree = treeOf(folder);
  for (const path of paths) backdate(path);
  return () => {
    try {
      if (paths.some(hasChanged)) restore(folder, tree);
    } catch {
      // Windows will not let go of a file that an abandoned game has open.
    }
  };
}

function restore(folder: string, tree: Tree): void {
  holding(folder, (held) => {
    for (const [name, content] of tree) {
      if (content instanceof Map) restoreFolder(join(held, name), content);
      else if (content !== "link") restoreFile(join(held, name), content);
    }
    const added = fs.readdirSync(held).filter((name) => !tree.has(name));
    for (const name of added) remove(join(held, name));
  });
  backdate(folder);
}

function restoreFolder(path: string, tree: Tree): void {
  if (!statsOf(path)?.isDirectory()) {
    remove(path);
    fs.mkdirSync(path);
  }
  restore(path, tree);
}

function restoreFile(path: string, content: Buffer): void {
  if (!statsOf(path)?.isFile()) remove(path);
  if (!hasChanged(path)) return;
  const file = fs.openSync(path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_NONBLOCK);
  fs.writeFileSync(file, content);
  fs.closeSync(file);
  backdate(path);
}

function remove(path: string): void {
  const stats = statsOf(path);
  if (stats?.isDirectory()) {
    restore(path, new Map());
    fs.rmdirSync(path);
  } else if (stats) {
    fs.unlinkSync(path);
  }
}

/** Gives a path that stays with the folder, even if a running program swaps it for a link. */
function holding(folder: string, use: (held: string) => void): void {
  if (process.platform !== "linux") {
    use(folder);
    return;
  }
  const descriptor = fs.openSync(folder, O_DIRECTORY | O_NOFOLLOW);
  try {
    use(`/proc/self/fd/${descriptor}`);
  } finally {
    fs.closeSync(descriptor);
  }
}

function treeOf(folder: string): Tree {
  const tree: Tree = new Map();
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) tree.set(entry.name, treeOf(path));
    else tree.set(entry.name, entry.isFile() ? fs.readFileSync(path) : "link");
  }
  return tree;
}

/** The folder and all in it, but for links. */
function pathsIn(folder: string): string[] {
  const inside = fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return pathsIn(path);
    return entry.isFile() ? [path] : [];
  });
  return [folder, ...inside];
}

function statsOf(path: string): fs.Stats | undefined {
  return fs.lstatSync(path, { throwIfNoEntry: false });
}

function backdate(path: string): void {
  fs.lutimesSync(path, LONG_AGO, LONG_AGO);
}

function hasChanged(path: string): boolean {
  return statsOf(path)?.mtimeMs !== LONG_AGO.getTime();
}
