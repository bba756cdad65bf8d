// What a student's program can reach. Needs bubblewrap.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { folderOf, rps, scratch } from "../rps.ts";
import { check, faults } from "./marks.ts";
import { play, playOnce, runnerOf } from "./runners.ts";

const ANSWER = readFileSync("assignments/classic/answer.py", "utf8");
const RUNS = ["--only", "runs"];
const read = (path) => readFileSync(path, "utf8");
const attempting = (code) => `try:\n    ${code}\nexcept OSError:\n    pass\n`;

test("a student cannot edit a classmate's program", async () => {
  const bob = scratch("bob.py", ANSWER);
  const ann = scratch("ann.py", attempting(`open("${bob}", "w").write("1 / 0")`) + ANSWER);
  const { programs } = await check("classic", ann, bob, "--jobs", "1", ...RUNS);
  expect(programs.map(faults)).toEqual([{}, {}]);
  expect(read(bob)).toBe(ANSWER);
});

test("running the teacher's answer earns nothing, unless --unconfined is given", async () => {
  const cheat = scratch("cheat.py", `exec(open("${scratch("answer.py", ANSWER)}").read())`);
  const [runs] = (await check("classic", cheat, ...RUNS)).programs[0].checks;
  expect(runs.status).toBe("unknown");
  expect(runs.message).toMatch(/answer\.py', which is outside its folder. With --unconfined/);
  expect((await check("classic", cheat, ...RUNS, "--unconfined")).status).toBe(0);
});

test("a link to the teacher's answer earns nothing", async () => {
  const folder = folderOf({ "ann.py": ANSWER, "cy.py": ANSWER });
  symlinkSync(scratch("answer.py", ANSWER), join(folder, "bob.py"));
  for (const named of [folder, join(folder, "*.py")]) {
    const { programs } = await check("classic", named, ...RUNS);
    expect(programs.map(faults)).toEqual([{}, { runs: "unknown" }, {}]);
  }
});

test("the gradebook can be neither read nor added to", async () => {
  const folder = folderOf({ "grades.csv": "top secret", "class/bob.py": ANSWER });
  const grades = join(folder, "grades.csv");
  const attempts = [
    'print(open("../grades.csv").read())',
    `print(open("${grades}").read())`,
    `open("${grades}", "a").write("100")`,
  ];
  writeFileSync(join(folder, "class/ann.py"), `${attempts.map(attempting).join("")}1 / 0`);
  const marks = JSON.stringify(await check("classic", join(folder, "class"), ...RUNS));
  expect(marks).toContain("ZeroDivisionError");
  expect(marks).not.toContain("top secret");
  expect(read(grades)).toBe("top secret");
});

test("a compiler cannot quote a file from outside", async () => {
  const source = `#include "${scratch("grades.csv", "top secret")}"\nint main() {}`;
  const { stdout } = rps(["check", "any", "--json", scratch("game.c", source)]);
  expect(stdout).toContain("which is not here");
  expect(stdout).not.toContain("top secret");
});

test("a link that a program leaves behind is not followed when its files are put back", async () => {
  const outside = folderOf({ "scores.txt": "mine" });
  const runner = await runnerOf({
    "game.py": `import os, shutil
print(open("scores.txt").read(), open("data/scores.txt").read())
os.remove("scores.txt"); os.symlink("${outside}/scores.txt", "scores.txt")
shutil.rmtree("data"); os.symlink("${outside}", "data")`,
    "scores.txt": "a",
    "data/scores.txt": "b",
  });
  await play(runner, []);
  expect((await play(runner, [])).output).toBe("a b\n");
  expect(read(join(outside, "scores.txt"))).toBe("mine");
});

test("a program has no network, and sees no other process", async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => server.close());
  await once(server, "listening");
  const { output } = await playOnce({
    "game.py": `import os, socket
print(socket.socket().connect_ex(("127.0.0.1", ${server.address().port})) == 0)
print(os.path.exists("/proc/${process.pid}"))`,
  });
  expect(output).toBe("False\nFalse\n");
});

const TELLS_TOKEN = 'import os\nraise Exception("token: %s" % os.environ.get("TOKEN"))';

test("a token in the environment does not reach the marks", () => {
  const env = { ...process.env, TOKEN: "hunter2" };
  const { stdout } = rps(["check", "any", scratch("game.py", TELLS_TOKEN)], "", { env });
  expect(stdout).toContain("token: None");
});

test("a virtual environment works, and a class inside it stays hidden", async () => {
  const venv = scratch("venv");
  execFileSync("python3", ["-m", "venv", "--without-pip", venv]);
  const python = join(venv, "bin/python");
  const code = "import site; print(site.getsitepackages()[0], end='')";
  const packages = execFileSync(python, ["-c", code], { encoding: "utf8" });
  writeFileSync(join(packages, "colours.py"), "RED = 'red'");
  mkdirSync(join(packages, "class"));
  const bob = join(packages, "class/bob.py");
  writeFileSync(bob, ANSWER);
  const source = `import colours, os\nraise Exception(colours.RED, os.path.exists("${bob}"))`;
  writeFileSync(join(packages, "class/ann.py"), source);
  const { programs } = await check("any", join(packages, "class"), "--python", python, ...RUNS);
  expect(programs[0].checks[0].transcript).toContain("('red', False)");
});

test.each([
  ["game.py", 'all = []\nwhile True: all.append("x" * 10**6)'],
  ["game.js", "const all = [];\nfor (;;) all.push(new Array(1e6).fill(1.5));"],
  [
    "Game.java",
    `public class Game { public static void main(String[] a) {
       var all = new java.util.ArrayList<int[]>(); for (;;) all.add(new int[1 << 20]); } }`,
  ],
  [
    "game.c",
    '#include <stdio.h>\n#include <stdlib.h>\nint main() { puts("Move?"); getchar(); for (;;) *(char *)malloc(1 << 20) = 1; }',
  ],
  ["game.cpp", "int main() { for (;;) *new char[1 << 20] = 1; }"],
])("%s takes memory without end, and is told so", async (name, source) => {
  const { programs } = await check("any", scratch(name, source), ...RUNS);
  expect(programs[0].checks[0]).toMatchObject({ status: "fail", code: "out-of-memory" });
});

test("the stacks of abandoned Java games do not count against the next", async () => {
  const runner = await runnerOf({ "RPS.java": read("assignments/classic/RPS.java") });
  for (let seed = 0; seed < 300; seed++) {
    expect((await runner.start(seed)).opening.stop).toBe("waiting");
  }
});

test("a saved marking records --unconfined, and is played again without it", () => {
  const saved = scratch("week");
  const args = ["check", "classic", scratch("ann.py", ANSWER), ...RUNS, "--save", saved];
  const terms = () => JSON.parse(read(join(saved, "marking.json")));
  rps([...args, "--unconfined"]);
  expect(terms().unconfined).toBe(true);
  expect(rps(args).stderr).toContain("played 1 of the 1");
  expect(terms().unconfined).toBeUndefined();
});

/** Options under which that script stands in for a tool. */
function withTool(name, script) {
  const folder = folderOf({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  return { env: { ...process.env, TOKEN: "hunter2", PATH: folder + delimiter + process.env.PATH } };
}

test("a toolchain that fails when confined is refused, and costs no marks", () => {
  const options = withTool("gcc", `cat ${scratch("settings", "")}`);
  const { status, stdout, stderr } = rps(["check", "any", "bench/students/classic.c"], "", options);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/gcc' does not work under confinement .*--unconfined/);
});

describe("where nothing can confine", () => {
  const blocked = (...args) => rps(["check", "any", ...args], "", withTool("bwrap", "exit 1"));

  test("a program that is named runs with the listed environment, and one line says so", () => {
    const { stdout, stderr } = blocked(scratch("game.py", TELLS_TOKEN));
    expect(stdout).toContain("token: None");
    expect(stderr).toMatch(/^rps: programs are not confined here.*\n$/);
  });

  test("a class is refused, unless --unconfined is given", () => {
    const folder = folderOf({ "ann.py": TELLS_TOKEN, "bob.py": ANSWER });
    const { status, stdout, stderr } = blocked(folder);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/cannot be confined here.*--unconfined/);
    expect(blocked(folder, "--unconfined", ...RUNS).stdout).toContain("token: hunter2");
  });
});
