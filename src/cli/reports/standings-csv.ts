import type { Report, Standing } from "../../arena/results/standings.ts";
import type { FileKind } from "../io/whole-files.ts";
import { csv } from "./csv.ts";

export const STANDINGS_CSV: FileKind = { name: "a CSV file of standings", opening: /^Rank,Name,/ };

const hundredths = (value?: number) => (value === undefined ? "" : Number(value.toFixed(2)));

const COLUMNS: Record<string, (standing: Standing, report: Report) => string | number> = {
  Rank: ({ rank }) => rank,
  Name: ({ name }) => name,
  Bot: ({ bot }) => bot,
  Points: ({ points }) => points,
  Return: (standing) => hundredths(standing.return),
  "95% low": ({ interval }) => hundredths(interval?.[0]),
  "95% high": ({ interval }) => hundredths(interval?.[1]),
  Exploitability: ({ exploitability }) => hundredths(exploitability),
  "Exploited by": ({ exploitedBy }) => exploitedBy ?? "",
  Aggregate: ({ aggregate }) => hundredths(aggregate),
  Won: ({ won }) => won,
  Drawn: ({ drawn }) => drawn,
  Lost: ({ lost }) => lost,
  Forfeits: ({ forfeits }) => forfeits,
  "Rounds won": ({ rounds }) => rounds.won,
  "Rounds lost": ({ rounds }) => rounds.lost,
  "Rounds tied": ({ rounds }) => rounds.tied,
  Contest: (_, { finished }) => (finished ? "finished" : "unfinished"),
};

export function standingsCsv(report: Report): string {
  const cells = Object.values(COLUMNS);
  const rows = report.standings.map((standing) => cells.map((cell) => cell(standing, report)));
  return csv([Object.keys(COLUMNS), ...rows]);
}
