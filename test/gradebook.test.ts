// From a course site's download to the files that a teacher hands on.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, rps, scratch } from "./rps.ts";
import { zipOf } from "./zip.ts";

const RIGHT = `const names = ["rock", "paper", "scissors"], mine = Math.floor(Math.random() * 3);
  const yours = "123".indexOf(prompt("Enter 1 for rock, 2 for paper or 3 for scissors: "));
  console.log("I chose " + names[mine] + ". " + ["Tie.", "You win.", "You lose."][(yours - mine + 3) % 3]);`;
const WRONG = RIGHT.replace("Tie.", "You lose.");
const POINTS = "points = results 2.5";

function marking(files, ...options) {
  const cwd = folderOf({ "class.zip": zipOf(files), "points.txt": POINTS });
  const args = ["sudden-death", "class.zip", "--wording", "points.txt", "--only", "runs,results"];
  const run = () =>
    rps(["check", ...args, ...options], "", { cwd, env: { ...process.env, XDG_CACHE_HOME: cwd } });
  const read = (name) => readFileSync(join(cwd, name), "utf8").replace("\uFEFF", "").split(/\r?\n/);
  return { cwd, run, read };
}

test("Canvas gets its import, with a doubtful mark left out and listed first", () => {
  const files = {
    "lopezana_LATE_11_901_rps.js": RIGHT,
    "libo_12_902_rps.js": WRONG,
    "ngcy_13_903_rps.pdf": "",
  };
  const { run, read } = marking(files, "--gradebook", "marks.csv", "--csv", "all.csv");
  const { status, stdout } = run();
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^To look at by hand.*\(1 of 3\)\n {2}ngcy \(13\): .*only: rps.pdf\n\nThe commonest.*\n +1 {2}results: /,
  );
  expect(read("marks.csv")).toEqual([
    "Student,ID,Section,sudden-death",
    "Points Possible,,,3.5",
    "libo,12,,1",
    "lopezana,11,,3.5",
    "",
  ]);
  expect(read("all.csv")).toEqual(
    expect.arrayContaining([
      "program,runs,results,passed,notes,points,id,late",
      "lopezana,pass,pass,2,,3.5,11,late",
    ]),
  );
  expect(run().stderr).toBe("rps: ngcy (13) is left out of 'marks.csv', as a check is unknown\n");
});

test("Moodle gets its worksheet, and each student a file that their name cannot misplace", () => {
  const files = {
    "=1+1_21_assignsubmission_file/rps.js": WRONG,
    "Con_22_assignsubmission_file/rps.pdf": "",
  };
  const { cwd, run, read } = marking(files, "--gradebook", "marks.csv", "--feedback", "notes");
  run();
  expect(read("marks.csv")).toEqual([
    "Identifier,Full name,Grade,Last modified (grade)",
    expect.stringMatching(/^Participant 21,'=1\+1,1,20\d\d-.*Z$/),
    "",
  ]);
  expect(readdirSync(join(cwd, "notes"))).toEqual(["_1_1 21.txt", "_Con 22.txt"]);
  expect(read("notes/_1_1 21.txt").join("\n")).toMatch(
    /^Feedback for =1\+1\nMark: 1 of 3.5\n.*\| Enter 1.*Advice: /s,
  );
  expect(read("notes/_Con 22.txt")[1]).toMatch(/at least 0 of 3.5. Your teacher will decide/);

  writeFileSync(join(cwd, "notes/_Con 22.txt"), "My own notes");
  expect(run()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is not a student's feedback/),
  });
});

test("a name from Gradescope's list cannot choose where a file is written", () => {
  const files = {
    "submission_metadata.yml": "submission_5:\n  :submitters:\n  - :name: ../../x\n    :sid: /y\n",
    "submission_5/rps.pdf": "",
  };
  const { cwd, run } = marking(files, "--feedback", "notes");
  run();
  expect(readdirSync(join(cwd, "notes"))).toEqual(["__.._x _y.txt"]);
});

test("a site's own export is not replaced", () => {
  const { cwd, run } = marking({ "libo_12_902_rps.js": RIGHT }, "--gradebook", "export.csv");
  writeFileSync(join(cwd, "export.csv"), "Student,ID,Section,Lab 1 (7),Lab 2 (8)\r\n");
  expect(run()).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is not a gradebook file of ours/),
  });
});

test.each([
  [
    "a misnamed file",
    { "rps.js": RIGHT },
    "RPS.java",
    /"score": 0.*no file or folder.*"output_format": "text"/s,
  ],
  ["a file of another kind", { "rps.pdf": "" }, ".", /only: rps.pdf/],
  ["a game and a note", { "any name.js": RIGHT, "notes.js": "" }, ".", /"score": 1/],
])("--gradescope writes its file for %s", (_, files, name, expected) => {
  const results = scratch("results.json");
  rps(["check", "any", join(folderOf(files), name), "--only", "runs", "--gradescope", results]);
  expect(readFileSync(results, "utf8")).toMatch(expected);
});
