import { plural, printableLines } from "../../core/text.ts";
import { findingsLines } from "../../review/coach/findings.ts";
import type { Notes, Review } from "../../review/review.ts";
import { totalsTables } from "../../review/totals.ts";
import { table } from "./table.ts";

export function reviewJson({ ledger, collator, seals, mismatches, warnings }: Review) {
  const { habits, patterns } = ledger.habits.findings();
  return {
    totals: ledger.totals.list(),
    repeats: collator.repeats,
    habits,
    patterns,
    seals,
    mismatchCount: mismatches.count,
    mismatches: mismatches.listed,
    warningCount: warnings.count,
    warnings: warnings.listed,
  };
}

export function reviewText({ ledger, collator, seals, mismatches }: Review): string {
  const totals = ledger.totals.list();
  const { repeats } = collator;
  const rounds = totals.reduce((sum, total) => sum + total.rounds, repeats);
  if (rounds + seals + mismatches.count === 0)
    return "There is nothing to review: the record holds no rounds.\n";
  const found = mismatches.count
    ? `${plural(mismatches.count, "mismatch", "mismatches")}:`
    : "all match.";
  const checked = `Checked ${plural(rounds, "outcome")} and ${plural(seals, "seal")}: ${found}`;
  const leftOut = repeats ? `Left out: ${plural(repeats, "round")} already counted.\n` : "";
  const paragraphs = [
    totalsTables(totals)
      .map((rows) => table(rows, 2))
      .join("\n") + leftOut,
    printableLines(findingsLines(ledger.habits.findings())),
    `${checked}\n`,
  ];
  return paragraphs.join("\n") + notesText(mismatches, "");
}

export function notesText({ listed, count }: Notes, label: string): string {
  const lines = listed.map(({ file, line, message }) => `${file}:${line}: ${label}${message}`);
  if (count > listed.length) lines.push(`and ${count - listed.length} more`);
  return printableLines(lines);
}
