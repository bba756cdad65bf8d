// Tournaments that are interrupted, resumed and split.

import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arena, eventually, exec, lines, rps, scratch, start, withoutNotice } from "./rps.ts";

const BOTS = ["random", "markov", "copy", "--matches", 4];
const linesIn = (path) => readFileSync(path, "utf8").trimEnd().split("\n");
const standings = (...args) => JSON.parse(rps(["standings", "--json", ...args]).stdout);

// Never regenerate this file: every later release must read it as it is.
test("the sample of format 1 is read", () => {
  expect(standings("test/samples/arena-1.jsonl")).toMatchObject({
    seed: 1,
    finished: true,
    standings: [
      { name: "beat-last" },
      { name: "rock", won: 2, lost: 2, rounds: { won: 20, lost: 20, tied: 0 } },
      { name: "quitter", forfeits: 4 },
    ],
  });
});

// Nor this one. In it, cycle came late, copy was withdrawn, and a second match was asked for.
test("the sample of format 2 is read", () => {
  expect(standings("test/samples/arena-2.jsonl")).toMatchObject({
    finished: true,
    played: 6,
    crossTable: { names: ["beat-last", "cycle", "rock"] },
  });
});

test("ties are counted from the moves, where an earlier release did not save them", () => {
  const [settings] = linesIn("test/samples/arena-1.jsonl");
  const sides = [
    { score: 0, moves: "RRRR-RPPSS" },
    { score: 0, moves: "RRPSR-PRSR" },
  ];
  const path = scratch(
    "saved.jsonl",
    lines(settings, JSON.stringify({ places: [0, 1], match: 1, sides })),
  );
  expect(standings(path).standings[0].rounds).toEqual({ won: 2, lost: 2, tied: 6 });
});

test("each match is saved with its moves", () => {
  const path = scratch("saved.jsonl");
  arena("rock", "cycle", "--rounds", 5, "--save", path);
  const sides = [
    { score: -1, ties: 2, moves: "RRRRR" },
    { score: 1, ties: 2, moves: "RPSRP" },
  ];
  expect(linesIn(path).map((line) => JSON.parse(line))).toMatchObject([
    { format: "rps-arena", version: 1, seed: 1, rounds: 5 },
    { places: [0, 1], match: 1, sides },
  ]);
});

test.runIf(process.platform !== "win32").each(["SIGINT", "SIGTERM", "SIGKILL"])(
  "after %s the same command resumes, and ends as an unbroken run does",
  async (signal) => {
    const [path, page, gate] = [scratch("saved.jsonl"), scratch("page.html"), scratch("gate")];
    // Once three matches are saved, it keeps silent until the gate exists, so the run cannot finish.
    const script = `if [ -e "${gate}" ] || [ $(wc -l < "${path}") -lt 4 ]
      then while read line; do echo P; done
      else cat > /dev/null; fi`;
    const bots = ["adaptive", "markov", exec("sh", "-c", script)];
    const options = ["--matches", 20, "--rounds", 50, "--jobs", 2, "--timeout", 600, "--json"];
    const args = ["arena", ...bots, ...options];
    const { child, ended } = start([...args, "--save", path, "--html", page]);
    await eventually(() => expect(linesIn(path).length).toBeGreaterThan(3));
    child.kill(signal);
    const { status, stdout } = await ended;
    const { seed } = JSON.parse(linesIn(path)[0]);
    expect([status, existsSync(page)]).toEqual([signal, signal !== "SIGKILL"]);
    if (signal !== "SIGKILL")
      expect(JSON.parse(stdout)).toMatchObject({ seed, finished: false, standings: { length: 3 } });

    writeFileSync(gate, "");
    appendFileSync(path, '{"places":[0,');
    const resumed = rps([...args, "--save", path]);
    expect(resumed.stderr).toMatch(/not a whole match, skipped/);
    expect(resumed.stdout).toBe(rps([...args, "--seed", seed]).stdout);
    expect(linesIn(path)).toHaveLength(62);
  },
);

/** Runs a small contest in the file, and returns its report with what it said. */
function contest(path, ...args) {
  const options = ["--json", "--seed", 1, "--rounds", 50, "--matches", 2, "--save", path];
  const { stdout, stderr } = rps(["arena", ...options, ...args]);
  return { report: JSON.parse(stdout), said: withoutNotice(stderr).replaceAll("rps: ", "").trim() };
}

test("a contest takes changes, and plays only what is missing", () => {
  const source = (move) => `export default () => ({ move: () => ${move}, observe() {} });`;
  const [path, bot] = [scratch("saved.jsonl"), scratch("ann.js", source(1))];
  const first = contest(path, bot, "rock", "random");
  writeFileSync(bot, source(2));
  const changed = contest(path, "copy", "rock", bot, "--matches", 1);
  expect(changed.said).toBe(
    "0 matches kept, 6 set aside, 3 to play. Added: copy. Replaced: ann. Withdrawn: random. --matches was 2, and is now 1.",
  );
  expect(changed.report.standings.at(-1)).toMatchObject({ name: "ann", exploitability: 50 });
  expect(standings(path)).toEqual(changed.report);

  const restored = scratch("ann.js", source(1));
  const more = contest(path, "random", "rock", restored, "--matches", 3);
  expect(more.said).toMatch(/^6 matches kept, 3 set aside, 3 to play\./);
  const unbroken = arena(restored, "rock", "random", "--rounds", 50, "--matches", 3);
  expect(more.report.standings).toEqual(unbroken.standings);
  expect(more.report.standings).not.toEqual(first.report.standings);
});

test("a forfeit is kept until --replay, and then the new matches are", () => {
  const [path, weights] = [scratch("saved.jsonl"), scratch("weights")];
  const source = `const observe = () => require("node:fs").readFileSync(${JSON.stringify(weights)});
    module.exports = () => ({ move: () => 1, observe });`;
  const bots = [scratch("ann.cjs", source), "rock", "copy", "--unconfined"];
  contest(path, ...bots);
  writeFileSync(weights, "");
  expect(contest(path, ...bots).said).toMatch(/^6 matches kept, 0 to play.*--replay NAME/);
  const { report, said } = contest(path, ...bots, "--replay", "ann");
  expect(said).toBe("2 matches kept, 4 set aside, 4 to play. Replaced: ann.");
  expect(report.forfeits).toEqual([]);
  expect(contest(path, ...bots)).toEqual({
    report,
    said: "6 matches kept, 4 set aside, 0 to play.",
  });
});

test("a file of format 1 from an earlier release resumes, and takes a change", () => {
  const sample = linesIn("test/samples/arena-1.jsonl");
  const path = scratch("saved.jsonl", lines(sample[0], sample[2], sample[3]));
  const quitter = 'quitter=exec:sh -c "echo bye >&2"';
  const { report, said } = contest(path, "copy", quitter, "rock", "--rounds", 10);
  expect(said).toMatch("1 match kept, 1 set aside, 5 to play. Added: copy. Withdrawn: beat-last.");
  expect(standings(path)).toEqual({ ...report, finished: true });
});

test("a contest that release 0.2.0 saved keeps adaptive's matches", () => {
  const path = scratch("saved.jsonl");
  contest(path, "adaptive", "rock");
  const [first, ...matches] = linesIn(path).map((line) => JSON.parse(line));
  const bots = first.bots.map(({ bot, name }) => ({ bot, name }));
  const old = [{ ...first, release: "0.2.0", bots }, ...matches];
  writeFileSync(path, lines(...old.map((line) => JSON.stringify({ ...line, tag: undefined }))));
  expect(contest(path, "adaptive", "rock").said).toBe("2 matches kept, 0 to play.");
});

test("shards take a change one at a time, and add up to the changed whole", () => {
  const [whole, ...parts] = [0, 1, 2].map(() => scratch("part.jsonl"));
  const [before, after] = [
    ["random", "markov", "copy"],
    ["history", "markov", "random", "--matches", 3],
  ];
  const play = (i, bots) => contest(parts[i], ...bots, "--shard", `${i + 1}/2`);
  for (const i of [0, 1]) play(i, before);
  play(1, after);
  expect(rps(["standings", ...parts])).toMatchObject({
    stdout: expect.stringMatching(/Unfinished.*history/s),
    stderr: `rps: '${parts[0]}' lacks the latest change, which is in '${parts[1]}'\n`,
  });
  play(0, after);
  contest(whole, ...before);
  expect(standings(...parts)).toEqual(contest(whole, ...after).report);
});

test("files that began with other lists merge with a warning, if their bots are the same", () => {
  const [a, b, c] = [0, 1, 2].map(() => scratch("part.jsonl"));
  contest(a, "rock", "copy");
  contest(b, "copy", "rock");
  contest(c, "copy", "cycle");
  const stderr = expect.stringContaining("began with different lists");
  expect(rps(["standings", a, b])).toMatchObject({ status: 0, stderr });
  expect(rps(["standings", a, c]).stderr).toMatch(/different tournaments: their bots differ/);
});

test("two different copies of a match get a warning, and the same one counts in any order", () => {
  const sample = "test/samples/arena-1.jsonl";
  const text = readFileSync(sample, "utf8").replace(
    '10,"moves":"PPPPPPPPPP"',
    '9,"moves":"RPPPPPPPPP"',
  );
  const other = scratch("other.jsonl", text.replace("-10", "-9"));
  const merged = rps(["standings", sample, other]);
  expect(merged.stderr).toMatch(
    /1 match has different copies. For match 1 of rock against beat-last/,
  );
  expect(rps(["standings", other, sample])).toEqual(merged);
  expect(rps(["standings", sample, sample]).stderr).toBe("");
});

test("of two different copies in one file, the first counts", () => {
  const [settings] = linesIn("test/samples/arena-1.jsonl");
  const copy = (score) =>
    JSON.stringify({ places: [0, 1], match: 1, sides: [{ score }, { score: -score }] });
  for (const first of [2, 4]) {
    const path = scratch("saved.jsonl", lines(settings, copy(first), copy(6 - first)));
    expect(standings(path).standings[0].return).toBe(first);
    expect(rps(["standings", path]).stderr).toMatch(/jsonl:2 counts and .*jsonl:3 does not/);
  }
});

test.each([
  { sides: [{ score: 1 }] },
  { sides: [{ score: 1 }, null] },
  { sides: [{ score: "1" }, { score: 1 }] },
  { sides: [{ score: 1, log: 7 }, { score: 1 }] },
  { sides: [{ score: 1, forfeit: null }, { score: 1 }] },
  { places: [0.5, 1] },
  { match: 0 },
])("a match with %j is skipped, with a warning", (fault) => {
  const [settings, match] = linesIn("test/samples/arena-1.jsonl");
  const path = scratch(
    "saved.jsonl",
    lines(settings, JSON.stringify({ ...JSON.parse(match), ...fault })),
  );
  const stderr = `rps: ${path}:2: not a whole match, skipped\n`;
  expect(rps(["standings", path])).toMatchObject({ status: 0, stderr });
});

test("a run that was second to begin a file leaves it sound", () => {
  const [path, rival] = [scratch("saved.jsonl"), scratch("rival.jsonl")];
  const { report } = contest(path, "random", "markov");
  contest(rival, "copy", "random", "--seed", 2);
  const [settings, ...matches] = linesIn(path);
  writeFileSync(path, lines(settings, linesIn(rival)[0], ...matches));
  expect(standings(path)).toEqual(report);
});

test("unseeded runs that begin one file together agree on its seed", async () => {
  const path = scratch("saved.jsonl");
  const args = ["arena", ...BOTS, "--rounds", 20, "--json", "--save", path];
  const runs = await Promise.all([start(args).ended, start(args).ended]);
  const report = standings(path);
  expect(runs.map(({ stdout }) => JSON.parse(stdout))).toEqual([report, report]);
});

test("a saved contest keeps its ranking, unless another is asked for", () => {
  const path = scratch("saved.jsonl");
  expect(arena(...BOTS, "--rank", "points", "--draw", 5, "--save", path)).toEqual(standings(path));
  expect(standings(path, "--rank", "return")).toMatchObject({ rank: "return", draw: 5 });
  expect(rps(["arena", ...BOTS, "--rounds", 20, "--draw", 9, "--save", path]).stdout).toMatch(
    /by points/,
  );
  expect(standings(path)).toMatchObject({ rank: "points", draw: 9, finished: true });
});

test("the host's page does not replace a public one", () => {
  const [path, page] = [scratch("saved.jsonl"), scratch("page.html")];
  arena(...BOTS, "--save", path, "--html", page);
  const publish = (...more) => rps(["standings", path, "--html", page, ...more]);
  expect([publish().status, publish("--public").status]).toEqual([0, 0]);
  const posted = readFileSync(page, "utf8");
  expect(publish()).toMatchObject({ status: 2, stderr: expect.stringMatching(/is a public page/) });
  expect(readFileSync(page, "utf8")).toBe(posted);
});

test("shards add up to the whole, in any order, with each match counted once", () => {
  const parts = [1, 2, 3].map((part) => {
    const path = scratch("part.jsonl");
    expect(arena(...BOTS, "--shard", `${part}/3`, "--save", path)).toMatchObject({
      finished: false,
      played: 4,
    });
    return path;
  });
  const ranking = ["--rank", "points", "--draw", 3];
  expect(standings(...parts.toReversed(), parts[0], ...ranking)).toEqual(
    arena(...BOTS, ...ranking),
  );
  expect(standings(parts[0].replace("part.jsonl", "p*.jsonl"))).toMatchObject({ played: 4 });
  expect(standings(parts[0], parts[1])).toMatchObject({
    finished: false,
    played: 8,
    scheduled: 12,
  });
});

test("other settings and another tournament's file are refused by name", () => {
  const [path, other] = [scratch("saved.jsonl"), scratch("other.jsonl")];
  const run = (...more) => rps(["arena", "cycle", "rock", ...more, "--matches", 1, "--save", path]);
  const refusal = (message) => ({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  run("--seed", 1);
  const saved = readFileSync(path, "utf8");
  expect(run("--rounds", 5)).toEqual(refusal(/--rounds was 1000, and is now 5/));
  expect(run("--seed", 2)).toEqual(refusal(/--seed was 1, and is now 2/));
  expect(readFileSync(path, "utf8")).toBe(saved);
  arena(...BOTS, "--save", other);
  expect(rps(["standings", path, other])).toEqual(refusal(/different tournaments: --rounds/));
  appendFileSync(path, readFileSync(other));
  expect(rps(["standings", path])).toEqual(refusal(/the lines of .* different tournaments/));
});
