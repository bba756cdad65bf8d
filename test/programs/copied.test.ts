// What is copied in for a submission, and what never is.

import { readFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../src/programs/build.ts";
import { isInClass } from "../../src/programs/classes.ts";
import { filesIn } from "../../src/programs/folders.ts";
import { isOurOutput } from "../../src/programs/outputs.ts";
import { findSubmissions } from "../../src/programs/submissions.ts";
import { folderOf, rps, scratch } from "../rps.ts";

const find = (path) => findSubmissions(path, () => {});
const GAME = "print(input())\n";

/** The files in the copy of the first submission at that path. */
async function copied(path) {
  const [program] = await build((await find(path))[0]);
  const top = join(program.top, "copy");
  return [...filesIn(top)].map((file) => relative(top, file));
}

test("in a class, a lone file gets shared data, and nobody's work or marks", async () => {
  const names = "rock.txt art/paper.txt cy/notes.txt answer.h marks.csv ../grades.csv linked.txt";
  const folder = folderOf({
    "class/ana.py": `import bo\n${GAME}${names.replace(/\S+/g, "open('$&');")}`,
    "class/bo.py": GAME,
    "class/cy/rps.py": GAME,
    "class/cy/notes.txt": "",
    "class/answer.h": "",
    "class/marks.csv": "program,input,passed,notes\n",
    "class/rock.txt": "",
    "class/art/paper.txt": "",
    "grades.csv": "",
  });
  symlinkSync("bo.py", join(folder, "class/linked.txt"));
  expect(await copied(join(folder, "class"))).toEqual(["ana.py", "art/paper.txt", "rock.txt"]);
});

test("a file that is named gets what lies beside it, and nothing above", async () => {
  const folder = folderOf({
    "ana/rps.js": "require('./rules'); require('../answer'); ['rock.txt', '../grades.csv']",
    "ana/rules.js": "",
    "ana/rock.txt": "",
    "answer.js": "",
    "grades.csv": "",
  });
  expect(await copied(join(folder, "ana/rps.js"))).toEqual(["rock.txt", "rps.js", "rules.js"]);
});

test("a project's links are followed only within it", async () => {
  const folder = folderOf({
    "ana/src/rps.js": "require('./key'); require('../../answer'); require('answer.js')",
    "ana/rock.txt": "",
    "answer.js": "",
  });
  symlinkSync("../../answer.js", join(folder, "ana/src/key.js"));
  symlinkSync("..", join(folder, "ana/node_modules"));
  symlinkSync("..", join(folder, "ana/up"));
  symlinkSync("rock.txt", join(folder, "ana/stone.txt"));
  const path = join(folder, "ana");
  expect(await copied(path)).toEqual(["rock.txt", "src/rps.js", "stone.txt"]);
  const [{ top }] = await build({ path });
  expect(() => readFileSync(join(top, "copy/node_modules/answer.js"))).toThrow();
});

test.each([
  ["ana.py", "bo.py"],
  ["ana_5001_9001_rps.py", "bo_5002_9002_rps.py"],
])("beside %s, a link to the answer is no program", async (own, link) => {
  const folder = folderOf({ [own]: GAME });
  symlinkSync(scratch("answer.py", GAME), join(folder, link));
  expect(await find(folder)).toMatchObject([
    { path: expect.any(String) },
    { noProgram: expect.stringContaining("link") },
  ]);
});

test.each([
  [["ana.py", "bo.py"], true],
  [["ana_5001_9001_rps.py"], true],
  [["ana.py", "notes.txt"], false],
])("%j is several people's work: %s", async (names, expected) => {
  const folder = folderOf(Object.fromEntries(names.map((name) => [name, GAME])));
  await find(folder);
  expect(isInClass(join(folder, names[0]))).toBe(expected);
});

test("every output of ours is known for one", () => {
  const cwd = folderOf({ "class/ana_5001_9001_rps.py": GAME });
  const run = (words) => rps(words.split(" "), "", { cwd }).stdout;
  const check = "check classic --only code";
  const contest = "arena rock copy --matches 1 --rounds 5";
  const printed = [
    run(`${check} class --json --csv a --gradebook b --feedback c --save d`),
    run(`${check} class/ana_5001_9001_rps.py --gradescope e --json`),
    run(`${contest} --save f --csv g --html h`),
    run(`${contest} --json`),
  ];
  const [feedback] = filesIn(join(cwd, "c"));
  const files = [..."abdefgh"].map((name) => join(cwd, name));
  const outputs = [feedback, ...files, ...printed.map((text) => scratch("printed", text))];
  expect(outputs.filter((path) => !isOurOutput(path))).toEqual([]);
  expect(isOurOutput(scratch("scores.json", '{ "score": 3 }'))).toBe(false);
});
