// The model answers, and the ways to hand an assignment out. Needs a JDK and Python 3.

import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, extname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { folderOf, lines, RPS } from "../rps.ts";
import { check, faults, mutant } from "./marks.ts";

const RUNNERS = {
  ".ts": "node_modules/.bin/jiti",
  ".py": process.env.PYTHON ?? "python3",
  ".java": "java",
};

const NOT_MOVES = ["", "rock", "scissors", "rp", "rr", " r", "1"];
const REFUSED = {
  classic: { refusal: "Invalid answer.", answers: NOT_MOVES },
  five: { refusal: "That is not a move.", answers: NOT_MOVES },
  "sudden-death": {
    refusal: "That is a bad number.",
    answers: ["", "r", "0", "4", "12", "0x1", "1.0", "1e0", "+1", "01", " 1", "１"],
  },
  guess: {
    refusal: "That is not a whole number",
    answers: ["", "0", "101", "-5", "2.5", "50abc", "1e1", "0x10", "1_0", "²", "9".repeat(5000)],
  },
};

const ANSWERS = GAMES.flatMap(({ name }) =>
  readdirSync(`assignments/${name}`)
    .filter((file) => extname(file) in RUNNERS)
    .map((file) => [`assignments/${name}/${file}`, name]),
);

function printed(path, answers) {
  return spawnSync(RUNNERS[extname(path)], [path], { input: lines(...answers), encoding: "utf8" })
    .stdout;
}

describe.each(ANSWERS)("%s", (path, game) => {
  test("passes every check, and the rules for the code", async () => {
    const { status, programs } = await check(game, path, "--code");
    expect(programs[0].checks).toHaveLength(game === "sudden-death" ? 7 : 8);
    expect(programs.map(faults)).toEqual([{}]);
    expect(status).toBe(0);
  });

  test("refuses what its handout does not allow", () => {
    const { refusal, answers } = REFUSED[game];
    expect(printed(path, answers).split(refusal).length - 1).toBe(answers.length);
  });
});

test.each(ANSWERS.filter(([, game]) => game === "classic" || game === "five"))(
  "%s takes only Y and y for yes",
  (path, game) => {
    const moves = Array(game === "five" ? 5 : 1).fill("r");
    const output = printed(path, [...moves, "Y", ...moves, "y", ...moves, "yes", ...moves]);
    expect(output.match(/You played/g)).toHaveLength(3 * moves.length);
  },
);

test("the package holds no answer", () => {
  const listing = execSync("npm pack --dry-run --ignore-scripts --json", { encoding: "utf8" });
  const paths = JSON.parse(listing)[0].files.map(({ path }) => path);
  expect(paths).toContain("dist/command/rps.cjs");
  expect(paths.filter((path) => /assignments|answer\.|RPS\.java|written-work/.test(path))).toEqual(
    [],
  );
});

describe("Gradescope's run_autograder", () => {
  function graded(files) {
    const cwd = folderOf({ "source/setup.sh": "", ...files });
    for (const folder of ["submission", "results", "bin"])
      mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, "bin/rps"), `#!/bin/sh\nexec "${process.execPath}" "${RPS}" "$@"`, {
      mode: 0o755,
    });
    const env = { ...process.env, PATH: join(cwd, "bin") + delimiter + process.env.PATH };
    const { status } = spawnSync(resolve("examples/gradescope/run_autograder"), { cwd, env });
    expect(status).toBe(0);
    const { tests } = JSON.parse(readFileSync(join(cwd, "results/results.json"), "utf8"));
    return tests.reduce((sum, { score }) => sum + score, 0);
  }

  test.each([
    ["right work, by any name", 8, "my game (2).py", []],
    ["a wrong word", 7, "rps.py", ["Yippee!", "Hooray!"]],
    ["a misnamed file", 0, "rps.py.txt", []],
  ])("gives %s %i points", (_, points, name, changes) => {
    expect(graded({ [`submission/${name}`]: mutant("classic/answer.py", ...changes) })).toBe(
      points,
    );
  });

  test("writes its results when nothing was handed in", () => {
    expect(graded({})).toBe(0);
  });
});
