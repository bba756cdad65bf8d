import { useLayoutEffect } from "preact/hooks";
import type { StudentRow } from "../../check/saved/view.ts";
import { Grid } from "../grid.tsx";
import { linkTo } from "./address.ts";

export const needsDecision = (row: StudentRow) => row.isUndecided || row.needsAnotherLook;

export function Roster({ rows, openKey }: { rows: StudentRow[]; openKey: string | undefined }) {
  useLayoutEffect(() => {
    document.querySelector(".roster [aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [openKey]);
  return (
    <section class="card roster" aria-label="Students">
      <Grid label="Students and their marks">
        <tbody>
          {rows.map((row) => (
            <tr key={row.key}>
              <th scope="row">
                <a href={linkTo(row.key)} aria-current={row.key === openKey || undefined}>
                  {row.name}
                </a>
              </th>
              <td class={needsDecision(row) ? "unknown" : ""}>{markText(row)}</td>
            </tr>
          ))}
        </tbody>
      </Grid>
    </section>
  );
}

export function markText(row: StudentRow): string {
  if (row.needsAnotherLook) return "look again";
  return row.isUndecided ? "undecided" : `${row.points} of ${row.possible}`;
}
