// The scenario tables in assignments/ are the real games' output. `npm run docs` rewrites them.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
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

describe.each(GAMES)("the assignment $name", ({ name, start }) => {
  const page = readFileSync(`assignments/${name}/written-work.md`, "utf8");
  const scenarios = [...page.matchAll(SCENARIO)];
  const playAll = () =>
    Promise.all(
      scenarios.map(([, , seed, answers]) => drive(start(), answers.split(" "), { seed: +seed })),
    );

  test("has a handout with the game's sample", () => {
    const sample = readFileSync(`test/samples/${name}.txt`, "utf8");
    expect(readFileSync(`assignments/${name}/README.md`, "utf8")).toContain(sample);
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
