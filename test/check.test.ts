// The command around the checks. test/marking/ has the checks themselves.

import { existsSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Assignment } from "../src/check/assignment/assignment.ts";
import { GAMES } from "../src/games/index.ts";
import { check, faults } from "./check/marks.ts";
import { eventually, exec, folderOf, isAlive, rps, scratch, start } from "./rps.ts";

const ANSWER = "assignments/guess/answer.ts";
const CRASH = 'throw new Error("\\u001b]0;=1+1");';

test("a right program passes, in text and for Gradescope", () => {
  const results = scratch("results.json");
  const { status, stdout } = rps(["check", "Guess", ANSWER, "--gradescope", results]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("7 of 7 checks passed.")]);
  const { tests } = JSON.parse(readFileSync(results, "utf8"));
  expect(tests).toMatchObject(Array(7).fill({ score: 1, max_score: 1 }));
});

test("a class gets a table and a CSV file, in which students' text stays text", () => {
  const cwd = folderOf({
    "=SUM(A1).js": CRASH,
    "Zoë, P/a.js": 'prompt("Rock?")',
    "Zoë, P/b.js": 'prompt("Guess?")',
    "notes.pdf": "",
  });
  const csv = scratch("marks.csv");
  const run = () => rps(["check", "guess", ".", "--csv", csv, "--only", "runs"], "", { cwd });
  const { status, stdout, stderr } = run();
  expect([status, stderr]).toEqual([1, "rps: skipped 'notes.pdf', which is not a program\n"]);
  expect(stdout).toMatch(/^=SUM\(A1\)\.js +fail +0 *\nZoë, P +unknown +0 *\n$/m);
  expect(stdout).not.toContain("\u001b");
  expect(readFileSync(csv, "utf8").split("\r\n")).toEqual([
    "\uFEFFprogram,runs,passed,notes",
    `'=SUM(A1).js,fail,0,"runs: When it started, the program crashed."`,
    '"Zoë, P",unknown,0,"runs: More than one program asks for input, so the game is not clear: a.js, b.js."',
    "",
  ]);
  expect(run().status).toBe(1);
});

test("a teacher's answer defines an assignment, by which a program is then marked", async () => {
  const [answer, out] = ["assignments/five/answer.ts", scratch("course.txt")];
  const stderr = `rps: wrote '${out}'. Read it before you mark with it.\n`;
  expect(rps(["assignment", answer, "--out", out])).toEqual({ status: 0, stdout: "", stderr });
  expect(readFileSync(out, "utf8")).toContain("\nscenario = win, win, win, win, win, stop\n");
  expect(rps(["assignment", "five", "--out", out]).stderr).toMatch(/is not empty, so it will not/);
  expect((await check(out, answer)).programs.map(faults)).toEqual([{}]);
});

test("a game that is never called, and takes arguments, is unknown", async () => {
  const script = scratch("a.js", 'function playGame(round) { round(); prompt("Rock?"); }');
  const { programs } = await check("five", script, "--only", "runs");
  expect(programs[0].checks).toMatchObject([
    { status: "unknown", message: expect.stringMatching(/takes arguments/) },
  ]);
});

test("a failure is a doubt where the student's other version does not have it", async () => {
  const right = readFileSync("assignments/five/answer.ts", "utf8");
  const wrong = right.replace('return "nobody"', 'return "player"');
  const folder = folderOf({ "ana/rps.ts": wrong, "ana/rps (1).ts": right });
  const { programs } = await check("five", folder, "--only", "results");
  expect(programs[0].checks).toMatchObject([
    { status: "unknown", message: expect.stringMatching(/^The game may be rps \(1\).ts instead/) },
  ]);
});

test("an answer that crashes is refused with what it printed, and leaves no file", () => {
  const out = scratch("course.txt");
  const { status, stderr } = rps(["assignment", scratch("a.js", "oops()"), "--out", out]);
  expect([status, existsSync(out)]).toEqual([2, false]);
  expect(stderr).toMatch(/cannot define an assignment.*crashed.*\| .*oops is not defined/s);
});

test.skipIf(process.platform === "win32").each([
  ["writes the marks that are made", undefined, "marks.csv", /a\.js,fail/],
  [
    "keeps a copy of a file that has more",
    "program,runs\na.js,pass\nb.js,pass\n",
    "marks.kept-1.csv",
    /b\.js,pass/,
  ],
])("Ctrl-C %s", async (_, earlier, name, expected) => {
  const [csv, begun] = [scratch("marks.csv", earlier), scratch("begun")];
  const slow = `require("fs").writeFileSync(${JSON.stringify(begun)}, ""); for (;;);`;
  const folder = folderOf({ "a.js": CRASH, "b.js": slow });
  // It must write outside its folder, to say that it has begun.
  const options = ["--jobs", "1", "--csv", csv, "--unconfined"];
  const { child, ended } = start(["check", "any", folder, ...options]);
  await eventually(() => expect(existsSync(begun)).toBe(true));
  child.kill("SIGINT");
  const { stdout, stderr } = await ended;
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("a.js"),
    expect.stringContaining("rps: stopped with 1 of 2 marked\n"),
  ]);
  expect(readFileSync(csv.replace("marks.csv", name), "utf8")).toMatch(expected);
});

test.runIf(process.platform === "linux")("no process outlives an interrupted run", async () => {
  const pids = scratch("pids", "");
  const { child, ended } = start([
    "check",
    "five",
    exec("sh", "-c", `setsid sleep 60 & echo $$ $! > ${pids}; wait`),
  ]);
  const alive = () => readFileSync(pids, "utf8").match(/\d+/g).filter(isAlive);
  await vi.waitFor(() => expect(alive()).toHaveLength(2), 9000);
  child.kill("SIGINT");
  expect((await ended).status).toBe("SIGINT");
  await vi.waitFor(() => expect(alive()).toEqual([]));
});

test.each(GAMES)("the printed wording of $name is the default, however it is saved", ({ name }) => {
  const saved = `\uFEFF${rps(["wording", name]).stdout.replaceAll("\n", " \r\n")}`;
  expect(Assignment.ours(name).reworded("file", saved).isOrdered).toBe(true);
});

test.each([
  ["\nwinn = Yes", /:2: unknown name 'winn'\. Names: game/],
  ["You win", /:1: expected 'name = text'/],
  ["win = {score} points", /:1: unknown blank \{score\}/],
  ["rounds = lots", /:1: 'rounds' must be a number from 1 to 50, or one of: first to N/],
  ["win = {wins rounds", /:1: the blank \{wins\} has no closing brace/],
  ["words = exact\nwords = free", /:2: 'words' is already set, at .*:1/],
  ["ask =", /:1: 'ask' needs a text/],
  ["rock-key = X", /:1: 'X' is both a rock-key and a bad-key/],
  [Buffer.from("win = Gagné", "latin1"), /:1: this is not UTF-8/],
])("the wording %j is refused by line", (text, message) => {
  const run = rps(["check", "classic", ANSWER, "--wording", scratch("words.txt", text)]);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  [`clasic ${ANSWER}`, /Use one of: classic, .*five/],
  [`${ANSWER} five`, /is not an assignment. That comes first/],
  [`any ${ANSWER} --only score`, /'score' is not asked for here/],
  [`README.md ${ANSWER}`, /README.md:3: expected 'name = text'/],
  ["five absent.py", /no file or folder 'absent.py'/],
  ["five README.md", /\.md files are not known/],
  [`five ${ANSWER} --only luck`, /unknown check 'luck'\. Checks: runs/],
  [`five ${ANSWER} --csv README.md`, /'README.md' is not a table of marks/],
  [`five ${ANSWER} --gradescope package.json`, /'package.json' is not a Gradescope/],
  [`five ${ANSWER} ${ANSWER} --csv a.csv --gradebook a.csv`, /needs a file of its own/],
  [`five ${ANSWER} --gradebook a.csv`, /needs a download from Canvas or Moodle/],
  [`any ${ANSWER} --only code`, /--code needs rules for the code/],
])("rps check %s is refused", (args, message) => {
  const run = rps(["check", ...args.split(" ")]);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a missing compiler is refused before any marking, and leaves no file", () => {
  const csv = scratch("marks.csv");
  const run = rps(["check", "classic", "assignments/classic/RPS.java", "--csv", csv], "", {
    env: { PATH: "" },
  });
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("need 'java'") });
  expect(existsSync(csv)).toBe(false);
});
