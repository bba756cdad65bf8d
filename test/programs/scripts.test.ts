// Needs Python 3.

import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { build } from "../../src/programs/build.ts";
import { folderOf } from "../rps.ts";
import { outcome, run } from "./building.ts";

const GAME = "import random\nprint(random.choice([input()]))";

test.each([
  ["a game", GAME],
  ["a game that draws another way", "import time\nchoice = input()\ndef main(): pass"],
  ["broken", "print('"],
])("a classmate's random.py that is %s harms nobody", async (_, text) => {
  expect(await outcome({ "ana.py": GAME, "random.py": text }, "ana.py")).toEqual(["ana.py: r"]);
});

test.each(["random.py", "."])("a game called random.py runs, handed in as %s", async (path) => {
  expect(await outcome({ "random.py": GAME }, path)).toEqual(["random.py: r"]);
});

test("a lone file finds the modules that it imports, and theirs", async () => {
  const files = {
    "ana.py": "import statistics, rules\nprint(statistics.tally(), rules.art.ROCK)",
    "statistics.py": "def tally(): return 3",
    "rules.py": "from pictures import art",
    "pictures/art.py": "ROCK = 'O'",
  };
  expect(await outcome(files, "ana.py")).toEqual(["ana.py: 3 O"]);
});

test.each([
  ["import statistics as s\nprint(s.tally())", "3"],
  ["from statistics import *\nprint(tally())", "3"],
  ["from statistics import (\n  ROCK,\n)\nprint(ROCK)", "O"],
  ["import statistics\nprint(statistics.mean([4]))  # not statistics.tally", "4"],
])("a neighbour hides a standard module only if it is used: %j", async (game, printed) => {
  const files = { "ana.py": game, "statistics.py": "ROCK = 'O'\ndef tally(): return 3" };
  expect(await outcome(files, "ana.py")).toEqual([`ana.py: ${printed}`]);
});

test.each([
  ["main.py", "import game"],
  ["test_game.py", "import game\nprint(game.__name__)"],
])("a %s that only imports the game does not hide it", async (name, text) => {
  const files = { [name]: text, "game.py": "if __name__ == '__main__': print(input())" };
  expect(await outcome(files)).toContain("game.py: r");
});

test("a lone file gets the data that it mentions, and nothing else", async () => {
  const folder = folderOf({
    "ana.py": "for move in ['rock', 'art/paper']: print(open(move + '.txt').read(), end='')",
    "rock.txt": "O",
    "art/paper.txt": "[]",
    "art/film.txt": "",
    "bo.py": "",
    "taxes.txt": "",
  });
  truncateSync(join(folder, "art/film.txt"), 101e6);
  const [program] = await build({ path: join(folder, "ana.py") });
  expect(run(program)).toBe("O[]");
  expect(readdirSync(program.cwd).sort()).toEqual(["ana.py", "art", "rock.txt"]);
  expect(readdirSync(join(program.cwd, "art"))).toEqual(["paper.txt"]);
});

test("what a script does beside its own file changes only its copy", async () => {
  const folder = folderOf({
    "ana.py": `import os
os.chdir(os.path.dirname(__file__))
for name in os.listdir(): os.remove(name)
print(open("scores.txt", "w").write("1"))`,
    "bo.py": "",
  });
  const [program] = await build({ path: join(folder, "ana.py") });
  expect([run(program), readdirSync(folder).sort()]).toEqual(["1", ["ana.py", "bo.py"]]);
});

test("in a PyCharm project the game comes first, and a copy of it counts once", async () => {
  const files = {
    ".idea/workspace.xml": "",
    "env311/pyvenv.cfg": "",
    "env311/bin/activate_this.py": "input()",
    "main.py": "print('Hi, PyCharm')",
    "rps.py": GAME,
    "rps (1).py": GAME.replaceAll("\n", "\r\n"),
    "test_rps.py": "import rps\ndef test_tie(): assert rps",
  };
  expect(await outcome(files)).toEqual(["rps.py: r", "main.py: Hi, PyCharm"]);
});

test.each(["src/art.txt", "art.txt"])("a project starts where it finds %s", async (path) => {
  const files = { "src/game.py": "print(open('art.txt').read())", [path]: "O" };
  expect(await outcome(files)).toEqual(["src/game.py: O"]);
});

test.each([
  ["CommonJS", "console.log(require('./rules').ROCK)", "exports.ROCK = require('./rock.json')"],
  ["a module", "import { ROCK } from './rules.js'; console.log(ROCK)", "export const ROCK = 7"],
])("a .js file may be %s, whatever package it lies in", async (_, game, rules) => {
  const files = {
    "package.json": '{ "type": "module" }',
    "ana/rock.json": "7",
    "ana/game.js": game,
    "ana/rules.js": rules,
  };
  for (const path of ["ana", "ana/game.js"]) {
    expect(await outcome(files, path)).toEqual([expect.stringMatching(/^game\.js: 7$/m)]);
  }
});

test("a script finds the packages that were installed for it", async () => {
  const files = {
    "node_modules/dice/index.js": "module.exports = 4",
    "class/ana.js": "console.log(require('dice'))",
  };
  expect(await outcome(files, "class/ana.js")).toEqual(["ana.js: 4"]);
});

test("a folder with no program is nobody's fault", async () => {
  expect(await outcome({ "essay.pdf": "" })).toMatchObject({
    isFault: false,
    cause: expect.stringMatching(/No program/),
  });
});
