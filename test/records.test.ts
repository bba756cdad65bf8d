import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { lines, rps, scratch, start } from "./rps.ts";

// Never regenerate this file: every later release must read it as it is.
const SAMPLE = readFileSync("test/samples/format-1.jsonl", "utf8");

const read = (path) => readFileSync(path, "utf8");
const entries = (path) =>
  read(path)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

function review(text) {
  const { status, stdout, stderr } = rps(["review", "--json", scratch("games.jsonl", text)]);
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

/** The sample, with one line changed. */
function edited(line, from, to) {
  const rows = SAMPLE.split("\n");
  return rows.with(line - 1, rows[line - 1].replace(from, to)).join("\n");
}

describe("--save", () => {
  test("writes each round with its seal as printed, and no unopened move", () => {
    const path = scratch("games.jsonl");
    const { stdout } = rps(["--save", path, "--seal", "--opponent", "Rock"], "p\ny\n");
    const [, sealed, opened] = stdout.match(/Sealed: (.*)\n.*Opened: (.*)/);
    const round = { round: 1, player: "paper", computer: "rock", outcome: "win", sealed, opened };
    const id = expect.stringMatching(/^[0-9a-f]{16}$/);
    expect(entries(path)).toEqual([
      { format: "rps", version: 1, id, game: "classic", opponent: "rock", ...round },
    ]);
  });

  test("a restart is a new game", () => {
    const path = scratch("games.jsonl");
    rps(["five", "--save", path], lines(..."rrrrryr"));
    expect(entries(path).map(({ round }) => round)).toEqual([1, 2, 3, 4, 5, 1]);
    expect(new Set(entries(path).map(({ id }) => id)).size).toBe(2);
  });

  test("nothing is written without it", () => {
    const cwd = dirname(scratch("unused"));
    rps(["--seal", "--coach"], "r\n", { cwd });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("a kill loses no finished round, and a torn line harms no other", async () => {
    const path = scratch("games.jsonl", '{"format":"rps","vers');
    const { child, printed, ended } = start(["--save", path]);
    child.stdin.write("r\ny\n");
    await printed("You played rock");
    appendFileSync(path, '{"form');
    child.stdin.write("p\ny\n");
    await printed("You played paper");
    child.kill("SIGKILL");
    await ended;
    const warnings = [{ line: 1 }, { line: 3 }];
    expect(review(read(path))).toMatchObject({ status: 0, totals: [{ rounds: 2 }], warnings });
  });

  test("two games at once both come out whole", async () => {
    const path = scratch("games.jsonl");
    const games = [1, 2].map(() => start(["--save", path, "--seal"]));
    for (const { child } of games) child.stdin.end("r\ny\n".repeat(3000));
    await Promise.all(games.map(({ ended }) => ended));
    const whole = { status: 0, warnings: [], totals: [{ games: 2, rounds: 6000 }] };
    expect(review(read(path))).toMatchObject(whole);
  });

  test.each([
    ["notes\n", /is not an rps record/],
    ['{\n  "name": "rps"\n}\n', /is not an rps record/],
    ['{"version":1}\n', /is not an rps record/],
    ['{"format":"rps","version":2}\n', /newer record format: version 2/],
  ])("the file %j is refused and left untouched, and review refuses it too", (text, message) => {
    const path = scratch("file", text);
    const refusal = { status: 2, stdout: "", stderr: expect.stringMatching(message) };
    expect(rps(["--save", path], "r\n")).toEqual(refusal);
    expect(rps(["review", path])).toEqual(refusal);
    expect(read(path)).toBe(text);
  });

  test.each(["absent/games.jsonl", "test"])("the path %s is refused", (path) => {
    const refusal = (text) => ({ status: 2, stdout: "", stderr: expect.stringContaining(text) });
    expect(rps(["--save", path], "r\n")).toEqual(refusal(`cannot write '${path}'`));
    expect(rps(["review", path])).toEqual(refusal(`cannot read '${path}'`));
  });

  test.runIf(existsSync("/dev/full"))("a full disk gets a clear message", () => {
    const stderr =
      "rps: cannot save to '/dev/full': no space left on device. Earlier rounds are kept.\n";
    expect(rps(["--save", "/dev/full"], "r\n")).toMatchObject({ status: 1, stderr });
  });
});

describe("review", () => {
  test("reads the sample of format 1", () => {
    const { totals, ...rest } = review(SAMPLE);
    expect(totals.map((total) => Object.values(total).join(" "))).toEqual([
      "classic rock 1 0 0 1 3 1 1 1",
      "guess  2 1 0 0 4 1 0 0",
      "sudden-death random 1 1 0 0 1 1 0 0",
      "five rock 3 3 0 0 15 15 0 0",
    ]);
    expect(Object.keys(totals[0]).join(" ")).toBe(
      "game opponent games gamesWon gamesLost gamesTied rounds wins losses ties",
    );
    expect(rest).toMatchObject({
      status: 0,
      seals: 6,
      mismatches: [],
      warnings: [],
      habits: [],
      patterns: [{ opponent: "rock" }],
    });
  });

  test.each([
    ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
    ["a byte-order mark", `\uFEFF${SAMPLE}`],
    ["blank lines", `\n${SAMPLE.replaceAll("\n", "\n \n")}`],
    ["no last newline", SAMPLE.trimEnd()],
    ["fields it does not know", SAMPLE.replaceAll("}", ',"added":1}')],
  ])("reads the same with %s", (_, text) => expect(review(text)).toEqual(review(SAMPLE)));

  test.each([
    [2, '"win"', '"loss"', /outcome does not match: paper against rock is a win/],
    [1, /"sealed":"./, '"sealed":"x', /seal does not match/],
    [1, /,"opened":"[^"]*"/, "", /seal does not match/],
    [1, /"rock","computer":"rock"/, '"paper","computer":"paper"', /not played/],
    [3, '"scissors"', '"lizard"', /"player" is missing or not valid/],
    [5, '"higher"', '"lower"', /hint does not match .*:6$/],
    [7, '"37:', '"38:', /seal does not match/],
    [8, '"lower"', '"higher"', /hint does not match .*:9$/],
  ])("names line %i when %s becomes %s", (line, from, to, message) => {
    const mismatch = {
      file: expect.stringContaining("games.jsonl"),
      line,
      message: expect.stringMatching(message),
    };
    expect(review(edited(line, from, to))).toMatchObject({ status: 1, mismatches: [mismatch] });
  });

  test("a stray line among the rounds is named and skipped", () => {
    const warnings = [{ line: 26, message: "not a record line, skipped" }];
    expect(review(`${SAMPLE}hello\n`)).toMatchObject({ status: 0, seals: 6, warnings });
  });

  test("adds up several files, and names faults in words", () => {
    const others = SAMPLE.replaceAll('"id":"', '"id":"other ')
      .replace(/,"sealed".*"(?=\})/g, "")
      .replace(/^.*"round":\d+\}$/gm, "");
    const files = [scratch("a", edited(2, '"win"', '"tie"')), scratch("b", `${others}{"for`)];
    const { status, stdout, stderr } = rps(["review", ...files]);
    expect([status, stderr]).toEqual([1, `${files[1]}:26: warning: torn line, skipped\n`]);
    expect(stdout).toMatch(
      /Games +Won.*^five +rock +6 +6 +0 +0$.*Rounds +Won.*^five +rock +30 +30 +0 +0$/ms,
    );
    expect(stdout).toContain(
      `Checked 46 outcomes and 6 seals: 1 mismatch:\n${files[0]}:2: the outcome`,
    );
  });

  test("counts a round once where files overlap, even in mid-game", () => {
    const earlier = lines(...SAMPLE.split("\n").slice(0, 13));
    const { totals, habits } = review(SAMPLE);
    expect(review(earlier + SAMPLE)).toMatchObject({ status: 0, totals, habits, repeats: 11 });
    expect(review(SAMPLE + earlier)).toMatchObject({ status: 0, totals, habits, repeats: 11 });
    const path = scratch("a", SAMPLE);
    expect(rps(["review", path, path]).stdout).toContain("Left out: 23 rounds already counted.");
  });

  test("still checks a round that it has counted", () => {
    const mismatches = [
      { line: 27 },
      { line: 27, message: expect.stringMatching(/copy at .*:2$/) },
    ];
    expect(review(SAMPLE + edited(2, '"win"', '"tie"'))).toMatchObject({ status: 1, mismatches });
  });

  test("takes no round for a repeat because it is out of order", () => {
    const backwards = review(lines(...SAMPLE.split("\n").reverse()));
    expect(backwards.repeats).toBe(0);
    expect(backwards.totals).toEqual(expect.arrayContaining(review(SAMPLE).totals));
  });

  describe("of a long game", () => {
    function played() {
      const path = scratch("games.jsonl");
      rps(
        ["--seed", 1, "--seal", "--save", path],
        `${"r\ny\n".repeat(200)}${"p\ny\ns\ny\nr\ny\n".repeat(33)}r\n`,
      );
      return read(path).trimEnd().split("\n");
    }

    test.each([
      ["a line missing", (rows) => rows.toSpliced(1, 1)],
      ["a line torn", (rows) => rows.with(1, rows[1].slice(0, 50))],
      ["its last 100 lines", (rows) => rows.slice(-100)],
      ["its lines backwards", (rows) => rows.toReversed()],
    ])("counts each round once beside a copy with %s, in either order", (_, damage) => {
      const whole = played();
      const { totals, habits } = review(lines(...whole));
      expect([totals[0].rounds, habits.length]).toEqual([300, 2]);
      for (const rows of [
        [...damage(whole), ...whole],
        [...whole, ...damage(whole)],
      ]) {
        const { stderr, ...found } = review(lines(...rows));
        expect(found).toMatchObject({ status: 0, totals, habits });
        expect(stderr).not.toContain("missing");
      }
    });

    test("warns of missing rounds, and still counts the game", () => {
      const warnings = [
        { line: 1, message: "round 1 of this game is missing" },
        { line: 9, message: "rounds 10 to 14 of this game are missing" },
      ];
      const rows = played().toSpliced(9, 5).slice(1);
      expect(review(lines(...rows))).toMatchObject({
        status: 0,
        warnings,
        totals: [{ games: 1, rounds: 294 }],
      });
    });
  });

  test("one round with two results, each right in itself, names both lines", () => {
    const [first, other] = [
      SAMPLE.split("\n")[10],
      edited(11, /"player":"paper"(.*)"win"/, '"player":"rock"$1"tie"').split("\n")[10],
    ];
    const mismatches = [
      { line: 2, message: expect.stringMatching(/does not match its copy at .*:1$/) },
    ];
    expect(review(lines(first, other))).toMatchObject({ status: 1, mismatches });
  });

  test("a seal that serves two rounds is a mismatch", () => {
    const [first] = SAMPLE.split("\n");
    const mismatches = [{ line: 2, message: expect.stringMatching(/already used .*:1$/) }];
    expect(review(lines(first, first.replace('"round":1', '"round":2')))).toMatchObject({
      status: 1,
      mismatches,
    });
  });

  test.each(["My games", "```json", "[week 3]", 'ock","outcome":"win"}'])(
    "reads on after a first line of %s",
    (line) => {
      const { totals } = review(SAMPLE);
      expect(review(`${line}\n${SAMPLE}`)).toMatchObject({
        status: 0,
        totals,
        warnings: [{ line: 1 }],
      });
    },
  );

  const objects = SAMPLE.trim().split("\n");
  test.each([
    ["JSON array", `[${objects}]`],
    ["JSON array", `[\n${objects.join(",\n")}\n]`],
    ["pretty-printed", objects.map((line) => JSON.stringify(JSON.parse(line), null, 2)).join("\n")],
    ["CR alone", SAMPLE.replaceAll("\n", "\r")],
  ])("names the cause where a record has become: %s", (cause, text) => {
    const refusal = { status: 2, stdout: "", stderr: expect.stringContaining(cause) };
    expect(rps(["review", scratch("a", text)])).toEqual(refusal);
    expect(rps(["--save", scratch("a", text)])).toEqual(refusal);
  });

  test("reads a record that has become UTF-16, to which --save adds nothing", () => {
    const little = Buffer.from(`\uFEFF${SAMPLE}`, "utf16le");
    for (const bytes of [little, Buffer.from(little).swap16()]) {
      expect(review(bytes)).toEqual(review(SAMPLE));
      const path = scratch("a", bytes);
      expect(rps(["--save", path], "r\n")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("UTF-8"),
      });
      expect(readFileSync(path)).toEqual(bytes);
    }
  });

  test("says where the forecast began, if it left out some rounds", () => {
    const path = scratch("games.jsonl");
    rps(["--seed", 1, "--save", path], "r\ny\n".repeat(10_000));
    expect(rps(["review", path]).stdout).toContain("forecast began at round 5001.");
    expect(rps(["review", "-"], SAMPLE).stdout).not.toContain("forecast began");
  });

  test("says that an empty file holds no rounds", () => {
    expect(rps(["review", scratch("a", "\n")]).stdout).toMatch(/^[^\n]*holds no rounds\.\n$/);
  });

  test("reads standard input as -", () => {
    expect(rps(["review", "-"], SAMPLE)).toEqual(rps(["review", scratch("a", SAMPLE)]));
  });

  test.each([[[]], [["--json"]]])("keeps control codes off the terminal with %j", (flags) => {
    const path = scratch("a", edited(1, '"classic"', '"\\u001b[2J\\u009b\\u202e"'));
    expect(rps(["review", path, ...flags]).stdout).toContain("\\u001b[2J\\u009b\\u202e");
  });
});
