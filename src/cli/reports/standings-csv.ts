import type { Report, Standing } from "../../arena/results/standings.ts";
import type { FileKind } from "../io/files.ts";
import { csv } from "./csv.ts";

export const STANDINGS_CSV: FileKind = { name: "a CSV file of standings", opening: /^Rank,Name,/ };

const hundredths = (value?: number) => (value === undefined ? "" : Number(value.toFixed(2)));

const COLUMNS: Record<string, (standing: Standing) => string | number> = {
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
};

export function standingsCsv({ standings }: Report): string {
  const rows = standings.map((standing) => Object.values(COLUMNS).map((cell) => cell(standing)));
  return csv([Object.keys(COLUMNS), ...rows]);
}
