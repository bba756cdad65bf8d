import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../../test/rps.ts";
import { Assignment } from "../assignment/assignment.ts";
import { checksAsked, markSubmission } from "../mark.ts";
import { codeFaults } from "./index.ts";

const BARE = `${Assignment.ours("classic")}`.replace(/^(function-lines|must-).*\n/gm, "");
const withRules = (rules) => Assignment.parse("mine.txt", `${rules}\n${BARE}`);

async function marked(assignment, submission) {
  const { checks } = await markSubmission(submission, { assignment, checks: ["code"] });
  return checks[0];
}

function ruling(rules, files) {
  return marked(withRules(rules), { name: "student", path: folderOf(files) });
}

const java = (body) => `class RPS { public static void main(String[] args) { ${body} } }`;
const c = (body) => `int main(int argc, char *argv[]) { ${body} }`;

const answers = readdirSync("assignments", { recursive: true })
  .filter((path) => /\.(ts|py|java)$/.test(path))
  .map((path) => [dirname(path), join("assignments", path)]);

test.each(answers)("the rules of %s are kept by %s", async (name, path) => {
  const check = await marked(Assignment.ours(name), { name, path });
  expect(check).toMatchObject({ status: "pass", message: expect.stringMatching(/keeps [1-9]/) });
});

// Each row is what `must-use` makes of the code. `must-not-use` makes the opposite.
test.each([
  ["heading", "java", `package a;\nimport b.C;\n/** Ann */\n${java("")}`, "pass"],
  ["heading", "java", `import b.C; // for C\n${java("")}`, "fail"],
  ["heading", "java", "class RPS {\n// Ann\nvoid main() {} }", "unknown"],
  ["heading", "py", '#!/bin/python\n"""Ann"""', "pass"],
  ["heading", "py", "#!/bin/python\nx = 1\n# late", "fail"],
  ["heading", "js", '"use strict";\nconst a = require("a");\n// Ann', "pass"],
  ["heading", "cpp", `#include <iostream>\nusing namespace std;\n// Ann\n${c("")}`, "pass"],
  ["while", "java", java('/* while (a) {} */ f("while (a) {}"); do {} while (a);'), "fail"],
  ["while", "c", c("for (;;) {}"), "fail"],
  ["do-while", "c", c("do {} while (a);"), "pass"],
  ["while-true", "java", java("for (;;) {}"), "pass"],
  ["while-true", "js", "for (;;) {}", "pass"],
  ["while-true", "ts", "for (;;) {}", "pass"],
  ["while-true", "c", c("while (1) {}"), "pass"],
  ["while-true", "cpp", c("while (true) {}"), "pass"],
  ["while-true", "py", "while(True): pass", "pass"],
  ["while-true", "py", "while a: pass", "fail"],
  ["break", "py", "while a: break", "pass"],
  ["boolean", "java", java("while (true) {}"), "fail"],
  ["boolean", "py", "while True: print(1, flush=True)", "fail"],
  ["boolean", "py", "again = input() == 'y'", "pass"],
  ["boolean", "py", "ok = s.isdigit()\nif ok: pass", "unknown"],
  ["boolean", "py", "while wants_more(): pass", "unknown"],
  ["boolean", "js", "while (wantsMore()) {}", "unknown"],
  ["call Math.random", "java", java("Math.random();"), "pass"],
  ["boolean", "js", "const again = prompt() === 'y';", "pass"],
  ["boolean", "js", "while (true) if (a === b) f({ terminal: false });", "fail"],
  ["boolean", "c", c("bool done;"), "pass"],
  ["boolean", "c", c("int done = 0; while (!done) {}"), "unknown"],
  ["boolean", "c", c("for (; i < n; i++) switch (i) {}"), "fail"],
  ["constant", "java", java("final int rock = 0;"), "pass"],
  ["constant", "java", java("int ROCK = 0;"), "unknown"],
  ["constant", "py", "ROCK, PAPER = 0, 1", "pass"],
  ["constant", "py", "rock = 0", "fail"],
  ["constant", "js", "const answer = prompt();", "fail"],
  ["constant", "js", "const rock = 0;", "pass"],
  ["constant", "ts", "enum Move { Rock }", "pass"],
  ["constant", "c", `#define ROCK 0\n${c("")}`, "pass"],
  ["constant", "cpp", c("constexpr int rock = 0;"), "pass"],
  ["function", "java", java("f(() -> 1);"), "fail"],
  ["function compareOutcome", "py", "def compare_outcome(a, b): pass", "pass"],
  ["function compareOutcome", "js", "const compareOutcome = (a, b) => 0;", "pass"],
  ["function compareOutcome", "c", `int compareOutcome(int a);\n${c("")}`, "fail"],
  ["function nameOf", "c", `char *name_of(int a) {}\n${c("")}`, "pass"],
  ["function compare", "cpp", `int Game::compare() {}\n${c("")}`, "pass"],
  ["call nextInt", "java", java("new Random().nextInt(3);"), "pass"],
  ["call rand", "cpp", c("std::rand();"), "pass"],
  ["array", "java", java(""), "fail"],
  ["array", "java", "void main(String args[]) {}", "fail"],
  ["array", "java", java("int wins[] = {0, 0};"), "pass"],
  ["array", "py", "if a in ('R', 'P') or a not in ['S']: print('%s%s' % (a, b))", "fail"],
  ["array", "py", "random.choice(('R', 'P'))", "pass"],
  ["array", "py", "moves = ['R']", "pass"],
  ["array", "js", "if (['R', 'P'].includes(process.argv[2])) {}", "fail"],
  ["array", "c", c('char a[9], b[] = "x", d[9] = {0};'), "fail"],
  ["array", "c", c("char *names[3];"), "pass"],
  ["array", "c", c("char names[3][9];"), "pass"],
  ["array", "c", c("char keys[] = {'R', 'P'};"), "pass"],
  ["collection", "java", java("var moves = new ArrayList<String>();"), "pass"],
  ["collection", "py", "beats = {'R': 'S'}", "pass"],
  ["collection", "js", "const beats = { rock: 'scissors' };", "pass"],
  ["collection", "js", "const options = { input: process.stdin, prompt: '>' };", "fail"],
  ["collection", "cpp", c("std::vector<int> wins;"), "pass"],
  ["class", "java", `enum Move { ROCK }\n${java("")}`, "fail"],
  ["class", "java", `class Player { int wins; }\n${java("")}`, "pass"],
  ["class", "java", "class RPS { static void play() {} }", "unknown"],
  ["class", "py", "class Move(Enum): ROCK = 0", "fail"],
  ["class", "ts", "class Player {}", "pass"],
  ["class", "cpp", `struct Score { int wins; };\n${c("")}`, "unknown"],
  ["while", "java", java("int a = 1\nint b = 2;"), "fail"],
  ["while", "py", "while a\n  f(", "unknown"],
])("%s in %s: %j", async (construct, extension, text, status) => {
  const files = { [`game.${extension}`]: text };
  const opposite = { pass: "fail", fail: "pass", unknown: "unknown" }[status];
  expect((await ruling(`must-use = ${construct}`, files)).status).toBe(status);
  expect((await ruling(`must-not-use = ${construct}`, files)).status).toBe(opposite);
});

test.each([
  ["java", "class A {\n@Override\nvoid main()\n{\n/* é😀\n*/\n\nif (a) {\nf(); // x\n}\n}\n}", 3],
  ["py", 'def f():\r\n  """Says\r\n  so."""\r\n  # x\r\n  g(\r\n  1\r\n  )', 3],
  ["py", "def f():\n  def g():\n    a()\n  b()\n  c()", 3],
  ["js", "function f() {\n  on(() => {\n    a();\n  });\n  b();\n}", 3],
  ["c", "int main() {\nif (a) {\n} else {\nf();\n}\n}", 4],
])("a function's length in %s: %j", async (extension, text, lines) => {
  const files = { [`game.${extension}`]: text };
  expect((await ruling(`function-lines = ${lines}`, files)).status).toBe("pass");
  const { message } = await ruling(`function-lines = ${lines - 1}`, files);
  expect(message).toMatch(new RegExp(`^game.*: The function \\w+ has ${lines} lines[^\n]*$`));
});

test("a long script with no function is left to the teacher", async () => {
  const check = await ruling("function-lines = 2", { "game.py": "while a:\n  b()\n  c()" });
  expect(check).toMatchObject({ status: "unknown", message: expect.stringContaining("3 lines") });
});

test("a rule is not asked of a language that lacks it, or that it is not for", async () => {
  const check = await ruling("must-use = do-while, call nextInt in Java", { "game.py": "a()" });
  expect(check.status).toBe("pass");
});

test("every broken rule has a line, and only the game's files count", async () => {
  const { message } = await ruling("must-use = while\nmust-not-use = array, class, collection", {
    "game.py": "import moves\ninput()\nclass Game: pass",
    "moves.py": "\nALL = ['R']",
    "test_game.py": "import game\nassert {1: 2}",
    "hello.py": "print({1: 2})",
  });
  expect(message.split("\n")).toEqual([
    "game.py: It must use a while loop, and has none.",
    "moves.py:2: It must not use an array or a list.",
    "game.py:3: It must not use a class of your own.",
  ]);
});

test("a draft does not fail the game beside it", async () => {
  const check = await ruling("must-use = while", {
    "a.py": "input()",
    "final.py": "while input(): pass",
  });
  expect(check).toMatchObject({ status: "unknown", message: expect.stringContaining("final.py") });
});

test("faults are data, for each version that may be the game", async () => {
  const path = folderOf({
    "a.py": "input()\nmoves = ['R']",
    "final.py": "input()",
    "hello.py": "print([1])",
  });
  const rules = withRules("must-not-use = array, do-while").codeRules;
  const fault = { rule: rules[0], isCertain: true, file: "a.py", line: 2 };
  expect(await codeFaults({ name: "student", path }, rules)).toEqual([
    { name: "a.py", rulesAsked: 1, faults: [fault] },
    { name: "final.py", rulesAsked: 1, faults: [] },
  ]);
});

test("a file in UTF-16 is read", async () => {
  const files = { "game.py": Buffer.from("\uFEFFwhile a: b()", "utf16le") };
  expect((await ruling("must-use = while", files)).status).toBe("pass");
});

test("what cannot be read is unknown", async () => {
  const command = { name: "exec:game", launch: { file: "game", args: [] } };
  expect((await marked(Assignment.ours("classic"), command)).status).toBe("unknown");
  for (const files of [{ "game.pdf": "" }, { "game.py": "a()\n".repeat(30_000) }])
    expect((await ruling("must-use = while", files)).status).toBe("unknown");
});

test.each([
  ["function-lines = many", "must be a whole number"],
  ["must-use = loop", "'loop' is not one of: heading"],
  ["must-use = while boolean", "expected a comma after 'while'"],
  ["must-use = call", "'call' needs a name"],
  ["must-use = while in Rust", "'Rust' is not one of: java"],
  ["must-use = while\nmust-not-use = while", "'while' is both"],
])("the slip %j is refused by its line", (rules, mistake) => {
  expect(() => withRules(rules)).toThrow(new RegExp(`mine.txt:[12]: .*${mistake}`));
});

test("the check is made only on request, and needs rules", () => {
  const classic = Assignment.ours("classic");
  expect(checksAsked(classic, true)).toEqual([...checksAsked(classic, false), "code"]);
  expect(() => checksAsked(withRules(""), true)).toThrow("function-lines = 20");
  expect(() => checksAsked(undefined, true)).toThrow("needs rules");
});
