import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { sourcesOf } from "../../src/programs/sources.ts";
import { findSubmissions, requireTools } from "../../src/programs/submissions.ts";
import { folderOf } from "../rps.ts";

const empty = (...names) => folderOf(Object.fromEntries(names.map((name) => [name, ""])));
const within = (folder, paths) => paths.map((path) => relative(folder, path).replaceAll("\\", "/"));
const find = (name) => findSubmissions(name, () => {});

test("a folder is a class, and what is skipped is named", async () => {
  const folder = empty("10.py", "9.java", "Bo/src/a.c", "notes.pdf", ".DS_Store", "__MACOSX/a.py");
  const skipped = [];
  const names = (await findSubmissions(folder, (path) => skipped.push(path))).map(
    ({ name }) => name,
  );
  expect(within(folder, names)).toEqual(["9.java", "10.py", "Bo"]);
  expect(within(folder, skipped)).toEqual(["notes.pdf"]);
});

test.each([
  ["*.py", ["a (1).py", "b.py"]],
  ["a (*).*", ["a (1).py"]],
  ["*/*.c", ["x/a.c", "y/a.c"]],
])("%s is expanded as a shell would", async (pattern, expected) => {
  const folder = empty("a (1).py", "b.py", ".c.py", "x/a.c", "y/a.c");
  const names = (await find(join(folder, pattern))).map(({ name }) => name);
  expect(within(folder, names)).toEqual(expected);
});

test.each([
  ["*.java", /no file or folder '.*\*\.java'/],
  ["a.pdf", /\.pdf files are not known/],
  [".", /holds no programs/],
])("%s is refused", async (name, message) => {
  await expect(find(join(empty("a.pdf"), name))).rejects.toThrow(message);
});

test("a submission's sources are its author's", () => {
  const folder = folderOf({
    "contest.py": "assert True",
    "test.py": "input()",
    "tests/rules.py": "import unittest",
    "build/lib/contest.py": "",
    "venv/lib/pip.py": "",
    "vite.config.js": "",
  });
  symlinkSync(folder, join(folder, "loop"), "junction");
  expect(within(folder, sourcesOf(folder))).toEqual(["contest.py", "test.py"]);
});

test("a missing tool is refused for a game, and not for a stray file", async () => {
  vi.stubEnv("PATH", "");
  onTestFinished(() => vi.unstubAllEnvs());
  const hello = "int main() {}";
  const stray = await find(folderOf({ "ana/game.js": "prompt()", "ana/hello.c": hello }));
  expect(() => requireTools(stray, undefined)).not.toThrow();
  const game = await find(folderOf({ "bo.c": hello }));
  expect(() => requireTools(game, undefined)).toThrow("need 'gcc'");
});

test.each([
  [1, { "src/RPS.java": "", "bin/RPS.class": "" }],
  [
    1,
    {
      "ui/Main.java":
        "package ui; import game.Rules; class Main { void main() { System.in.read(); } }",
      "game/Rules.java": "package game; class Rules {}",
    },
  ],
  [
    2,
    {
      "ana/Main.java": "class Main { Rules r; void main() { System.in.read(); } }",
      "bo/Rules.java": "class Rules {}",
    },
  ],
  [
    1,
    {
      "Menu.java": "class Menu { void main() { Game.main(); } }",
      "Game.java": "class Game { static void main() { System.in.read(); Menu.main(); } }",
    },
  ],
  [1, { "game.py": "import rules", "rules.py": "", "art/rock.txt": "" }],
  [1, { "rps.py": "input()", "main.py": "print('Hi')", "test_rps.py": "import unittest" }],
  [1, { "main.c": "int main() { scanf(); }", "rules.c": "int judge;" }],
  [1, { "main.py": "import game", "game.py": "input()" }],
  [1, { "test_game.py": "import game", "game.py": "input()" }],
  [2, { "ana/game.py": "input()", "bo/game.py": "input()", "bo/pyvenv.cfg": "" }],
  [2, { "ana.py": "input()", "bo.py": '"""\nimport ana\n"""\ninput()' }],
  [2, { "ana.py": "input()", "bo.py": "input()" }],
  [2, { "ana.py": "input()", "bo.py": "" }],
  [2, { "Ana.java": "class A { void main() {} }", "Bo.java": "class B {}" }],
  [2, { "ana/main.py": "input()", "bo/essay.pdf": "" }],
])("%i students handed in %j", async (count, files) => {
  expect(await find(folderOf(files))).toHaveLength(count);
});
