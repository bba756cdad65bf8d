import {
  appendFileSync,
  createReadStream,
  existsSync,
  fstatSync,
  readSync,
  statSync,
} from "node:fs";
import { readLines } from "../../core/lines.ts";
import { Refusal } from "../../core/refusal.ts";
import { type Entry, formatEntry, RecordReader } from "../../review/record.ts";
import { causeOf, openOrRefuse } from "./files.ts";

export async function* linesOf(path: string): AsyncGenerator<string> {
  try {
    yield* readLines(createReadStream(path, "utf8"));
  } catch (error) {
    throw new Refusal(`cannot read '${path}': ${causeOf(error)}`);
  }
}

/** Checks that the path can take a record, and returns a way to append to it. */
export async function openRecord(path: string): Promise<(entry: Entry) => void> {
  if (existsSync(path) && statSync(path).isFile()) await checkIsRecord(path);
  const file = openOrRefuse(path, "a+");
  return (entry) => {
    try {
      // One write in append mode, so that the lines of two games cannot mix.
      appendFileSync(file, `${endsTorn(file) ? "\n" : ""}${formatEntry(entry)}\n`);
    } catch (error) {
      throw new Error(`cannot save to '${path}': ${causeOf(error)}. Earlier rounds are kept.`);
    }
  };
}

async function checkIsRecord(path: string): Promise<void> {
  const reader = new RecordReader(path);
  for await (const line of linesOf(path)) {
    reader.read(line);
    if (reader.recognised) return;
  }
}

// Asked before every line, since another game may have been killed in mid-line since our last.
function endsTorn(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && `${last}` !== "\n";
}
