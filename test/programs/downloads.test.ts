import { basename, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { filesIn } from "../../src/programs/folders.ts";
import { findSubmissions } from "../../src/programs/submissions.ts";
import { folderOf, scratch } from "../rps.ts";
import { zipOf } from "../zip.ts";

const GAME = "input()";
const PROJECT = zipOf({ "rps\\game.py": GAME, "__MACOSX/rps/._game.py": "" });
const ATTEMPT = "Lab_3_a_li_attempt_2026-03-0";

/** Each student in a line: who they are, and their files or why they have none. */
async function students(path) {
  const submissions = await findSubmissions(path, () => {});
  return submissions.map(({ student, path, noProgram }) => {
    const files = path && [...filesIn(path)].map((file) => relative(path, file).replace("\\", "/"));
    return [student?.name, student?.id, student?.isLate && "late", noProgram ?? files]
      .filter(Boolean)
      .join(" | ");
  });
}

describe.each([
  ["unpacked", folderOf],
  ["zipped", (files) => scratch("submissions.ZIP", zipOf(files))],
])("%s", (_, download) => {
  test("of a zip that was handed in twice on Canvas, the later is opened", async () => {
    const files = {
      "libo_12_904_work.zip": zipOf({ "old.py": GAME }),
      "libo_12_950_work-1.zip": zipOf({ "new.py": GAME }),
    };
    expect(await students(download(files))).toEqual(["libo | 12 | new.py"]);
  });

  test("Canvas", async () => {
    const files = {
      "lópezana_LATE_11_901_game-2.py": GAME,
      "lópezana_LATE_11_902_rules-2.py": "",
      "lópezana_LATE_11_903_level-1.txt": "",
      "lópezana_LATE_11_900_game.py": "",
      "libo_12_904_my project.zip": PROJECT,
      "ngcy_13_905_essay.pdf": "",
      "oddi_14_text.html": "",
      "poeel_15_906_work.zip": "PK",
    };
    expect(await students(download(files))).toEqual([
      "libo | 12 | rps/game.py",
      "lópezana | 11 | late | game.py,level-1.txt,level.txt,lópezana_LATE_11_900_game.py,rules.py",
      "ngcy | 13 | No source file was handed in, only: essay.pdf",
      "oddi | 14 | No source file was handed in, only: text.html",
      expect.stringMatching(/^poeel \| 15 \| .*cannot unpack 'work.zip'/),
    ]);
  });

  test("Canvas, anonymous", async () => {
    const files = { "LATE_anon_a1B2c_901_game.py": GAME, "anon_Zz9yX_902_game.py": GAME };
    expect(await students(download(files))).toEqual([
      "anon_Zz9yX | anon_Zz9yX | game.py",
      "anon_a1B2c | anon_a1B2c | late | game.py",
    ]);
  });

  test("Canvas, with numbers in the names of groups and files", async () => {
    const files = {
      "1_5001_9001_rps.py": GAME,
      "team_2_LATE_5002_9002_rps.py": GAME,
      "lab_1_2_5003_9003_rps.py": GAME,
      "team_4_5004_text.html": "",
      "zuana_5005_9005_20260001_rps.py": GAME,
    };
    expect(await students(download(files))).toEqual([
      "1 | 5001 | rps.py",
      "lab_1_2 | 5003 | rps.py",
      "team_2 | 5002 | late | rps.py",
      "team_4 | 5004 | No source file was handed in, only: text.html",
      "zuana | 5005 | 20260001_rps.py",
    ]);
  });

  test("a huge file is not read", async () => {
    const files = { "ana_11_901_rps.py": "#".repeat(3e6), "bo_12_902_rps.py": GAME };
    expect(await students(download(files))).toEqual([
      "ana | 11 | rps.py is too large to be a program.",
      "bo | 12 | rps.py",
    ]);
  });

  test("Moodle, in folders and flat", async () => {
    const files = {
      "Ana López_21_assignsubmission_file_/src/game.py": GAME,
      "Ana López_21_assignsubmission_onlinetext_/onlinetext.html": "",
      "Ana López_22_assignsubmission_file/work.zip": PROJECT,
      "Bo Li_23_assignsubmission_file_my_game.py": GAME,
      "Cy Ng_24_assignsubmission_onlinetext/onlinetext.html": "",
    };
    expect(await students(download(files))).toEqual([
      "Ana López | 21 | onlinetext.html,src/game.py",
      "Ana López | 22 | rps/game.py",
      "Bo Li | 23 | my_game.py",
      "Cy Ng | 24 | No source file was handed in, only: onlinetext.html",
    ]);
  });

  test("Blackboard, by the last attempt", async () => {
    const files = {
      [`${ATTEMPT}1-09-00-00.txt`]: "Name: Ana Li (a_li)\r\n",
      [`${ATTEMPT}1-09-00-00_first.py`]: GAME,
      [`${ATTEMPT}2-09-00-00.txt`]: "Name: Ana Li (a_li)\r\n",
      [`${ATTEMPT}2-09-00-00_second.py`]: GAME,
      "Lab_3_bo_attempt_2026-03-01-09-00-00.txt": "Name: Bo Ng (bo)\r\n",
    };
    expect(await students(download(files))).toEqual([
      "Ana Li | a_li | second.py",
      "Bo Ng | bo | No file was handed in.",
    ]);
  });

  test("Gradescope, with a pair", async () => {
    const people =
      "  - :name: Ana Li\n    :sid: 007\n  - :name: Bo Ng\n    :email: bo@example.com\n";
    const files = {
      "assignment_9_export/submission_metadata.yml": `submission_5:\n  :submitters:\n${people}`,
      "assignment_9_export/submission_5/game.py": GAME,
    };
    expect(await students(download(files))).toEqual([
      "Ana Li | 007 | game.py",
      "Bo Ng | bo@example.com | game.py",
    ]);
  });

  test.each([
    ["ana_2026_1_rps.py bo_2026_1_rps.py"],
    ["lab_3_1_ana.py lab_3_2_bo.py lab_3_3_cy.py"],
  ])("%s are not from Canvas", async (list) => {
    const names = list.split(" ");
    const files = Object.fromEntries(names.map((name) => [name, GAME]));
    const found = await findSubmissions(download(files), () => {});
    expect(found.map(({ student }) => student)).toEqual(names.map(() => undefined));
  });
});

const UUID = "3f2b8c1e-9a4d-4e7b-8c55-123456789012";

test.each([
  ["Canvas's eighth upload", [`ana_11_901_rules-${UUID}.py`], ["ana | 11 | rules.py"]],
  ["Canvas, handed in again", ["ana_11_905_ana_11_901_game.py"], ["ana | 11 | game.py"]],
  [
    "Moodle, handed in again",
    ["Al_31_assignsubmission_file_Al_17_assignsubmission_file_game.py"],
    ["Al | 31 | game.py"],
  ],
  [
    "Blackboard, handed in again",
    [`${ATTEMPT}2-09-00-00_Lab_bo_attempt_2026-03-01-10-00-00_game.py`],
    ["li | li | game.py"],
  ],
  [
    "Moodle's default group",
    ["Default group_assignsubmission_file/game.py"],
    ["Default group | default | game.py"],
  ],
  [
    "Brightspace, by the newest attempt",
    [
      "71-44 - Ana Li - Dec 5, 2024 1149 AM - old.py",
      "71-44 - Ana Li - Dec 5, 2024 105 PM - new - 2024.py",
      "71-44 - Ana Li - Nov 30, 2024 1159 PM - older.py",
      "72-44 - Bo Ng - 5 décembre 2024 2305/old.py",
      "72-44 - Bo Ng - 2 janv. 2025 0900/new.py",
      "73-44 - Cy - 05-12-2024 0900 - a.py",
      "73-44 - Cy - 06-11-2024 0900 - b.py",
    ],
    [
      "Ana Li | 71 | new - 2024.py",
      "Bo Ng | 72 | new.py",
      expect.stringMatching(/^Cy .* newest attempt is not known/),
    ],
  ],
])("%s", async (_, names, expected) => {
  const files = Object.fromEntries(names.map((name) => [name, GAME]));
  expect(await students(folderOf(files))).toEqual(expected);
});

test("a Canvas student's attempt is their newest file", async () => {
  const files = { "ana_11_999_a.py": GAME, "ana_11_1000_b.py": GAME, "bo_12_999_a.py": GAME };
  const [ana, bo] = await findSubmissions(folderOf(files), () => {});
  expect(ana.student.attachment).toBe("1000");
  expect(ana.student.attempt > bo.student.attempt).toBe(true);
});

test.each(["    :si", ""])("a Gradescope list that is cut short at '%s' is named", async (end) => {
  const files = {
    "submission_metadata.yml": `submission_1:\n  :submitters:\n  - :name: Al\n${end}`,
    "submission_1/game.py": GAME,
    "submission_2/game.py": GAME,
  };
  await expect(students(folderOf(files))).rejects.toThrow(/'submission_metadata.yml' is damaged/);
});

const LONG = "石".repeat(90);
const inGbk = (hex, rest) => Buffer.concat([Buffer.from(hex, "hex"), Buffer.from(rest)]);

test.each([
  ["a leading slash", ["/", "/ana.py", "./bo.py"], ["ana.py", "bo.py"]],
  ["an empty folder", ["ana/a.py", "bo/"], ["ana", "bo"]],
  ["letters that Windows forbids", ["a?.py", "a*.py"], ["a_ (2).py", "a_.py"]],
  [
    "long names",
    [`${LONG}1.py`, `${LONG}2.py`],
    [`${LONG.slice(11)} (2).py`, `${LONG.slice(11)}.py`],
  ],
  [
    "folders whose names are not UTF-8",
    [inGbk("b0fe", "/a.py"), inGbk("b1fe", "/a.py"), inGbk("b0fe", "/b.txt")],
    ["\uFFFD\uFFFD", "\uFFFD\uFFFD (2)"],
  ],
])("a zip with %s loses nobody", async (_, names, expected) => {
  const zip = zipOf(new Map(names.map((name) => [name, `${name}`.endsWith("/") ? "" : GAME])));
  const found = await findSubmissions(scratch("class.zip", zip), () => {});
  expect(found.map(({ name }) => basename(name))).toEqual(expected);
});

test("one student's zips count together, and not against a classmate", async () => {
  // Each is charged for the size that it claims, and then turns out to be damaged.
  const big = zipOf({ "film.mp4": "" }, 150e6);
  const files = { "ana_11_901_a.zip": big, "ana_11_902_b.zip": big, "bo_12_903_c.zip": PROJECT };
  expect(await students(folderOf(files))).toEqual([
    expect.stringMatching(/^ana .*'b.zip': it unpacks to over 200 MB, counting the zips before/),
    "bo | 12 | rps/game.py",
  ]);
});

test("a file that cannot be written costs only its student, and names no temporary folder", async () => {
  const clash = zipOf({ a: "", "a/b.py": GAME });
  const download = folderOf({ "ana_11_901_a.zip": clash, "bo_12_902_b.py": GAME });
  const first = await students(download);
  expect(first).toEqual([expect.stringMatching(/^ana .*cannot unpack/), "bo | 12 | b.py"]);
  expect(await students(download)).toEqual(first);
});

test.each([
  ["cut short", zipOf({ "a.py": GAME }).subarray(0, -30), /it is damaged, or is not a zip/],
  [
    "changed",
    Buffer.from(zipOf({ "a.py": GAME }).toString("latin1").replace("input", "inpot"), "latin1"),
    /'a.py' is damaged/,
  ],
  ["too big", zipOf({ "a.py": GAME }, 2e9), /unpacks to over 1000 MB/],
  ["reaching up", zipOf({ "a/../../b.py": GAME }), /names a path outside itself/],
  ["reaching a drive", zipOf({ "C:\\b.py": GAME }), /names a path outside itself/],
])("a zip that is %s is refused", async (_, bytes, cause) => {
  await expect(students(scratch("class.zip", bytes))).rejects.toThrow(cause);
});
