// A class's folder of bots. These need bubblewrap, Python 3 with numpy, a JDK, and C and C++ compilers.

import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, lines, rps } from "../rps.ts";
import { zipOf } from "../zip.ts";

const PYTHON = process.env.PYTHON ?? "python3";
const PLAIN = lines("import sys", "for line in sys.stdin:", "    print('P')");
const KAGGLE = "def agent(observation, configuration): return 1";
const JAVA = `public class Lee {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNextLine()) { in.nextLine(); System.out.println("P"); }
  }
}`;
const C = `#include <stdio.h>
int main(void) {
  char line[99];
  while (fgets(line, sizeof line, stdin)) puts("P");
}`;
const CPP = `#include <iostream>
int main() { for (std::string line; std::getline(std::cin, line);) std::cout << "P" << std::endl; }`;

/** Every bot here plays paper, so one that plays at all scores 10. */
function contest(folder, ...more) {
  const settings = ["--against", "rock", "--rounds", 10, "--matches", 2, "--python", PYTHON];
  const { stdout, stderr } = rps(["arena", folder, ...settings, "--json", ...more]);
  const report = JSON.parse(stdout);
  const scores = Object.fromEntries(report.standings.map((row) => [row.name, row.return]));
  const warnings = stderr.replaceAll(`${folder}/`, "").match(/left out.*/g) ?? [];
  return { ...report, scores, warnings };
}

test.each([[[]], [["--scratch"]]])("sources and sub-folders all enter %j", (options) => {
  const folder = folderOf({
    "Lee.java": JAVA,
    "ivo.c": C,
    "kai.cpp": CPP,
    "plain.py": PLAIN,
    "lines.js":
      "require('readline').createInterface(process.stdin).on('line', () => console.log('P'))",
    "jo/main.py": lines("from brain import MOVE", "while input():", "    print(MOVE)"),
    "jo/brain.py": "MOVE = open('move.txt').read()",
    "jo/move.txt": "P",
    "j.r. smith/src/Lee.java": JAVA,
    "kim/submission.py": KAGGLE,
    "max.zip": zipOf({ "max/bot.py": PLAIN }),
    "noa/handed in.zip": zipOf({ "Lee.java": JAVA }),
  });
  const before = readdirSync(folder, { recursive: true });
  const names = ["Lee", "ivo", "kai", "plain", "lines", "jo", "j.r. smith", "kim", "max", "noa"];
  expect(contest(folder, ...options)).toMatchObject({
    scores: Object.fromEntries(names.map((name) => [name, 10])),
    warnings: [],
  });
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

test("whatever is left out is named with its reason, though every file is executable", () => {
  const files = {
    "_draft.py": KAGGLE,
    "amy.py": lines("import tools", KAGGLE),
    "broken.c": "int main(void) { return }",
    "empty/report.txt": "",
    "essay.py": "name = input('Your name? ')",
    "notes.txt": "echo P",
    "plain.py": PLAIN,
    "tools.py": "SIGNS = 3",
    "two/a.py": KAGGLE,
    "two/b.py": KAGGLE,
  };
  const folder = folderOf(files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), 0o777);
  const { scores, warnings, leftOut } = contest(folder);
  const matching = (reasons) => reasons.map((reason) => expect.stringMatching(reason));
  expect(scores).toEqual({ plain: 10 });
  expect(warnings).toEqual(
    matching([
      /'_draft.py'. Its name begins with _/,
      /'notes.txt'. It is not a source file/,
      /'tools.py'. It is a module of amy.py.* sub-folder/,
    ]),
  );
  expect(leftOut.map(({ name, cause }) => `${name}: ${cause}`)).toEqual(
    matching([
      /amy: .*No module named 'tools'/,
      /broken: It does not compile/,
      /empty: Nothing in it looks like a bot/,
      /essay: It is not clear which kind/,
      /two: It holds several bots. They are a.py, b.py/,
    ]),
  );
});

test("under --scratch a bot finds its weights, and spoils only its own copy of them", () => {
  const source = lines(
    "move = int(open('data/weights.txt').read())",
    "open('data/weights.txt', 'w').write('2')",
    "def agent(observation): return move",
  );
  const folder = folderOf({ "amy.py": source, "data/weights.txt": "1" });
  expect(contest(folder, "--scratch")).toMatchObject({ scores: { amy: 10 }, leftOut: [] });
  expect(readFileSync(join(folder, "data/weights.txt"), "utf8")).toBe("1");
});

test("a bot gets its own statistics.py, and its classmate gets Python's", () => {
  const folder = folderOf({
    "amy.py": lines("import statistics", "def agent(observation): return statistics.best()"),
    "bob.py": lines("import statistics", "def agent(observation): return statistics.mode([1])"),
    "statistics.py": "def best(): return 1",
  });
  expect(contest(folder, "--unconfined").scores).toEqual({ amy: 10, bob: 10 });
  expect(contest(join(folder, "amy.py")).scores).toEqual({ amy: 10 });
});

test("what a notebook imported from Kaggle's package is missed only if it is called", () => {
  const imports = "from kaggle_environments import make, evaluate";
  const { scores, leftOut } = contest(
    folderOf({ "amy.py": lines(imports, KAGGLE), "bob.py": lines(imports, "make('rps')", KAGGLE) }),
  );
  expect(scores).toEqual({ amy: 10 });
  expect(leftOut[0].cause).toMatch(/ModuleNotFoundError.*kaggle_environments/);
});

test("a numpy integer is played, with a note that Kaggle rejects it", () => {
  const source = lines("import numpy", "def agent(observation): return numpy.argmax([0, 1])");
  expect(contest(folderOf({ "amy.py": source, "bob.py": KAGGLE }))).toMatchObject({
    scores: { amy: 10, bob: 10 },
    notes: ["amy returns numpy integers, which Kaggle rejects as invalid: return int(move)."],
  });
});

test("any file of a sub-folder makes it another entry, but for a file manager's litter", () => {
  const folder = folderOf({ "jo/bot.py": KAGGLE, "jo/data/weights.txt": "1" });
  const digests = ["jo/data/weights.txt", "jo/.DS_Store", "jo/data/weights.txt"].map((name, i) => {
    writeFileSync(join(folder, name), `${i}`);
    const file = join(folder, "..", `${i}.jsonl`);
    contest(folder, "--save", file);
    return readFileSync(file, "utf8").match(/"sha256":"(\w+)"/)[1];
  });
  expect([digests[1] === digests[0], digests[2] === digests[0]]).toEqual([true, false]);
});
