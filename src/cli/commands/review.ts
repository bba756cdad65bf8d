import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { readLines } from "../../core/lines.ts";
import { Refusal } from "../../core/refusal.ts";
import { expand } from "../../programs/patterns.ts";
import { Review } from "../../review/review.ts";
import { causeOf } from "../io/files.ts";
import { write, writeJson } from "../io/output.ts";
import { notesText, reviewJson, reviewText } from "../reports/review.ts";

export async function reviewFiles(paths: string[], options: { json?: boolean }): Promise<void> {
  const review = new Review();
  for (const path of paths.flatMap(expand)) await review.read(path, readLines(textOf(path)));
  review.finish();
  process.stderr.write(notesText(review.warnings, "warning: "));
  if (options.json) writeJson(reviewJson(review));
  else write(reviewText(review));
  if (review.mismatches.count > 0) process.exitCode = 1;
}

/** UTF-8, or the UTF-16 that `>` writes in Windows PowerShell. `-` is standard input. */
async function* textOf(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of path === "-" ? process.stdin : createReadStream(path)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw new Refusal(`cannot read '${path}': ${causeOf(error)}`);
  }
  if (decoder) yield decoder.decode();
}
