import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findSubmissions, requireTools, sourcesOf } from "../../src/programs/submissions.ts";
import { folderOf } from "../rps.ts";

const empty = (...names) => folderOf(Object.fromEntries(names.map((name) => [name, ""])));
const within = (folder, paths) => paths.map((path) => relative(folder, path).replaceAll("\\", "/"));
const find = (name) => findSubmissions(name, () => {});

test("a folder is a class, and what is skipped is named", () => {
  const folder = empty("10.py", "9.java", "Bo/src/a.c", "notes.pdf", ".DS_Store", "__MACOSX/a.py");
  const skipped = [];
  const names = findSubmissions(folder, (path) => skipped.push(path)).map(({ name }) => name);
  expect(within(folder, names)).toEqual(["9.java", "10.py", "Bo"]);
  expect(within(folder, skipped)).toEqual(["notes.pdf"]);
});

test.each([
  ["*.py", ["a (1).py", "b.py"]],
  ["a (*).*", ["a (1).py"]],
  ["*/*.c", ["x/a.c", "y/a.c"]],
])("%s is expanded as a shell would", (pattern, expected) => {
  const folder = empty("a (1).py", "b.py", ".c.py", "x/a.c", "y/a.c");
  const names = find(join(folder, pattern)).map(({ name }) => name);
  expect(within(folder, names)).toEqual(expected);
});

test.each([
  ["*.java", /no file or folder '.*\*\.java'/],
  ["a.pdf", /\.pdf files are not known/],
  [".", /holds no programs/],
])("%s is refused", (name, message) => {
  expect(() => find(join(empty("a.pdf"), name))).toThrow(message);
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

test("a missing tool is refused for a game, and not for a stray file", () => {
  vi.stubEnv("PATH", "");
  onTestFinished(() => vi.unstubAllEnvs());
  const hello = "int main() {}";
  const stray = find(folderOf({ "ana/game.js": "prompt()", "ana/hello.c": hello }));
  expect(() => requireTools(stray, undefined)).not.toThrow();
  expect(() => requireTools(find(folderOf({ "bo.c": hello })), undefined)).toThrow("need 'gcc'");
});
