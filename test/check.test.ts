// The command around the checks. test/check/ has the checks themselves, which take longer.

import { existsSync, readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Wording } from "../src/check/reading/wording.ts";
import { GAMES } from "../src/games/index.ts";
import { check, faults } from "./check/marks.ts";
import { exec, folderOf, isAlive, rps, scratch, start } from "./rps.ts";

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
    "Zoë, P/a.js": "",
    "Zoë, P/b.js": "",
    "notes.pdf": "",
  });
  const csv = scratch("marks.csv");
  const run = () => rps(["check", "guess", ".", "--csv", csv, "--only", "runs"], "", { cwd });
  const { status, stdout, stderr } = run();
  expect([status, stderr]).toEqual([1, "rps: skipped 'notes.pdf', which is not a program\n"]);
  expect(stdout).toMatch(/^=SUM\(A1\)\.js +fail +0\nZoë, P +unknown +0\n$/m);
  expect(stdout).not.toContain("\u001b");
  expect(readFileSync(csv, "utf8").split("\r\n")).toEqual([
    "\uFEFFprogram,runs,passed,notes",
    `'=SUM(A1).js,fail,0,"runs: When it started, the program crashed."`,
    '"Zoë, P",unknown,0,"runs: It is not clear which is the program, among: a.js, b.js."',
    "",
  ]);
  expect(run().status).toBe(1);
});

test("a question that is not in the wording is unknown, and never guessed at", async () => {
  const asker = scratch(
    "a.js",
    'process.stdout.write("Name? "); process.stdin.on("data", () => console.log("Hi"))',
  );
  const { programs } = await check("five", asker, "--only", "runs", "--only", "results");
  expect(faults(programs[0])).toEqual({ runs: "unknown", results: "unknown" });
  expect(programs[0].checks[1]).toMatchObject({
    message: expect.stringMatching(/not in the wording/),
    transcript: "Name?",
  });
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
  expect(new Wording(name, "file", saved).isOurs).toBe(true);
});

test.each([
  ["\nwinn = Yes", /:2: unknown name 'winn'\. Names: rock-key/],
  ["You win", /:1: expected 'name = text'/],
  ["win = {score} points", /:1: unknown blank \{score\}/],
  ["ask =", /:1: 'ask' needs a text/],
  ["rock-key = X", /:1: 'X' is both a rock-key and a bad-key/],
  [Buffer.from("win = Gagné", "latin1"), /:1: this is not UTF-8/],
])("the wording %j is refused by line", (text, message) => {
  const run = rps(["check", "classic", ANSWER, "--wording", scratch("words.txt", text)]);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each([
  [`clasic ${ANSWER}`, /Use one of: classic, five/],
  ["five absent.py", /no file or folder 'absent.py'/],
  ["five README.md", /\.md files are not known/],
  [`five ${ANSWER} --only luck`, /unknown check 'luck'\. Checks: runs/],
  [`five ${ANSWER} --csv README.md`, /'README.md' is not a table of marks/],
  [`five ${ANSWER} --gradescope package.json`, /'package.json' is not a Gradescope/],
  [`five ${ANSWER} ${ANSWER} --gradescope a.json`, /takes one program/],
])("rps check %s is refused", (args, message) => {
  const run = rps(["check", ...args.split(" ")]);
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("a missing compiler is refused before any marking, and leaves no file", () => {
  const csv = scratch("marks.csv");
  const run = rps(["check", "classic", "assignments/classic/RPS.java", "--csv", csv], "", {
    env: { PATH: "" },
  });
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("need 'javac'") });
  expect(existsSync(csv)).toBe(false);
});
