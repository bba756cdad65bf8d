import { plural, printableLines } from "../../core/text.ts";
import type { Notes, Review } from "../../review/review.ts";
import { totalsRows } from "../../review/totals.ts";
import { table } from "./table.ts";

export function reviewJson({ ledger, seals, mismatches, warnings }: Review) {
  return {
    totals: ledger.totals.list(),
    repeats: ledger.repeats,
    habits: ledger.habits.found(),
    seals,
    mismatchCount: mismatches.count,
    mismatches: mismatches.listed,
    warningCount: warnings.count,
    warnings: warnings.listed,
  };
}

export function reviewText({
  ledger: { totals, habits, repeats },
  seals,
  mismatches,
}: Review): string {
  const rounds = totals.list().reduce((sum, total) => sum + total.rounds, repeats);
  const found = mismatches.count
    ? `${plural(mismatches.count, "mismatch", "mismatches")}:`
    : "all match.";
  const checked = `Checked ${plural(rounds, "outcome")} and ${plural(seals, "seal")}: ${found}`;
  const leftOut = repeats ? `Left out: ${plural(repeats, "round")} already counted.\n` : "";
  const paragraphs = [
    table(totalsRows(totals.list()), 2) + leftOut,
    `${habits.lines().join("\n")}\n`,
    `${checked}\n`,
  ];
  return paragraphs.join("\n") + notesText(mismatches, "");
}

export function notesText({ listed, count }: Notes, label: string): string {
  const lines = listed.map(({ file, line, message }) => `${file}:${line}: ${label}${message}`);
  if (count > listed.length) lines.push(`and ${count - listed.length} more`);
  return printableLines(lines);
}
