// A class's contest, from a site's download to outputs that can be posted. These need bubblewrap,
// Python 3, a JDK and a C compiler.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { folderOf, lines, rps, scratch } from "../rps.ts";
import { zipOf } from "../zip.ts";

const PYTHON = process.env.PYTHON ?? "python3";
const SMALL = ["--rounds", 10, "--matches", 1, "--python", PYTHON];
const playing = (move) => `def agent(observation): return ${move}`;
const [ROCK, PAPER, SCISSORS] = [0, 1, 2].map(playing);
const NO_COLON = lines("", "def agent(observation)", "    return 1");

const download = (files) => scratch("submissions.zip", zipOf(files));

function contest(...args) {
  const { status, stdout, stderr } = rps(["arena", ...args, ...SMALL, "--json"]);
  expect([status, stderr]).toEqual([0, expect.any(String)]);
  const report = JSON.parse(stdout);
  const scores = Object.fromEntries(report.standings.map((row) => [row.name, row.return]));
  return { ...report, scores, said: stderr };
}

test.each([
  ["zipped", download],
  ["unpacked", folderOf],
])("a Canvas download, %s, gives each student one entry, with the newest work", (_, lay) => {
  const files = {
    "ana_5001_9001_main.py": lines("from helper import MOVE", playing("MOVE")),
    "ana_5001_9002_helper.py": "MOVE = 1",
    "bo_5002_9003_plan.py": ROCK,
    "bo_LATE_5002_9050_plan-1.py": PAPER,
    "cy_5003_9004_bot.py": ROCK,
    "cy_5003_9051_better.py": PAPER,
    "di_5004_9005_work.zip": zipOf({ "bot.py": ROCK }),
    "di_5004_9052_work-1.zip": zipOf({ "bot.py": PAPER }),
    "5005_9006_bot.ipynb": JSON.stringify({ cells: [{ cell_type: "code", source: PAPER }] }),
    "house.py": SCISSORS,
  };
  const { scores, leftOut, said } = contest(lay(files), "--against", "rock");
  expect(scores).toEqual({ ana: 10, bo: 10, cy: 10, di: 10, student: 10, house: -10 });
  expect(leftOut).toEqual([]);
  expect(said).toMatch(/^rps: cy handed in several bots .* The newest, better.py, plays.\n$/);
});

test("other sites' downloads enter too, and a student in two downloads enters once", () => {
  const attempt = (day, source) => ({
    [`Lab_alopez_attempt_2026-03-0${day}-09-00-00.txt`]: "Name: Ana López (alopez)",
    [`Lab_alopez_attempt_2026-03-0${day}-09-00-00_bot.py`]: source,
  });
  const moodle = download({ "Bo Li_21_assignsubmission_file/bot.py": PAPER });
  const zips = [download(attempt(2, PAPER)), download(attempt(1, ROCK)), moodle];
  expect(contest(...zips, "--against", "rock").scores).toEqual({ "Ana López": 10, "Bo Li": 10 });
});

test("files that were saved singly are students' in a contest, but numbered versions are not", () => {
  const files = ["ana_5001_9001_bot.py", "bot_2024_1_old.py", "bot_2024_2_new.py"];
  const paths = files.map((name) => scratch(name, PAPER));
  expect(contest(...paths).crossTable.names).toEqual(["ana", "bot_2024_1_old", "bot_2024_2_new"]);
  expect(contest(paths[0], "rock").standings[0].bot).toBe(paths[0]);
});

test("a mended file that is labelled with a student's name replaces their entry", () => {
  const zip = download({ "ana_5001_9001_a.py": NO_COLON, "bo_5002_9002_b.py": ROCK });
  const { scores, leftOut } = contest(zip, `Ana=${scratch("mended.py", PAPER)}`);
  expect([scores, leftOut]).toEqual([{ ana: 10, bo: -10 }, []]);
});

test("to name only a late entry does not withdraw the class", () => {
  const saved = scratch("contest.jsonl");
  contest(download({ "ana_5001_9001_a.py": PAPER, "bo_5002_9002_b.py": ROCK }), "--save", saved);
  const before = readFileSync(saved, "utf8");
  const late = scratch("cy_LATE_5003_9003_c.py", ROCK);
  const { status, stderr } = rps(["arena", late, ...SMALL, "--save", saved]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/withdraw every student/)]);
  expect(readFileSync(saved, "utf8")).toBe(before);
});

test("a convention can be named for a whole download", () => {
  const zip = download({ "ana_5001_9001_a.py": "act = lambda: 1", "bo_5002_9002_b.py": ROCK });
  expect(contest(`kaggle:${zip}`).scores).toEqual({ ana: 10, bo: -10 });
});

test("an entry that cannot start is listed in every output, in any language, and hands out no points", () => {
  const zip = download({
    "ana_5001_9001_bot.py": PAPER,
    "bo_5002_9002_bot.py": ROCK,
    "cc_5003_9003_bot.c": lines("int main(void) {", "  return }"),
    "java_5004_9004_Bot.java": lines(
      "public class Bot { public static void main(String[] args) {",
      '  Integer.parseInt("x"); } }',
    ),
    "js_5005_9005_bot.js": lines("export default () => ({", "  move: () => 1 +, });"),
    "node_5006_9006_bot.js": lines("", "process.stdin.on('data', () => null.move);"),
    "pdf_5007_9007_report.pdf": "",
    "plain_5008_9008_bot.py": lines("import sys", "for line in sys.stdin: print(mvoe)"),
    "py_5009_9009_bot.py": NO_COLON,
    "slip_5010_9010_bot.py": lines("", "def player(prev", "    return 'R'"),
  });
  const [saved, csv, page] = ["c.jsonl", "c.csv", "c.html"].map((name) => join(dirname(zip), name));
  const { standings, leftOut, played } = contest(zip, "--save", saved);
  expect([played, standings.map(({ points }) => points)]).toEqual([1, [1, 0]]);
  const expected = [
    ["cc", "bot.c", 2, /does not compile.*expected expression/],
    ["java", "Bot.java", 2, /NumberFormatException/],
    ["js", "bot.js", 2, /SyntaxError/],
    ["node", "bot.js", 2, /TypeError/],
    ["pdf", null, null, /only: report.pdf/],
    ["plain", "bot.py", 2, /NameError/],
    ["py", "bot.py", 2, /SyntaxError/],
    ["slip", "bot.py", 2, /syntax error/],
  ].map(([name, file, line, cause]) => ({ name, file, line, cause: expect.stringMatching(cause) }));
  expect(leftOut).toMatchObject(expected);

  const { stdout } = rps(["standings", saved, "--csv", csv, "--html", page]);
  expect(stdout).toMatch(/left out of the ranking:\n- cc \(bot.c, line 2\): It does not compile/);
  for (const { cause } of leftOut) expect(stdout).toContain(cause);
  const rows = parse(readFileSync(csv), { bom: true, columns: true }).slice(2);
  expect(
    rows.map((row) => [row.Rank, row.Name, row["Left out because"], row.File, row.Line]),
  ).toEqual(
    leftOut.map(({ name, cause, file, line }) => ["", name, cause, file ?? "", `${line ?? ""}`]),
  );
  expect(readFileSync(page, "utf8")).toContain("only: report.pdf");
});

test("one that fails only at times plays, and a class in which none can start is still reported", () => {
  const fickle = lines("import random", "def agent(observation): return random.choice([1, 1, 9])");
  const folder = folderOf({
    "amy.py": fickle,
    "bob.py": lines("def agent(obs):", "    return 1 if obs.step else None"),
  });
  expect(contest(folder)).toMatchObject({ leftOut: [], standings: { length: 2 } });
  const saved = scratch("saved.jsonl");
  contest(folderOf({ "amy.py": NO_COLON, "bob.py": NO_COLON }), "--save", saved);
  expect(rps(["standings", saved]).stdout).toMatch(/- amy \(amy.py, line 2\).*\n- bob /);
});

test("a contest takes a late entry, a broken resubmission and a namesake", () => {
  const saved = scratch("saved.jsonl");
  const files = {
    "ana_5005_9001_bot.py": PAPER,
    "bo_5002_9002_bot.py": ROCK,
    "cy_5003_9003_bot.py": ROCK,
  };
  const run = (changes, ...more) =>
    contest(download({ ...files, ...changes }), ...more, "--save", saved);
  run({});
  const broken = { "bo_LATE_5002_9050_bot-1.py": NO_COLON };
  expect(run(broken)).toMatchObject({
    said: "rps: 1 match kept, 2 set aside, 0 to play. Cannot start: bo.\n",
    leftOut: [{ name: "bo" }],
  });
  // The newcomer is listed before the first ana, and comes as a file of her own.
  const late = scratch("ana_LATE_5001_9060_bot.py", SCISSORS);
  const namesakes = contest(late, download(files), "--save", saved);
  expect(namesakes.said).toBe("rps: 3 matches kept, 3 to play. Added: ana (2). Mended: bo.\n");
  const again = run({ "ana_LATE_5001_9060_bot.py": SCISSORS });
  expect(again.said).toBe("rps: 6 matches kept, 0 to play.\n");
  expect(again.scores).toMatchObject({ ana: 10 / 3, "ana (2)": -10 / 3 });
  expect(again.notes).toEqual(["Students share a name: ana has ID 5005, ana (2) has ID 5001."]);
});

test("--public shows no seed, path, ID, printed text or source, in any output", () => {
  const late = (deed) =>
    lines(
      "def agent(obs):",
      "    print('PRINTED')",
      `    if obs.step == 3: ${deed}`,
      "    return 1",
    );
  const zip = download({
    "ana_77001_9001_s77001.py": late("raise type('SOURCE', (Exception,), {})('PRINTED')"),
    "ana_77002_9002_bot.py": late("return 'PRINTED'"),
    "bo_77003_9003_bot.py": late("open('/SOURCE/weights')"),
    "cy_77004_9004_bot.py": lines(PAPER, "def SOURCE(observation): return 1"),
    "di_77005_9005_s77005.c": '#include "SOURCE.h"',
    "ed_77006_9006_s77006.py": "def agent(SOURCE)",
    "fay_77007_9007_bot.py": "def player(prev): return 'PRINTED'",
    "77008_9008_s77008.pdf": "",
    "notes-77009.txt": "",
    "s77001.py": PAPER,
    "s77002.py": PAPER,
  });
  const folder = dirname(zip);
  const [saved, csv, page] = ["c.jsonl", "c.csv", "c.html"].map((name) => join(folder, name));
  function everything(...args) {
    const runs = [rps([...args, "--csv", csv, "--html", page]), rps([...args, "--json"])];
    const data = readFileSync(page, "utf8").match(/<title>.*|id="data".*/g);
    return JSON.stringify([runs, data, readFileSync(csv, "utf8")]);
  }
  const arena = ["arena", zip, ...SMALL, "--seed", 987654321012345, "--save", saved];
  const secrets = ["987654321012345", folder, "submissions", "7700", "PRINTED", "SOURCE", ".py"];
  const found = (text) => secrets.filter((secret) => text.includes(secret));
  const shown = everything(...arena, "--public");
  expect(found(shown)).toEqual([]);
  expect(shown).toMatch(
    /ed \(line 1\): It failed with SyntaxError.*bo forfeited.*FileNotFoundError/,
  );
  expect(shown).toContain("s… (2)");
  expect(shown).not.toContain("for the host,");
  expect(found(everything("standings", saved, "--public"))).toEqual([]);
  rmSync(page);
  const hosts = everything("standings", saved);
  expect(found(hosts)).toEqual(secrets);
  expect(hosts.match(/rps: the page is for the host/g)).toHaveLength(1);
});

test("a bot with no valid answer is told so, and has no place in a contest", () => {
  const folder = folderOf({
    "amy.py": "def player(prev): return 'rock'",
    "bob.py": PAPER,
    "cy.py": ROCK,
  });
  expect(contest(folder).leftOut).toMatchObject([
    { name: "amy", cause: expect.stringMatching(/None of its answers was a valid move.*'rock'/) },
  ]);
  expect(contest(join(folder, "amy.py"), "rock").notes).toEqual([
    "amy answered 'rock', and freeCodeCamp takes only 'R', 'P' or 'S'.",
    "amy never gave a valid move, so its figures say nothing of its play.",
  ]);
});

test.each([
  ["a Kaggle agent", "def agent(obs):\n    return move(obs.step, obs.get('lastOpponentAction'))"],
  [
    "a plain program",
    "for step, line in enumerate(sys.stdin): print('RPS'[move(step, 'RPS'.find(line[2]))])",
  ],
])("%s gets a line for each real cause, and none for an error that it handled", (_, ending) => {
  const source = lines(
    "import sys, traceback",
    "def move(step, last):",
    "    try: int('HANDLED')",
    "    except ValueError: traceback.print_exc()",
    "    if step < 3: return 0",
    "    if last == 0: return 1 / 0",
    "    if last == 1: return {}[id(object())]",
    "    sys.exit(1)",
    ending,
  );
  const field = ["--against", "rock", "beat-last", "cycle", "also=rock"];
  const { stdout } = rps(["arena", scratch("amy.py", source), ...field, ...SMALL]);
  expect(stdout.match(/forfeited \d.*/g)).toEqual([
    expect.stringMatching(/2 matches.*ZeroDivisionError: division by zero \(amy.py, line 6\)/),
    expect.stringMatching(/1 match.*KeyError: \d+ \(amy.py, line 7\)/),
    expect.stringMatching(/1 match.*SystemExit: 1 \(amy.py, line 8\)/),
  ]);
  expect(stdout).not.toContain("HANDLED");
});

test("a Kaggle file that ends with a class is told so, and which function was probably meant", () => {
  const folder = folderOf({ "bob.py": PAPER, "cy.py": PAPER });
  const source = lines(
    "def mine(obs, c): return 1",
    "def beat(move): return 1",
    "class Model: pass",
  );
  writeFileSync(join(folder, "amy.py"), source);
  const cause = expect.stringMatching(
    /ends with the class Model.*function mine was probably meant/,
  );
  expect(contest(folder).leftOut).toMatchObject([{ cause, file: "amy.py", line: 3 }]);
});
