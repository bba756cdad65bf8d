import type { Estimate } from "../../arena/results/scores.ts";
import type { Report } from "../../arena/results/standings.ts";
import { tenths } from "../../core/text.ts";

export function CrossTable({ report, open }: { report: Report; open: string }) {
  const { names, opponentNames, cells } = report.crossTable;
  const rows = names.map((name, row) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {opponentNames.map((opponent, column) => (
        <Cell
          key={opponent}
          cell={cells[row]?.[column]}
          rounds={report.rounds}
          href={`#${row}-${column}`}
          open={open}
        />
      ))}
    </tr>
  ));
  return (
    <section class="card cross" aria-labelledby="cross">
      <h2 id="cross">Each row's mean score against each column</h2>
      <p>Choose a score to see those matches.</p>
      <div class="scrolls">
        <table>
          <thead>
            <tr>
              <td />
              {opponentNames.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
    </section>
  );
}

interface CellProps {
  cell: Estimate | null | undefined;
  rounds: number;
  href: string;
  open: string;
}

function Cell({ cell, rounds, href, open }: CellProps) {
  if (!cell) return <td />;
  // The square root keeps a small lead visible beside a clean sweep.
  const strength = Math.sqrt(Math.abs(cell.return) / rounds);
  return (
    <td class={cell.return < 0 ? "behind" : "ahead"} style={{ "--strength": strength }}>
      <a href={href} aria-current={href === open}>
        {tenths(cell.return)}
      </a>
    </td>
  );
}
