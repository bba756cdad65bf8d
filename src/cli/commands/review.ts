import { readLines } from "../../core/lines.ts";
import { expand } from "../../programs/patterns.ts";
import { Review } from "../../review/review.ts";
import { linesOf } from "../io/files.ts";
import { write, writeJson } from "../io/output.ts";
import { notesText, reviewJson, reviewText } from "../reports/review.ts";

export async function reviewFiles(paths: string[], options: { json?: boolean }): Promise<void> {
  const review = new Review();
  for (const path of paths.flatMap(expand)) {
    await review.read(
      path,
      path === "-" ? readLines(process.stdin.setEncoding("utf8")) : linesOf(path),
    );
  }
  review.finish();
  process.stderr.write(notesText(review.warnings, "warning: "));
  if (options.json) writeJson(reviewJson(review));
  else write(reviewText(review));
  if (review.mismatches.count > 0) process.exitCode = 1;
}
