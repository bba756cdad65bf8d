import { stringify } from "csv-stringify/sync";
import { printable } from "../../core/text.ts";

/** The byte-order mark tells a spreadsheet that it is UTF-8, and no text can begin a formula. */
export function csv(rows: (string | number)[][]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? printable(cell) : cell)),
  );
  return stringify(cells, {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /;/,
  });
}
