// What a user gets outside the checkout.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const project = mkdtempSync(join(tmpdir(), "rps-installed-"));
const run = (command, input) =>
  execSync(command, { cwd: project, input, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  // To build again would pull dist/ from under the other tests.
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${project}"`);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run("npm install ./rps-*.tgz");
});
afterAll(() => rmSync(project, { recursive: true }));

test("the package is well formed", () => {
  expect(execSync("npx publint --strict", { encoding: "utf8" })).toContain("All good");
});

test.each(["command", "library", "web"])("all that is bundled in %s has its notice", (folder) => {
  const path = join(project, "node_modules/rps/dist", folder, "third-party-licenses.md");
  const [, ...notices] = readFileSync(path, "utf8").split(/^## .* - \d/m);
  expect(notices.length).toBeGreaterThan(0);
  for (const notice of notices) expect(notice).toMatch(/copyright/i);
});

test("the command plays", () => {
  expect(run("node_modules/.bin/rps sudden-death --seed 2", "1\n")).toMatch(/You won!\n$/);
});

test("the page is served, and a port in use gets a clear message", async () => {
  const server = spawn("node_modules/.bin/rps", ["web", "--port", "0"], { cwd: project });
  onTestFinished(() => server.kill());
  const [address, port] = `${await once(server.stdout, "data")}`.match(/http:..127.0.0.1:(\d+)./);
  const [, script] = (await (await fetch(address)).text()).match(/src="(.*?)"/);
  expect((await fetch(address + script)).headers.get("content-type")).toContain("javascript");
  expect((await fetch(address, { headers: { range: "bytes=10-5" } })).status).toBe(416);
  rmSync(join(project, "node_modules/rps/dist/web", script));
  expect((await fetch(address + script)).status).toBe(404);
  expect((await fetch(`${address}%`)).status).toBe(400);
  expect((await fetch(`${address}?seed=7`)).status).toBe(200);
  const second = `node_modules/.bin/rps web --port ${port}`;
  expect(() => run(second)).toThrow(`rps: cannot use port ${port}: address already in use`);
});

test("a TypeScript bot plays in the arena", () => {
  const arena = `node_modules/.bin/rps arena "${resolve("examples/second-guess.ts")}" --matches 1`;
  expect(
    JSON.parse(run(`${arena} --against beat-last --json`)).standings[0].return,
  ).toBeGreaterThan(990);
});

test.each([
  ["classic", "assignments/classic/RPS.java"],
  ["classic", "bench/students/classic.py"],
  ["classic", "bench/students/classic.c"],
  ["guess", "assignments/guess/answer.ts"],
])("it has the host to mark %s in %s", (game, path) => {
  const check = `node_modules/.bin/rps check ${game} "${resolve(path)}" --only runs`;
  expect(run(check)).toContain("1 of 1");
});

test.each([
  ["java", "void main() { while (a) {} }"],
  ["py", "while a: pass"],
  ["js", "while (a) {}"],
  ["ts", "while (a) {}"],
  ["c", "int main() { while (a) {} }"],
  ["cpp", "int main() { while (a) {} }"],
])("it has the parser for .%s, and the parser's licence", (extension, text) => {
  writeFileSync(join(project, `game.${extension}`), text);
  const check = `node_modules/.bin/rps check guess game.${extension} --code --only code`;
  const stdout = expect.stringMatching(/fail +code .*heading comment/);
  expect(() => run(check)).toThrow(expect.objectContaining({ stdout }));
  const grammar = { py: "python", js: "javascript", ts: "typescript" }[extension] ?? extension;
  const notices = join(project, "node_modules/rps/dist/command/third-party-licenses.md");
  expect(readFileSync(notices, "utf8")).toContain(`## tree-sitter-${grammar} - `);
});

test("only a command needs the pseudo-terminal package", () => {
  const check = (program) => run(`node_modules/.bin/rps check guess "${program}" --only runs`);
  const command = "exec:node_modules/.bin/rps guess";
  expect(check(command)).toContain("1 of 1");
  rmSync(join(project, "node_modules/@lydell"), { recursive: true });
  const stdout = expect.stringMatching(/unknown +runs .*@lydell\/node-pty/);
  expect(() => check(command)).toThrow(expect.objectContaining({ stdout }));
  expect(check(resolve("assignments/guess/answer.ts"))).toContain("1 of 1");
  expect(run("node_modules/.bin/rps sudden-death --seed 2", "1\n")).toMatch(/You won!\n$/);
});

test("the library exports what it promises, and no more", () => {
  const names = run("node --input-type=module", 'console.log(...Object.keys(await import("rps")))');
  expect(names).toBe(
    "PAPER ROCK SCISSORS adaptive builtInBot classic compareOutcome five guess play playMatch suddenDeath\n",
  );
});

test("the example in the docs type-checks and runs", () => {
  const [, example] = readFileSync("docs/library.md", "utf8").match(/```js\n(.*?)```/s);
  writeFileSync(join(project, "example.ts"), example);
  run(`"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext example.ts`);
  expect(run("node example.js")).toMatch(/^1\nYou played rock.*Final Round/s);
});

test("a draw below 3 is a move, and is still a number that any source can give", () => {
  const [, example] = readFileSync("docs/library.md", "utf8").match(/```ts\n(.*?)```/s);
  const older = `const source: import("rps").Random = { nextInt: (n) => n - 1 };
    let drawn = source.nextInt(3);
    drawn = 7;
    // @ts-expect-error
    const move: import("rps").Move = source.nextInt(4);`;
  writeFileSync(join(project, "match.ts"), example + older);
  run(`"${resolve("node_modules/.bin/tsc")}" --strict --module nodenext match.ts`);
  expect(run("node match.js")).toMatch(/^-?\d+: won \d+, lost \d+, tied \d+/);
});
