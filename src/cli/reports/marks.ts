import { stringify } from "csv-stringify/sync";
import type { Marks } from "../../check/mark.ts";
import { plural, printable, printableLines } from "../../core/text.ts";
import type { FileKind } from "../io/files.ts";
import { table } from "./table.ts";

type Check = Marks["checks"][number];

export const CSV: FileKind = { name: "a table of marks", opening: /^"?program"?[,;]/ };
export const GRADESCOPE: FileKind = {
  name: "a Gradescope results file",
  opening: /^\{.*"(tests|score)"\s*:/s,
};

const passed = ({ checks }: Marks) => checks.filter(({ status }) => status === "pass").length;
const notPassed = ({ checks }: Marks) => checks.filter(({ status }) => status !== "pass");

/** One program's checks in full. For a class, what did not pass and then a table. */
export function marksText(programs: Marks[]): string {
  const [first] = programs;
  if (first && programs.length === 1) {
    const summary = `${passed(first)} of ${plural(first.checks.length, "check")} passed.`;
    return printableLines([heading(first), ...first.checks.flatMap(checkLines), summary]);
  }
  const details = programs
    .filter((marks) => notPassed(marks).length > 0)
    .flatMap((marks) => [heading(marks), ...notPassed(marks).flatMap(checkLines), ""]);
  const found = ["found", ...programs.map((marks) => marks.found)];
  const rows = marksRows(programs).map((row, i) => [...row, `${found[i]}`]);
  return printableLines(details) + table(rows, rows[0]?.length);
}

function heading({ program, found }: Marks): string {
  return found === "" ? program : `${program}: ${found}`;
}

function checkLines(check: Check): string[] {
  const label = `  ${check.status.padEnd(9)}${check.name.padEnd(9)}`;
  return explanation(check).map((line, i) => (i === 0 ? label : " ".repeat(label.length)) + line);
}

function explanation({ message, transcript }: Check): string[] {
  const quoted = transcript === "" ? [] : transcript.split("\n").map((line) => `| ${line}`);
  return [...message.split("\n"), ...quoted].map((line) => line.replaceAll("\t", "    "));
}

function marksRows(programs: Marks[]): string[][] {
  const names = programs[0]?.checks.map(({ name }) => name) ?? [];
  const rows = programs.map((marks) => {
    const statuses = marks.checks.map(({ status }) => status);
    return [marks.program, ...statuses, `${passed(marks)}`];
  });
  return [["program", ...names, "passed"], ...rows];
}

/** The byte-order mark tells a spreadsheet that it is UTF-8, and no cell can begin a formula. */
export function marksCsv(programs: Marks[]): string {
  const note = ({ name, message }: Check) =>
    `${name}: ${message.replace(/\s*\^$/, "").replace(/\s+/g, " ")}`;
  const notes = ["notes", ...programs.map((marks) => notPassed(marks).map(note).join(" "))];
  const rows = marksRows(programs).map((row, i) => [...row, `${notes[i]}`].map(printable));
  return stringify(rows, {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /;/,
  });
}

export function gradescopeResults({ checks }: Marks): string {
  const tests = checks.map((check) => ({
    name: check.name,
    score: check.status === "pass" ? 1 : 0,
    max_score: 1,
    output: printableLines([`${check.status}:`, ...explanation(check)]),
  }));
  return `${JSON.stringify({ tests }, null, 2)}\n`;
}
