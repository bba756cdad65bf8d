import type { Report, Standing, Unranked } from "../../arena/results/report.ts";
import type { FileKind } from "../io/whole-files.ts";
import { csv } from "./csv.ts";

export const STANDINGS_CSV: FileKind = { name: "a CSV file of standings", opening: /^Rank,Name,/ };

/** A ranked bot has figures, and one that is left out has a cause. */
type Row = Partial<Standing & Unranked>;

const hundredths = (value?: number) => (value === undefined ? "" : Number(value.toFixed(2)));

const COLUMNS: Record<string, (row: Row, report: Report) => string | number | null | undefined> = {
  Rank: ({ rank }) => rank,
  Name: ({ name }) => name,
  Bot: ({ bot }) => bot,
  Points: ({ points }) => points,
  Return: (row) => hundredths(row.return),
  "95% low": ({ interval }) => hundredths(interval?.[0]),
  "95% high": ({ interval }) => hundredths(interval?.[1]),
  Exploitability: ({ exploitability }) => hundredths(exploitability),
  "Exploited by": ({ exploitedBy }) => exploitedBy,
  Aggregate: ({ aggregate }) => hundredths(aggregate),
  Won: ({ won }) => won,
  Drawn: ({ drawn }) => drawn,
  Lost: ({ lost }) => lost,
  Forfeits: ({ forfeits }) => forfeits,
  "Rounds won": ({ rounds }) => rounds?.won,
  "Rounds lost": ({ rounds }) => rounds?.lost,
  "Rounds tied": ({ rounds }) => rounds?.tied,
  "Aggregate low": ({ aggregateInterval }) => hundredths(aggregateInterval?.[0]),
  "Aggregate high": ({ aggregateInterval }) => hundredths(aggregateInterval?.[1]),
  "Points low": ({ pointsInterval }) => hundredths(pointsInterval?.[0]),
  "Points high": ({ pointsInterval }) => hundredths(pointsInterval?.[1]),
  "Too close to call": ({ tooCloseToCall }) => (tooCloseToCall ? "yes" : ""),
  "Left out because": ({ cause }) => cause,
  File: ({ file }) => file,
  Line: ({ line }) => line,
  Contest: (_, { finished }) => (finished ? "finished" : "unfinished"),
};

export function standingsCsv(report: Report): string {
  const cells = Object.values(COLUMNS);
  const entries = [...report.standings, ...report.leftOut];
  const rows = entries.map((entry) => cells.map((cell) => cell(entry, report) ?? ""));
  return csv([Object.keys(COLUMNS), ...rows]);
}
