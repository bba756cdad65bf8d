// The model answers. Needs a JDK and Python 3.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { extname } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { lines } from "../rps.ts";
import { check, faults } from "./marks.ts";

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
  test("passes every check", async () => {
    const { status, programs } = await check(game, path);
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
