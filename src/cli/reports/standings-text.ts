import type { Estimate } from "../../arena/scores.ts";
import type { Forfeit, Report } from "../../arena/standings.ts";
import { plural, printableLines, tenths } from "../../core/text.ts";
import { logLines } from "./log.ts";
import { table } from "./table.ts";

export function standingsText(report: Report): string {
  const forfeits = forfeitNotes(report).map(({ summary, log }) =>
    printableLines(["", summary, ...logLines(log)]),
  );
  return `${conditions(report)}\n\n${table(standingsRows(report))}${forfeits.join("")}`;
}

export function conditions({ matches, rounds, seed }: Report): string {
  const played = `${plural(matches, "match", "matches")} of ${plural(rounds, "round")}`;
  return `${played} for each pair, seed ${seed}`;
}

export function standingsRows({ standings }: Report): string[][] {
  return [
    ["Bot", "Return", "95% interval", "Exploitability", "Aggregate", "Forfeits"],
    ...standings.map((standing) => [
      standing.bot,
      tenths(standing.return),
      intervalText(standing),
      tenths(standing.exploitability),
      tenths(standing.aggregate),
      `${standing.forfeits}`,
    ]),
  ];
}

export function intervalText({ interval }: Estimate): string {
  return interval?.map(tenths).join(" to ") ?? "unknown";
}

/** One note for each bot and reason, however many matches it cost. */
export function forfeitNotes({ forfeits }: Report): { summary: string; log: string }[] {
  const groups = new Map<string, { first: Forfeit; count: number }>();
  for (const forfeit of forfeits) {
    const key = `${forfeit.bot}\n${forfeit.reason}`;
    const { first, count } = groups.get(key) ?? { first: forfeit, count: 0 };
    groups.set(key, { first, count: count + 1 });
  }
  return [...groups.values()].map(({ first: { bot, opponent, round, reason, stderr }, count }) => {
    const where = `${count > 1 ? "first " : ""}in round ${round} against ${opponent}`;
    const summary = `${bot} forfeited ${plural(count, "match", "matches")}, ${where}: it ${reason}.`;
    return { summary, log: stderr };
  });
}
