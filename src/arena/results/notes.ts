// What a reader should know of the bots, beside their figures.

import { groupBy } from "../../core/groups.ts";
import { plural } from "../../core/text.ts";
import { withoutNumber } from "../numbering.ts";
import type { LeftOut } from "../schedule.ts";
import type { Row } from "./scoreboard.ts";

const PYTHON_3 =
  "rpscontest bots ran under Python 3, where some play other moves. Use --python2 to run them as written.";

export function notesOn(rows: Row[], leftOut: LeftOut[]): string[] {
  const python = rows.some((row) => row.python === 3) ? [PYTHON_3] : [];
  return [...rows.flatMap(notesOnBot), ...namesakes([...rows, ...leftOut]), ...python];
}

function notesOnBot(row: Row): string[] {
  const { name, note, nonMoves, slowMoves } = row;
  const remarks = note?.split("\n") ?? [];
  if (nonMoves > 0) remarks.push(nonMovesRemark(row));
  if (slowMoves > 0) remarks.push(`drew on its bank of time for ${plural(slowMoves, "slow move")}`);
  return remarks.map((remark) => `${name} ${remark}.`);
}

function nonMovesRemark({ nonMoves, roundsPlayed }: Row): string {
  return nonMoves < roundsPlayed
    ? `gave no move in ${plural(nonMoves, "round")}. Play went on, as on its own platform`
    : "never gave a valid move, so its figures say nothing of its play";
}

function namesakes(entries: Pick<Row, "name" | "student">[]): string[] {
  const students = entries.filter(({ student }) => student !== undefined);
  return [...groupBy(students, ({ name }) => withoutNumber(name)).values()]
    .map((group) => new Set(group.map(({ name, student }) => `${name} has ID ${student}`)))
    .filter(({ size }) => size > 1)
    .map((people) => `Students share a name: ${[...people].join(", ")}.`);
}
