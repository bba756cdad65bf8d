// The scenario tables in assignments/ are the real games' output. `npm run docs` rewrites them.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Assignment } from "../src/check/assignment/assignment.ts";
import { CONSTRUCTS } from "../src/check/assignment/code-rules.ts";
import { GAMES } from "../src/games/index.ts";
import { drive } from "./drive.ts";
import { branchesTaken, parseFlowchart } from "./flowchart.ts";

const SCENARIO = /(<!-- scenario: seed (\d+), answers (.*) -->\n)(?:.+\n)*/g;

function table(name, seed, log) {
  const rows = [{ input: `\`rps ${name} --seed ${seed}\``, response: [] }];
  for (const step of log) {
    rows.at(-1).response.push(step.text ?? step.prompt.trim());
    if (step.kind === "question") rows.push({ input: `\`${step.answer}\``, response: [] });
  }
  const body = rows.map(
    ({ input, response }, i) => `| ${i + 1} | ${input} | ${response.join("<br>") || "(exits)"} |\n`,
  );
  return `| Step | User Input | System Response |\n|---|---|---|\n${body.join("")}`;
}

/** The words in which a handout states a rule for the code. */
function wordsFor({ kind, most, name, construct }) {
  if (kind === "function-lines") return `over ${most} lines`;
  return name ?? CONSTRUCTS[construct].replace(/^an? |(,| or | of ).*/g, "");
}

describe.each(GAMES)("the assignment $name", ({ name, start }) => {
  const page = readFileSync(`assignments/${name}/written-work.md`, "utf8");
  const handout = readFileSync(`assignments/${name}/README.md`, "utf8");
  const scenarios = [...page.matchAll(SCENARIO)];
  const playAll = () =>
    Promise.all(
      scenarios.map(([, , seed, answers]) => drive(start(), answers.split(" "), { seed: +seed })),
    );

  test("has a handout with the game's sample", () => {
    const sample = readFileSync(`test/samples/${name}.txt`, "utf8");
    expect(handout).toContain(sample);
  });

  test("has a handout that states every rule that --code checks", () => {
    const [stated] = handout.replaceAll("`", "").match(/## Rules for the code.*?\n## /s);
    const rules = Assignment.ours(name).codeRules.map(wordsFor);
    expect(rules).not.toEqual([]);
    expect(rules.filter((words) => !stated.includes(words))).toEqual([]);
  });

  test("has a handout that can be given out alone", () => {
    expect(handout).toContain("npm install --global ./rps.tgz");
    expect(handout).not.toMatch(/\]\((?!https:)/);
  });

  test("has tables that are up to date", async () => {
    const games = await playAll();
    const fresh = page.replace(
      SCENARIO,
      (_, note, seed) => note + table(name, seed, games.shift().log),
    );
    expect(scenarios.length).toBeGreaterThanOrEqual(2);
    await expect(fresh).toMatchFileSnapshot(`../assignments/${name}/written-work.md`);
  });

  test("has scenarios that follow the flowchart and take every branch", async () => {
    const chart = parseFlowchart(page);
    const taken = (await playAll()).flatMap(({ log }) =>
      branchesTaken(
        chart,
        log.map((step) => step.text ?? step.prompt.trim()),
      ),
    );
    expect(new Set(taken)).toEqual(new Set(chart.edges));
  });
});
