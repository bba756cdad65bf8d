import Table from "cli-table3";
import { printable } from "../../core/text.ts";

const BORDERS = `top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right
  left left-mid mid mid-mid right right-mid`.split(/\s+/);

/** Plain columns: the first `textColumns` to the left, and the figures after them to the right. */
export function table(rows: string[][], textColumns = 1): string {
  const layout = new Table({
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ""])), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
    colAligns: (rows[0] ?? []).map((_, column) => (column < textColumns ? "left" : "right")),
  });
  for (const row of rows) layout.push(row.map(printable));
  return `${layout.toString().replace(/ +$/gm, "")}\n`;
}
