// Who gets a mark in Moodle. Its download names a group just as it names a participant, and only
// its grading worksheet tells the two apart.

import { parse } from "csv-parse/sync";
import { Refusal } from "../../../core/refusal.ts";
import { DEFAULT_GROUP, type Student } from "../../../programs/program.ts";

interface Participant {
  id: string;
  /** Empty if the marking is anonymous. */
  name: string;
  /** Absent unless the assignment is handed in by groups. */
  group?: string | undefined;
}

export interface Worksheet {
  participants: Participant[];
  maximum: number | undefined;
}

/** Matches a name that is surely a group's: "Red team", "Group A", "Equipo3". */
const GROUP_NAME =
  /(?<!\p{L})(teams?|groups?|pair|groupe|gruppe|grupo|equipo|[eé]quipe|группа|команда)(?!\p{L})/iu;
const HOW_TO_GET_IT =
  "In Moodle, choose Download grading worksheet, and name that file with --worksheet.";

export function parseWorksheet(path: string, text: string): Worksheet {
  const rows = rowsIn(path, text).filter((row) => /\d$/.test(row.identifier ?? ""));
  if (rows.length === 0) {
    const cause = "it has no participants under 'Identifier'. The site must be in English.";
    throw new Refusal(`'${path}' is not a grading worksheet: ${cause} ${HOW_TO_GET_IT}`);
  }
  const participants = rows.map((row) => ({
    id: `${row.identifier}`.replace(/^.*\D/, ""),
    name: row["full name"] ?? "",
    group: row.group,
  }));
  const maxima = rows.map((row) => Number(row["maximum grade"]?.replace(",", ".")));
  return { participants, maximum: maxima.find((maximum) => maximum > 0) };
}

function rowsIn(path: string, text: string): Record<string, string | undefined>[] {
  // A spreadsheet may have saved it with another delimiter, or with rows above the titles.
  const header = /^.*\bIdentifier\b.*/im.exec(text);
  const delimiter = header?.[0].match(/[,;\t|]/)?.[0];
  if (!header || !delimiter) return [];
  try {
    return parse(text.slice(header.index), {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      columns: (titles: string[]) => titles.map((title) => title.toLowerCase()),
      skip_empty_lines: true,
      trim: true,
    });
  } catch (error) {
    throw new Refusal(`the worksheet '${path}' is damaged: ${(error as Error).message}`);
  }
}

/** Refuses what would send a mark or feedback to a stranger, or to nobody. */
export function checkParticipantsAreKnown(
  students: Student[],
  worksheet: Worksheet | undefined,
): void {
  const fromMoodle = students.filter(({ site }) => site === "Moodle");
  if (worksheet) {
    if (fromMoodle.some((student) => participantsFor(student, worksheet).length > 0)) return;
    throw new Refusal(
      "nobody in the worksheet is in this download. Are both from one Moodle assignment?",
    );
  }
  const cause = whyWorksheetIsNeeded(students);
  if (cause) throw new Refusal(cause);
}

export function whyWorksheetIsNeeded(students: Student[]): string | undefined {
  const isGroup = ({ site, id, name }: Student) =>
    site === "Moodle" && (id === DEFAULT_GROUP || GROUP_NAME.test(name));
  const group = students.find(isGroup);
  return (
    group &&
    `'${group.name}' is a group, and the download does not name its members. ${HOW_TO_GET_IT}`
  );
}

/** The student, or a group's members, or nobody if the worksheet does not bear the download out. */
export function participantsFor(student: Student, worksheet: Worksheet | undefined): Participant[] {
  if (!worksheet) return [student];
  const shown = comparable(student.name);
  const members = worksheet.participants.filter(
    ({ group }) => group && comparable(group) === shown,
  );
  const groups = new Set(members.map(({ group }) => group));
  if (groups.size > 0) return groups.size === 1 ? members : [];
  return worksheet.participants.filter(({ id, name, group }) => {
    // With no name to compare, an equal ID could be a group's by chance.
    if (name === "" && group !== undefined) return false;
    // Some versions put the group or the user name before the full name.
    return id === student.id && shown.includes(comparable(name));
  });
}

/** Without the characters that Moodle, or unpacking, takes out of a file's name. */
function comparable(name: string): string {
  return name.normalize().replace(/[\s_&<>"`|':\\/?*]/g, "");
}
