import { RecordReader } from "../../review/record.ts";
import { Review } from "../../review/review.ts";
import { linesOf } from "../io/files.ts";
import { write, writeJson } from "../io/output.ts";
import { notesText, reviewJson, reviewText } from "../reports/review.ts";

export async function reviewFiles(paths: string[], options: { json?: boolean }): Promise<void> {
  const review = new Review();
  for (const path of paths) {
    const reader = new RecordReader(path);
    for await (const line of linesOf(path)) review.read(reader, line);
  }
  process.stderr.write(notesText(review.warnings, "warning: "));
  if (options.json) writeJson(reviewJson(review));
  else write(reviewText(review));
  if (review.mismatches.count > 0) process.exitCode = 1;
}
