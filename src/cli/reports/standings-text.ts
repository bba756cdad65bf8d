import { conditions, forfeitNotes, standingsRows } from "../../arena/results/phrasing.ts";
import type { Report } from "../../arena/results/standings.ts";
import { printableLines, tenths } from "../../core/text.ts";
import { logLines } from "./log.ts";
import { table } from "./table.ts";

export function standingsText(report: Report): string {
  const paragraphs = [
    `${conditions(report)}\n`,
    table(standingsRows(report), 2),
    report.roundRobin ? "" : table(rowsByOpponent(report)),
    printableLines(report.notes),
    ...forfeitNotes(report).map(({ summary, log }) => printableLines([summary, ...logLines(log)])),
  ];
  return paragraphs.filter(Boolean).join("\n");
}

/** The longer list runs down the page. */
function rowsByOpponent({ crossTable: { names, opponentNames, cells } }: Report): string[][] {
  const score = (row: number, column: number) => {
    const cell = cells[row]?.[column];
    return cell ? tenths(cell.return) : "";
  };
  if (names.length > opponentNames.length) {
    const rows = names.map((name, row) => [
      name,
      ...opponentNames.map((_, column) => score(row, column)),
    ]);
    return [["Score against", ...opponentNames], ...rows];
  }
  const rows = opponentNames.map((name, column) => [
    name,
    ...names.map((_, row) => score(row, column)),
  ]);
  return [["Against", ...names], ...rows];
}
