import { existsSync, statSync } from "node:fs";
import { RecordReader } from "../../review/reader.ts";
import { type Entry, formatEntry } from "../../review/record.ts";
import { appender, linesOf } from "./files.ts";

/** Checks that the path can take a record, and returns a way to append to it. */
export async function openRecord(path: string): Promise<(entry: Entry) => void> {
  if (existsSync(path) && statSync(path).isFile()) await checkIsRecord(path);
  const append = appender(path, "rounds");
  return (entry) => append(formatEntry(entry));
}

async function checkIsRecord(path: string): Promise<void> {
  const reader = new RecordReader(path);
  for await (const line of linesOf(path)) {
    reader.read(line);
    if (reader.recognised) return;
  }
  reader.end();
}
