import { COLUMNS, type Column, columnsOf, orderNotes } from "../../arena/results/phrasing.ts";
import type { Report, Standing } from "../../arena/results/report.ts";
import { tenths } from "../../core/text.ts";
import { linkTo } from "./address.ts";
import { ScrollingGrid } from "./scrolling.tsx";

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
  const columns = columnsOf(report).flatMap((column) =>
    column === COLUMNS.exploitability ? [EXPLOITABILITY, WORST_OPPONENT] : column,
  );
  return (
    <>
      <ScrollingGrid label={`Ranked by ${report.rank}`}>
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
                <Cell key={column.head} column={column} standing={standing} report={report} />
              ))}
            </tr>
          ))}
        </tbody>
      </ScrollingGrid>
      {orderNotes(report).map((note) => (
        <p key={note}>{note}</p>
      ))}
      <Meanings columns={columns} />
    </>
  );
}

interface CellProps {
  column: Column;
  standing: Standing;
  report: Report;
}

function Cell({ column, standing, report }: CellProps) {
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
  return <td>{column.cell(standing, report)}</td>;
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
