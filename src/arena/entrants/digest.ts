import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, relative, sep } from "node:path";
import { filesIn, isFolder } from "../../programs/folders.ts";

/** What a file manager leaves behind, only by looking. */
const LITTER = [".DS_Store", "Thumbs.db", "desktop.ini"];

/** The SHA-256 of a file. A folder's covers the names and contents of all its files. */
export function sha256Of(path: string): string {
  const hash = createHash("sha256");
  if (!isFolder(path)) return hash.update(readFileSync(path)).digest("hex");
  const files = [...filesIn(path)].filter((file) => !LITTER.includes(basename(file)));
  const listing = files.map((file) => [relative(path, file).split(sep), sha256Of(file)]);
  return hash.update(JSON.stringify(listing)).digest("hex");
}
