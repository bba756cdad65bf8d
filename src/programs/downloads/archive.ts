// Unpacks a zip file, unless it is damaged, too big, or reaches outside itself.

import { createWriteStream, existsSync, mkdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import {
  type Entry,
  getFileNameLowLevel,
  openPromise,
  validateFileName,
  type ZipFile,
} from "yauzl";
import { Refusal } from "../../core/refusal.ts";
import { privateFolder, withoutTempPaths } from "../copy.ts";

/** The most that may be unpacked, and how much has been. Archives that share one count together. */
export interface Quota {
  megabytes: number;
  bytes: number;
  files: number;
}

export const downloadQuota = (): Quota => ({ megabytes: 1000, bytes: 0, files: 0 });
export const studentQuota = (): Quota => ({ megabytes: 200, bytes: 0, files: 0 });

const MAX_FILES = 100_000;
/** File systems allow 255. The rest is for a number that makes the name unique. */
const MAX_NAME_BYTES = 240;
const UTF8_FLAG = 0x800;
/** What tools leave in a project, which may be most of its size. */
const INSTALLED = /(^|\/)(__MACOSX|\.git|node_modules|site-packages)\//;

export function isArchive(path: string): boolean {
  return extname(path).toLowerCase() === ".zip";
}

/** Returns the folder, which lasts for the run. */
export async function unpack(path: string, quota: Quota): Promise<string> {
  const folder = privateFolder();
  const placed = new Map<string, string>();
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch((error) => {
      throw "syscall" in error ? error : new Error("it is damaged, or is not a zip");
    });
    for (const entry of await entriesWithin(quota, zip)) {
      const place = placeOf(entry, folder, placed);
      if (!nameOf(entry).endsWith("/")) await extract(zip, entry, place);
    }
    return folder;
  } catch (error) {
    const cause = withoutTempPaths((error as Error).message);
    throw new Refusal(`cannot unpack '${basename(path)}': ${cause}`);
  } finally {
    zip?.close();
  }
}

/** Goes by the zip's index alone. The library holds each file to the size that is given there. */
async function entriesWithin(quota: Quota, zip: ZipFile): Promise<Entry[]> {
  const files = quota.files + zip.entryCount;
  if (files > MAX_FILES) throw new Error(`it goes over the limit of ${MAX_FILES} files`);
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    // Dropbox begins names with a slash.
    if (validateFileName(name.replace(/^\/+/, ""))) {
      throw new Error(`it names a path outside itself, '${name}'`);
    }
    if (INSTALLED.test(name)) continue;
    if (entry.isEncrypted()) throw new Error("it needs a password");
    entries.push(entry);
  }
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, quota.bytes);
  if (bytes > quota.megabytes * 1e6) {
    const counting = quota.bytes > 0 ? ", counting the zips before it" : "";
    throw new Error(`it unpacks to over ${quota.megabytes} MB${counting}`);
  }
  Object.assign(quota, { bytes, files });
  return entries;
}

/** Read as UTF-8 whatever its flag says, since macOS writes that and does not say so. */
function nameOf({ fileNameRaw, extraFields }: Entry): string {
  return getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, false);
}

/**
 * Makes an entry's folders, and gives its path. Names whose bytes differ stay apart, even if they
 * read alike, or else one student's work would replace another's. `placed` holds those seen so far.
 */
function placeOf(entry: Entry, folder: string, placed: Map<string, string>): string {
  const rawNames = entry.fileNameRaw.toString("latin1").split(/[\\/]/);
  let path = folder;
  for (const [depth, name] of nameOf(entry).split("/").entries()) {
    mkdirSync(path, { recursive: true });
    if (name === "" || name === ".") continue;
    const key = `${path}/${name}/${rawNames[depth]}`;
    path = placed.get(key) ?? unusedPath(join(path, legalName(name)));
    placed.set(key, path);
  }
  return path;
}

/** One that any file system takes, with the same extension. */
function legalName(name: string): string {
  const letters = [...name.replace(/[\p{Cc}<>:"|?*]/gu, "_")];
  const extension =
    extname(name).length < 10 ? letters.splice(letters.length - extname(name).length) : [];
  const joined = (stem: string[]) => [...stem, ...extension].join("");
  const stem = letters.slice(0, MAX_NAME_BYTES);
  while (Buffer.byteLength(joined(stem)) > MAX_NAME_BYTES) stem.pop();
  return joined(stem);
}

function unusedPath(path: string): string {
  const extension = extname(path);
  const stem = join(dirname(path), basename(path, extension));
  let unused = path;
  for (let copy = 2; existsSync(unused); copy++) unused = `${stem} (${copy})${extension}`;
  return unused;
}

async function extract(zip: ZipFile, entry: Entry, path: string): Promise<void> {
  const bytes = await zip.openReadStreamPromise(entry);
  let checksum = 0;
  bytes.on("data", (chunk: Buffer) => {
    checksum = crc32(chunk, checksum);
  });
  await pipeline(bytes, createWriteStream(path));
  if (checksum !== entry.crc32) throw new Error(`'${nameOf(entry)}' is damaged`);
}
