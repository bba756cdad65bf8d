import { plural, printableLines } from "../../core/text.ts";
import { findingsLines } from "../../review/coach/findings.ts";
import type { Ledger } from "../../review/ledger.ts";
import type { Notes, Review } from "../../review/review.ts";
import type { Total } from "../../review/totals.ts";
import { table } from "./table.ts";

export function reviewJson({ ledger, collator, seals, mismatches, warnings }: Review) {
  const { habits, patterns } = ledger.habits.findings();
  return {
    totals: ledger.totals.list(),
    repeats: collator.repeats,
    habits,
    patterns,
    forecastFrom: ledger.forecastFrom,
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
    printableLines([...findingsLines(ledger.habits.findings()), ...forecastNote(ledger)]),
    `${checked}\n`,
  ];
  return paragraphs.join("\n") + notesText(mismatches, "");
}

function forecastNote({ forecastFrom }: Ledger): string[] {
  if (forecastFrom === 1) return [];
  return [
    `To save time, adaptive's forecast began at round ${forecastFrom}. Other kinds of habit were looked for in every round.`,
  ];
}

export function notesText({ listed, count }: Notes, label: string): string {
  const lines = listed.map(({ file, line, message }) => `${file}:${line}: ${label}${message}`);
  if (count > listed.length) lines.push(`and ${count - listed.length} more`);
  return printableLines(lines);
}

/** Two tables, so that games are not taken for rounds. */
function totalsTables(totals: Total[]): [games: string[][], rounds: string[][]] {
  const table = (head: string, figures: (total: Total) => number[]) => {
    const rows = totals.map((total) => {
      const [count, won, ...lostAndTied] = figures(total);
      const rest = total.opponent === null ? ["-", "-"] : lostAndTied;
      return [total.game, total.opponent ?? "-", count, won, ...rest].map(String);
    });
    return [["Game", "Opponent", head, "Won", "Lost", "Tied"], ...rows];
  };
  return [
    table("Games", (total) => [total.games, total.gamesWon, total.gamesLost, total.gamesTied]),
    table("Rounds", (total) => [total.rounds, total.wins, total.losses, total.ties]),
  ];
}
