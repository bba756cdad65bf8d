import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { lines, scratch } from "./rps.ts";

const TOOLS = { biome: "@biomejs/biome/bin/biome", jiti: "jiti/lib/jiti-cli.mjs" };
// Not through node_modules/.bin, which on Windows holds batch files.
const run = (tool, args, cwd) =>
  spawnSync(process.execPath, [resolve("node_modules", TOOLS[tool]), ...args], {
    cwd,
    encoding: "utf8",
  });

test.each([
  ["core", "node:fs", "noNodejsModules"],
  ["core", "../cli/program.ts", "noRestrictedImports"],
  ["games", "../session/play.ts", "noRestrictedImports"],
  ["web", "../cli/program.ts", "noRestrictedImports"],
  ["programs", "node:child_process", "noRestrictedImports"],
  ["check/running", "node:child_process", "noRestrictedImports"],
])("the linter keeps %s from importing %s", (layer, module, rule) => {
  const project = dirname(scratch("biome.json", readFileSync("biome.json")));
  mkdirSync(join(project, "src", layer), { recursive: true });
  writeFileSync(join(project, "src", layer, "a.ts"), `export { a } from "${module}";\n`);
  const { status, stderr } = run("biome", ["lint", "--vcs-enabled=false"], project);
  expect([status, stderr]).toEqual([1, expect.stringContaining(rule)]);
});

test("a recorded game with a move missing is refused by its line", () => {
  const game = (other) => JSON.stringify({ set: "a", human: "RP", other });
  const path = scratch("games.jsonl", lines(game("RR"), "", game("R")));
  const { status, stderr } = run("jiti", ["scripts/fit.ts", path]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/line 3: .* differ in number/)]);
});
