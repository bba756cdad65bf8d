import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { scratch } from "../../../test/rps.ts";
import { feedbackZip, gradebookFile, marksWriter } from "./marks-files.ts";
import { warn } from "./output.ts";

vi.mock("./output.ts");

let folder = "";
beforeEach(() => {
  folder = dirname(scratch("g.csv"));
  vi.stubEnv("XDG_CACHE_HOME", scratch("cache"));
  vi.mocked(warn).mockClear();
});

const worth = () => 1;
const read = (name) => readFileSync(join(folder, name), "utf8");
const rows = (text) => text.trim().split("\r\n").slice(1);

function marks(site, name, id, status = "pass", points = undefined) {
  const check = { name: "results", status, message: "", transcript: "", points };
  const checks = [{ ...check, name: "runs", status: "pass", points: undefined }, check];
  return { program: name, student: { site, name, id, attachment: "900" }, found: "", checks };
}

function write(programs, files = { gradebook: join(folder, "g.csv") }) {
  marksWriter(
    programs.map(({ student }) => ({ name: student.name, student })),
    files,
    worth,
    "lab",
  )(programs);
}

const ANA = marks("Canvas", "ana", "11");
const BO = marks("Canvas", "team_2", "12", "fail");

test("new marks for the same students, or for more, leave no copy", () => {
  write([ANA]);
  write([marks("Canvas", "ana", "11", "fail"), BO]);
  expect(readdirSync(folder)).toEqual(["g.csv"]);
});

test("a sheet with other students is kept", () => {
  write([ANA, BO]);
  write([BO]);
  expect(rows(read("g.kept-1.csv"))).toContain("ana,11,,2");
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/holds other students.*g.kept-1.csv/));
});

test.each([
  "Student,ID,Section,lab,Comment\nana,11,,1,Good\n",
  '\uFEFF"Student";"ID";"Section";"lab"\r\n"ana";11;;1,5\r\n',
  "sep=\t\rStudent\tID\tSection\tlab\rana\t11\t\t1\r",
])("an edited sheet is known as ours, and kept: %j", (edited) => {
  write([ANA]);
  writeFileSync(join(folder, "g.csv"), edited);
  write([ANA]);
  expect(read("g.kept-1.csv")).toBe(edited);
});

test("a failed write does not stop the other outputs", () => {
  const files = { csv: join(folder, "a.csv"), gradebook: join(folder, "g.csv") };
  const writeAll = marksWriter([{ name: "ana", student: ANA.student }], files, worth, "lab");
  mkdirSync(files.csv);
  expect(() => writeAll([ANA])).toThrow(/cannot write '.*a.csv'/);
  expect(rows(read("g.csv"))).toContain("ana,11,,2");
});

test("marks are scaled, with the teacher's points, and the undecided are left out", () => {
  const undecided = marks("Canvas", "cy", "13", "unknown");
  const programs = [ANA, marks("Canvas", "bo", "12", "unknown", 0.5), undecided];
  const { text, leftOut } = gradebookFile(programs, worth, "lab", { outOf: 100 });
  expect(rows(text)).toEqual(["Points Possible,,,100", "ana,11,,100", "bo,12,,75"]);
  expect(leftOut).toEqual([undecided]);
});

test.each([
  [BO, "team_12_900_feedback.txt"],
  [marks("Canvas", "anon_a1B2c", "anon_a1B2c"), "anon_a1B2c_900_feedback.txt"],
  [marks("Moodle", "Ana_López", "21"), "Ana López_21_assignsubmission_file_feedback.txt"],
])("feedback is named for the site, and has the teacher's comment: %#", (student, name) => {
  const files = unzipSync(
    feedbackZip([{ ...student, comment: "Well done" }], worth, { outOf: 10 }),
  );
  expect(strFromU8(files[name])).toMatch(/Mark: \d+ of 10\n.*\n +Well done/);
});

test("a zip of submissions is not replaced by feedback, but a zip of feedback is", () => {
  const files = { feedback: join(folder, "f.zip") };
  write([ANA], files);
  write([ANA, BO], files);
  writeFileSync(files.feedback, "PK..........................ana_11_901_game.py");
  expect(() => write([ANA], files)).toThrow(/is not a zip of feedback/);
});

test("a Moodle group's mark goes to its members, and never to whoever has its ID", () => {
  const groups = [marks("Moodle", "Red team", "7"), marks("Moodle", "Gone", "31")];
  expect(() => gradebookFile(groups, worth, "lab", {})).toThrow(/is a group.*--worksheet/);
  const lines = [
    "Participant 7;Al;Blue;10,00",
    "Participant 31;Bo;Red team;10,00",
    "Participant 32;Cy;Red team;10,00",
  ];
  const worksheet = scratch(
    "w.csv",
    ["Identifier;Full name;Group;Maximum Grade", ...lines].join("\n"),
  );
  const { text, leftOut } = gradebookFile(groups, worth, "lab", { worksheet });
  expect(rows(text).map((row) => row.replace(/,20.*Z$/, ""))).toEqual([
    "Participant 31,Bo,10",
    "Participant 32,Cy,10",
  ]);
  expect(leftOut).toEqual([groups[1]]);
  expect(() => gradebookFile(groups, worth, "lab", { worksheet, outOf: 11 })).toThrow(/above 10/);
});
