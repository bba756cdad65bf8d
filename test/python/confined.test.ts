// What a confined bot cannot do. These need bubblewrap, Python 3 and a C compiler.

import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, folderOf, lines, rps, scratch } from "../rps.ts";

const PAPER = "def agent(observation): return 1";
const SMALL = ["--rounds", 5, "--matches", 1, "--json"];
const forfeitOf = (name, source, ...more) =>
  arena(scratch(name, source), "rock", "--timeout", 60, ...more).forfeits[0];

test.each([[[]], [["--scratch"]]])("an entry finds neither a rival nor the seed %j", (options) => {
  const spy = lines(
    "import glob, os",
    "def agent(observation):",
    "    places = [os.environ['PWD'] + '/../../*/copy', '.', FOLDER]",
    "    files = [name for place in places for name in glob.glob(place + '/*')]",
    "    if observation.step == 0: return 1",
    "    raise SystemExit(str({os.path.basename(name) for name in files}))",
    "wanted = ['bob.py', 'contest.jsonl']",
  );
  const folder = folderOf({ "bob.py": PAPER });
  writeFileSync(join(folder, "amy.py"), spy.replace("FOLDER", JSON.stringify(folder)));
  const args = ["arena", folder, ...SMALL, ...options, "--save", join(folder, "contest.jsonl")];
  const seen = (...more) => JSON.parse(rps([...args, ...more]).stdout).forfeits[0].error;
  expect(seen()).toBe("SystemExit: {'amy.py'}");
  expect(seen("--replay", "amy")).toBe("SystemExit: {'amy.py'}");
  expect(seen("--replay", "amy", "--unconfined")).toMatch(/bob\.py/);
});

test("an entry gets no rival by an import or a link, and has none left out", () => {
  const folder = folderOf({
    "amy.py": lines("import bob", PAPER),
    "bob.py": lines("import sys", "for line in sys.stdin: print('P')"),
  });
  symlinkSync("bob.py", join(folder, "cy.py"));
  expect(JSON.parse(rps(["arena", folder, ...SMALL]).stdout)).toMatchObject({
    standings: [{ name: "bob" }],
    leftOut: [
      { name: "amy", cause: expect.stringMatching("No module named 'bob'") },
      { name: "cy", cause: expect.stringMatching("It is a link") },
    ],
  });
});

test("a token in the environment reaches no page", () => {
  const bot = scratch("a.js", "export default () => { throw process.env.TOKEN + '!'; };");
  const page = scratch("page.html");
  const env = { ...process.env, TOKEN: "hunter2" };
  rps(["arena", bot, "rock", ...SMALL, "--html", page], "", { env });
  expect(readFileSync(page, "utf8").match(/hunter2!|undefined!/)[0]).toBe("undefined!");
});

test("a path outside its folder needs --unconfined, which the saved contest records", () => {
  const [weights, saved] = [scratch("weights.txt", "1"), scratch("saved.jsonl")];
  const source = lines(`open(${JSON.stringify(weights)})`, PAPER);
  expect(forfeitOf("a.py", source).reason).toMatch("--unconfined");
  expect(forfeitOf("a.py", lines("open('absent.txt')", PAPER)).reason).toBe("exited with code 1");
  expect(forfeitOf("a.py", source, "--unconfined", "--save", saved)).toBeUndefined();
  expect(readFileSync(saved, "utf8")).toContain('"unconfined":true');
});

test.each([
  ["a.c", "#include <stdlib.h>\nint main(void) { for (;;) *(char *)malloc(1e8) = 1; }", "memory"],
  ["a.cpp", "int main() { for (;;) new char[100000000]; }", "memory"],
  ["a.py", lines("import os", "os.kill(os.getpid(), 11)", PAPER), "was ended by SIGSEGV"],
  ["a.py", lines("a = []", "while True: a.append(bytes(10 ** 8))", PAPER), "ran out of memory"],
  [
    "a.js",
    "export default () => { for (const a = []; ; ) a.push(Array(1e6).fill(1)); };",
    "memory",
  ],
])("%s (%#) is told how it ended", (name, source, reason) => {
  expect(forfeitOf(name, source).reason).toMatch(reason);
});

test.each([
  ["#!/bin/sh", "while read line; do echo P; done"],
  ["#!/usr/bin/env python3", "import sys\nfor line in sys.stdin: print('P')"],
  ["#!/usr/bin/env node", "process.stdin.on('data', () => console.log('P'))"],
])("an executable that begins %s plays", (...source) => {
  const bot = scratch("bot", lines(...source));
  chmodSync(bot, 0o755);
  expect(arena(bot, "--against", "rock", "--scratch").standings[0].return).toBe(20);
});

test("a Python that fails under confinement is refused, and costs no bot a match", () => {
  const python = scratch("python3");
  writeFileSync(python, lines("#!/bin/sh", `test -e "$0.key" && echo 3 "$0"`), { mode: 0o755 });
  writeFileSync(`${python}.key`, "");
  const saved = scratch("saved.jsonl");
  const args = ["arena", scratch("a.py", PAPER), "rock", "--python", python, "--save", saved];
  expect(rps(args)).toMatchObject({ status: 2, stderr: expect.stringMatching("confinement") });
  expect(existsSync(saved)).toBe(false);
});
