import { COLUMNS, type Column, columnsOf } from "../../arena/results/phrasing.ts";
import type { Report, Standing } from "../../arena/results/standings.ts";
import { tenths } from "../../core/text.ts";
import { Grid } from "../grid.tsx";
import { linkTo } from "./address.ts";

/** The terminal gives these two in one column. */
const EXPLOITABILITY: Column = {
  ...COLUMNS.exploitability,
  cell: ({ exploitability }) => tenths(exploitability),
};
const WORST_OPPONENT: Column = {
  head: "Worst opponent",
  meaning: "The one against which its mean score is lowest.",
  cell: ({ exploitedBy }) => exploitedBy ?? "",
};

export function Ranking({ report }: { report: Report }) {
  // The figure that ranks a bot stands beside its name, where the narrowest screen shows it.
  const columns = [
    ...new Set([COLUMNS.rank, COLUMNS.name, COLUMNS[report.rank], ...columnsOf(report)]),
  ].flatMap((column) =>
    column === COLUMNS.exploitability ? [EXPLOITABILITY, WORST_OPPONENT] : column,
  );
  return (
    <>
      <Grid label={`Ranked by ${report.rank}`}>
        <thead>
          <tr>
            {columns.map(({ head }) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.standings.map((standing) => (
            <tr key={standing.name}>
              {columns.map((column) => (
                <Cell key={column.head} column={column} standing={standing} />
              ))}
            </tr>
          ))}
        </tbody>
      </Grid>
      <Meanings columns={columns} />
    </>
  );
}

function Cell({ column, standing }: { column: Column; standing: Standing }) {
  const { name, exploitedBy, forfeits } = standing;
  if (column === COLUMNS.name) return <NameCell name={name} />;
  if (column === WORST_OPPONENT && exploitedBy !== null) {
    return (
      <td>
        <a class="name" href={linkTo(name, exploitedBy)}>
          {exploitedBy}
        </a>
      </td>
    );
  }
  if (column === COLUMNS.forfeits && forfeits > 0) {
    return (
      <td>
        <a href={linkTo(name)} aria-label={`${forfeits} forfeited by ${name}`}>
          {forfeits}
        </a>
      </td>
    );
  }
  return <td>{column.cell(standing)}</td>;
}

export function NameCell({ name }: { name: string }) {
  return (
    <th scope="row">
      <a class="name" href={linkTo(name)}>
        {name}
      </a>
    </th>
  );
}

function Meanings({ columns }: { columns: Column[] }) {
  return (
    <dl>
      {columns
        .filter(({ meaning }) => meaning)
        .map(({ head, meaning }) => (
          <div key={head}>
            <dt>{head}</dt> <dd>{meaning}</dd>
          </div>
        ))}
    </dl>
  );
}
