// Unpacks a zip file, unless it is damaged, too big, or reaches outside itself.

import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { type Entry, openPromise, validateFileName, type ZipFile } from "yauzl";
import { Refusal } from "../../core/refusal.ts";
import { privateFolder } from "../copy.ts";

/** The most that an archive may unpack to. */
export const MEGABYTES = { download: 1000, student: 200 };
const MAX_ENTRIES = 100_000;
/** What tools leave in a project, which may be most of its size. */
const INSTALLED = /(^|\/)(__MACOSX|\.git|node_modules|site-packages)\//;

export function isArchive(path: string): boolean {
  return extname(path).toLowerCase() === ".zip";
}

/** Returns the folder, which lasts for the run. */
export async function unpack(path: string, megabytes: number): Promise<string> {
  const folder = privateFolder();
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch((error) => {
      throw "syscall" in error ? error : new Error("it is damaged, or is not a zip");
    });
    for (const [name, entry] of await contentsOf(zip, megabytes)) {
      const bytes = await buffer(await zip.openReadStreamPromise(entry));
      if (crc32(bytes) !== entry.crc32) throw new Error(`'${name}' is damaged`);
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    return folder;
  } catch (error) {
    const { message } = error as Error;
    throw new Refusal(`cannot unpack '${basename(path)}': ${message}`);
  } finally {
    zip?.close();
  }
}

/** Its files by name, from its index alone. The library holds each to the size that is given there. */
async function contentsOf(zip: ZipFile, megabytes: number): Promise<Map<string, Entry>> {
  if (zip.entryCount > MAX_ENTRIES) throw new Error(`it has over ${MAX_ENTRIES} files`);
  const contents = new Map<string, Entry>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 without saying so, and PowerShell writes backslashes.
    const name = entry.fileNameRaw.toString().replaceAll("\\", "/");
    if (validateFileName(name)) throw new Error(`it names a path outside itself, '${name}'`);
    if (name.endsWith("/") || INSTALLED.test(name)) continue;
    if (entry.isEncrypted()) throw new Error("it needs a password");
    size += entry.uncompressedSize;
    if (size > megabytes * 1e6) throw new Error(`it unpacks to over ${megabytes} MB`);
    contents.set(name, entry);
  }
  return contents;
}
