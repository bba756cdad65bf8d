import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { findSubmissions } from "../../src/programs/submissions.ts";
import { folderOf, scratch } from "../rps.ts";

function notebook(...sources) {
  const code = sources.map((source) => ({ cell_type: "code", source }));
  return JSON.stringify({ cells: [{ cell_type: "markdown", source: "# My game" }, ...code] });
}

const found = (path) => findSubmissions(path, () => {});

test.each([
  ["cells in order", [["a = 1\n", "b = 2"], "input()"], "a = 1\nb = 2\n\ninput()"],
  ["commands", ["!pip install it's\n%matplotlib inline\ninput()"], "input()"],
  ["a command as a block", ["if a:\n  !clear"], "if a:\n  pass"],
  ["a picture", ['print("""\n!!!\n%o%\n""")'], 'print("""\n!!!\n%o%\n""")'],
  ["a long line", ["(a\n  % 3\n  != 0)"], "(a\n  % 3\n  != 0)"],
  ["cell commands", ["%%bash\nls", "%%time\ninput()"], "input()"],
])("a notebook's program: %s", async (_, cells, code) => {
  const [{ path }] = await found(scratch("game.ipynb", notebook(...cells)));
  expect(readFileSync(join(path, "game.py"), "utf8").trim()).toBe(code);
});

test("notebooks beside one program are classmates' work, and a damaged one costs only itself", async () => {
  const files = { "ana.py": "input()", "bo.ipynb": notebook("input()"), "cy.ipynb": '{"cel' };
  const submissions = await found(folderOf(files));
  expect(submissions.map(({ name, noProgram }) => noProgram ?? basename(name))).toEqual([
    "ana.py",
    "bo.ipynb",
    "cy.ipynb is damaged, or has no Python code.",
  ]);
});
