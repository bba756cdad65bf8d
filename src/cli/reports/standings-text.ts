import { splitLog } from "../../arena/crash.ts";
import { forfeitNotes, LEFT_OUT, leftOutText } from "../../arena/results/forfeit-notes.ts";
import {
  cellText,
  conditions,
  FORFEITED,
  FORFEITED_MEANING,
  orderNotes,
  standingsRows,
} from "../../arena/results/phrasing.ts";
import type { Report } from "../../arena/results/report.ts";
import { printableLines } from "../../core/text.ts";
import { logLines } from "./log.ts";
import { table } from "./table.ts";

export function standingsText(report: Report): string {
  const forfeits = forfeitNotes(report).map(({ summary, reason, log }) =>
    printableLines([summary, ...logLines(splitLog(reason, log).last)]),
  );
  const paragraphs = [
    `${conditions(report)}\n`,
    report.standings.length > 0 ? table(standingsRows(report), 2) : "",
    printableLines(orderNotes(report)),
    report.roundRobin || report.standings.length === 0 ? "" : scoresText(report),
    printableLines(leftOutLines(report)),
    printableLines(report.notes),
    ...forfeits,
  ];
  return paragraphs.filter(Boolean).join("\n");
}

function leftOutLines({ leftOut }: Report): string[] {
  const lines = leftOut.map((entry) => `- ${leftOutText(entry)}`);
  return lines.length > 0 ? [`${LEFT_OUT}:`, ...lines] : [];
}

function scoresText(report: Report): string {
  const key = report.forfeits.length > 0 ? `${FORFEITED} ${FORFEITED_MEANING}\n` : "";
  return table(rowsByOpponent(report)) + key;
}

/** The longer list runs down the page. */
function rowsByOpponent({ crossTable: { names, opponentNames, cells } }: Report): string[][] {
  const score = (row: number, column: number) => {
    const cell = cells[row]?.[column];
    return cell ? cellText(cell) : "";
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
