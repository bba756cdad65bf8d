import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { keyedRandom } from "../src/arena/draws.ts";
import { BOTS } from "../src/bots/index.ts";
import { executable, parseCommand } from "../src/programs/launch.ts";
import { arena, exec, folderOf, lines, RPS, rps, scratch } from "./rps.ts";

const NAMES = BOTS.map(({ name }) => name);
const paper = (name = "paper.js") =>
  scratch(name, "export default () => ({ move: () => 1, observe() {} });");

test("standings and cross-table of a round robin", () => {
  const bot = paper();
  const report = arena("rock", "Cycle", bot, "--rounds", 10, "--matches", 2);
  const figures = (mean, exploitability) => ({
    return: mean,
    interval: [mean, mean],
    exploitability,
    aggregate: mean - exploitability,
    forfeits: 0,
  });
  expect(report.standings).toMatchObject([
    { rank: 1, bot, name: "paper", ...figures(5.5, 0), exploitedBy: null, won: 4, points: 4 },
    {
      rank: 2,
      bot: "Cycle",
      name: "cycle",
      ...figures(-0.5, 1),
      exploitedBy: "paper",
      drawn: 2,
      points: 1,
    },
    { rank: 3, bot: "rock", name: "rock", ...figures(-5, 10), exploitedBy: "paper", lost: 2 },
  ]);
  expect(report.crossTable.cells[0].map((cell) => cell?.return)).toEqual([undefined, 1, 10]);
});

test("rounds are counted for each bot and cell, and a forfeit's as its score counts them", () => {
  const quitter = scratch(
    "quitter.js",
    "let left = 4; export default () => ({ move: () => (left-- ? 0 : 9), observe() {} });",
  );
  const path = scratch("saved.jsonl");
  const args = ["cycle", quitter, "--against", "rock", quitter, "--rounds", 10, "--matches", 2];
  const report = arena(...args);
  const rounds = (won, lost, tied) => ({ rounds: { won, lost, tied } });
  expect(report.crossTable.cells).toMatchObject([
    [rounds(6, 6, 8), rounds(14, 2, 4)],
    [rounds(0, 12, 8), rounds(0, 12, 8)],
  ]);
  expect(report.standings).toMatchObject([rounds(20, 8, 12), rounds(0, 24, 16)]);
  arena(...args, "--save", path);
  expect(JSON.parse(rps(["standings", path, "--json"]).stdout)).toEqual(report);
});

test("--csv keeps names as text and figures as numbers, and replaces its own file", () => {
  const path = scratch("standings.csv");
  arena("rock", "copy", "--csv", path);
  arena('@a,"b"=rock', "+1=beat-last", "--csv", path);
  expect(readFileSync(path, "utf8").split("\r\n")).toEqual([
    expect.stringMatching(/^\ufeffRank,Name,Bot,Points,Return,.*,Rounds tied,.*,Contest$/),
    "1,'+1,beat-last,1,20,,,0,,20,1,0,0,0,20,0,0,,,,,,,,,finished",
    `2,"'@a,""b""",rock,0,-20,,,20,'+1,-40,0,0,1,0,0,20,0,,,,,,,,,finished`,
    "",
  ]);
});

test("a forfeit is marked among the scores, though the score is positive", () => {
  const quitter = scratch(
    "quitter.js",
    "let left = 9; export default () => ({ move: () => (left-- ? 1 : 9), observe() {} });",
  );
  const { stdout } = rps(["arena", quitter, "--against", "rock", "--rounds", 10, "--matches", 1]);
  expect(stdout).toMatch(/0-0-1.*rock +8.0†\n† One side forfeited/s);
});

test("--against ranks the first bots, which do not meet", () => {
  const { standings, crossTable } = arena("rock", "cycle", "--against", "beat-last", "rock");
  expect(standings.map(({ bot }) => bot)).toEqual(["cycle", "rock"]);
  expect(crossTable.opponents).toEqual(["beat-last", "rock"]);
});

test("--against gives every ranked bot the same luck, and each row its distance from the leader", () => {
  const args = [
    "markov",
    "v2=markov",
    "random",
    "--against",
    "random",
    "frequency",
    "--matches",
    5,
  ];
  const [leader, twin, last] = arena(...args, "--rounds", 300, "--rank", "return").standings;
  expect([leader.difference, twin.difference]).toEqual([null, { return: 0, interval: [0, 0] }]);
  expect([twin.rank, twin.name, twin.bot, last.rank]).toEqual([1, "v2", "markov", 3]);
  expect(last.difference.return).toBeCloseTo(last.return - leader.return);
  expect(rps(["arena", ...args]).stdout).toMatch(
    /From the leader.*Score against +random +frequency/s,
  );
});

test("--draw and --rank points", () => {
  const points = (...more) =>
    arena("rock", "cycle", paper(), "--rounds", 10, "--rank", "points", ...more).standings.map(
      (row) => row.points,
    );
  expect([points(), points("--draw", 10), points("--draw", 11)]).toEqual([
    [2, 0.5, 0.5],
    [1.5, 1, 0.5],
    [1, 1, 1],
  ]);
});

test.runIf(process.platform !== "win32")(
  "a folder stands for its bots, each with a short name of its own",
  () => {
    const source =
      "export const other = () => ({ move: () => 2, observe() {} }); export default other;";
    const folder = folderOf({
      "a/bot.js": source,
      "a/loop": "#!/bin/sh\nwhile read l; do echo P; done",
      "b/bot.js": source,
    });
    chmodSync(join(folder, "a/loop"), 0o755);
    const bots = [
      join(folder, "a"),
      join(folder, "b"),
      join(folder, "b/bot.js:other"),
      "rock",
      "rock",
    ];
    const { standings, forfeits } = arena(...bots, "--against", "rock", "--unconfined");
    expect(forfeits).toEqual([]);
    expect(standings.map(({ name }) => name)).toEqual([
      "loop",
      "rock",
      "rock (2)",
      "a/bot",
      "b/bot",
      "other",
    ]);
  },
);

test.runIf(process.platform === "linux")(
  "where nothing can confine, a named bot plays with a notice, and a class is refused",
  () => {
    const source = "export default () => { throw process.env.TOKEN + '!'; };";
    const cwd = folderOf({ "amy.js": source, "bob.js": source });
    const env = { PATH: cwd, TOKEN: "hunter2" };
    const run = (...args) => rps(["arena", ...args, "--matches", 1], "", { cwd, env });
    expect(run("amy.js", "rock")).toMatchObject({
      stdout: expect.stringContaining("undefined!"),
      stderr: expect.stringMatching(/^rps: programs are not confined.*\n$/),
    });
    expect(run(".")).toMatchObject({ status: 2, stderr: expect.stringContaining("--unconfined") });
    expect(run(".", "--unconfined")).toMatchObject({ status: 0, stderr: "" });
  },
);

test("--scratch gives each bot a new folder for each match, and removes it", () => {
  const log = scratch("log", "");
  const source = `const fs = require("node:fs");
    fs.writeFileSync("state", "", { flag: "wx" });
    fs.appendFileSync(${JSON.stringify(log)}, process.cwd() + "\\n");
    process.stdin.on("data", () => console.log("R"));`;
  const cwd = folderOf({ "bot.cjs": source });
  const bot = exec(process.execPath, "bot.cjs");
  const { stdout } = rps(
    ["arena", bot, bot, "--scratch", "--matches", 2, "--rounds", 3, "--json"],
    "",
    { cwd },
  );
  expect(JSON.parse(stdout).forfeits).toEqual([]);
  const folders = readFileSync(log, "utf8").trim().split("\n");
  expect([new Set(folders).size, folders.filter(existsSync)]).toEqual([4, []]);
});

test("a hosted bot's draws come from all of the seed, and not from the one it is sent", () => {
  const bot = scratch(
    "a.js",
    "export default (random) => { throw random.nextInt(1e9) + ' ' + process.env.RPS_KEY; };",
  );
  const [draw, key] = arena(bot, "rock", "--seed", 2 ** 53 - 1).forfeits[0].error.split(" ");
  expect(Number(draw)).toBe(keyedRandom(key).nextInt(1e9));
  expect(arena(bot, "rock", "--seed", 2 ** 32 - 1).forfeits[0].stderr).not.toContain(key);
  const seeds = [1, 2].map(() => JSON.parse(rps(["arena", "rock", "copy", "--json"]).stdout).seed);
  expect(Math.max(...seeds)).toBeGreaterThan(2 ** 32);
});

test("on Windows, backslashes survive and a batch file is refused", () => {
  expect(parseCommand(String.raw`node C:\bots\a.js "D:\my bots\b" 'E:\c'`, "win32").args).toEqual([
    String.raw`C:\bots\a.js`,
    String.raw`D:\my bots\b`,
    String.raw`E:\c`,
  ]);
  expect(() => executable("bot.CMD", [], "win32")).toThrow("exec:cmd /c bot.CMD");
});

test("no bots means the built-ins, and a lone bot plays them", () => {
  expect(
    arena()
      .standings.map(({ bot }) => bot)
      .sort(),
  ).toEqual(NAMES.toSorted());
  expect(arena("rock").crossTable.opponents).toEqual(NAMES);
  expect(rps(["bots"]).stdout.match(/^\S+/gm)).toEqual(NAMES);
});

test("a seed gives the same JSON for any --jobs, and an unseeded run reports its own", () => {
  const bots = ["random", "markov", "copy", exec(process.execPath, RPS, "bot", "random")];
  const options = ["--json", "--matches", 3, "--rounds", 200];
  const run = (...more) => rps(["arena", ...bots, ...options, ...more]).stdout;
  const first = run("--jobs", 1);
  const { seed } = JSON.parse(first);
  expect(run("--jobs", 3, "--seed", seed)).toBe(first);
  expect(JSON.parse(run()).standings).not.toEqual(JSON.parse(first).standings);
});

test("`rps bot` through exec: plays as the built-in does", () => {
  const score = (bot) => arena(bot, "--against", "random", "--rounds", 300).standings[0].return;
  expect(score(exec(process.execPath, RPS, "bot", "markov"))).toBe(score("markov"));
});

test("`rps bot` takes each line as the truth, and ignores further words", () => {
  const input = lines("start 0 1 extra", "", "s p more\r", "R R");
  expect(rps(["bot", "cycle"], input).stdout).toBe("R\nR\nP\n");
  expect(rps(["bot", "cycle"], "R P\n")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("start ROUNDS SEED"),
  });
});

test("a bot is sent the protocol to the letter, with seeds of its own", () => {
  const log = scratch("log");
  const spy = scratch(
    "spy.cjs",
    `let heard = "";
     process.stdin.on("data", (line) => { heard += line; console.log(" paper\\r\\n"); });
     process.stdin.on("end", () => require("fs").appendFileSync(process.argv[2], heard));`,
  );
  const bot = exec(process.execPath, spy, log);
  arena(bot, "--against", "rock", "--rounds", 3, "--matches", 4, "--jobs", 1);
  const heard = readFileSync(log, "utf8");
  expect(heard).toMatch(/^(start 3 \d+\nP R\nP R\n){4}$/);
  expect(new Set(heard.match(/start .*/g)).size).toBe(4);
});

test("a file bot's printing and globals go nowhere", () => {
  const bot = scratch(
    "noisy.js",
    `const { writeSync } = require("node:fs");
     module.exports = () => {
       if (globalThis.played) throw new Error("not a fresh process");
       globalThis.played = true;
       return { move: () => (console.log("S"), writeSync(1, "S\\n"), 1), observe() {} };
     };`,
  );
  expect(arena(bot, "--against", "rock", "--matches", 2).standings[0].return).toBe(20);
});

test("the TypeScript example is the one in the docs, and beats beat-last from any folder", () => {
  const source = readFileSync("examples/second-guess.ts", "utf8");
  expect(readFileSync("docs/arena.md", "utf8")).toContain(source);
  const { standings } = arena(scratch("my bot.ts", source), "--against", "beat-last");
  expect(standings[0].return).toBeGreaterThanOrEqual(18);
});

test("names and messages stay text in the page and the terminal", () => {
  const bot = scratch("a&b.js", 'throw new Error("<script>\\x1b[2J")');
  const page = scratch("page.html");
  const { stdout } = rps(["arena", bot, "rock", "--matches", 1, "--html", page]);
  expect(stdout).toMatch(/forfeited 1 match, in round 1 against rock.*<script>\\u001b\[2J/s);
  expect(readFileSync(page, "utf8")).toContain("\\u003cscript>");
});

test.runIf(existsSync("/dev/full"))("a full disk costs the page, and not the standings", () => {
  expect(rps(["arena", "rock", "copy", "--html", "/dev/full"])).toEqual({
    status: 1,
    stdout: expect.stringContaining("Exploitability"),
    stderr: "rps: cannot write '/dev/full': no space left on device\n",
  });
});

test.each([
  ["arena rock rok", /unknown bot 'rok'\. Bots: .*random, .*exec:COMMAND/],
  ["arena rock constructor", /unknown bot 'constructor'/],
  ["arena rock absent.ts", /no bot file 'absent.ts'/],
  ["arena rock kaggle:absent.py", /no bot file 'absent.py'/],
  ["arena rock kaggle:README.md --python absent", /no Python 3 was found at 'absent'/],
  ["arena rock exec:absent", /no program 'absent'/],
  ["arena rock exec:'open", /exec:'open: .*quote/],
  ["arena --rounds 10000001", /--rounds.*from 1 to 10000000\./],
  ["arena --matches 0", /--matches.*from 1 to 1000000\./],
  ["arena --timeout 0", /--timeout.*seconds above 0/],
  ["arena --html absent/page.html", /cannot write 'absent\/page.html': no such file/],
  ["arena rock README.md", /'README.md'. It is not executable/],
  ["arena rock docs", /no bots in the folder 'docs'/],
  [
    "arena rock src/arena/hosts/python/stand_ins/kaggle_environments/__init__.py",
    /use one of: kaggle:src.*"exec:python3 src/,
  ],
  ["arena rock kaggle:examples/second_guess.py:agnet", /no function 'agnet'/],
  ["arena --replay rock", /--replay needs --save/],
  ["arena --save absent/a --replay rok", /no entry is called 'rok'/],
  ["arena --shard 1/2", /--shard needs --seed/],
  ["arena --shard 3/2", /Use K\/N/],
  ["arena --rank luck", /aggregate, return, points/],
  ["arena --html examples/second-guess.ts rock", /is not an HTML page, so it will not be replaced/],
  ["arena --csv README.md rock", /is not a CSV file of standings, so it will not be replaced/],
  ["arena --csv out --save ./out", /need a file each/],
  ["arena --save README.md", /'README.md' is not a file from rps arena --save/],
  ["standings test/samples/format-1.jsonl", /is not a file from rps arena --save/],
  ["five --opponent rok", /unknown bot 'rok'/],
  ["bot rok", /unknown bot 'rok'/],
])("rps %s is refused", (args, message) => {
  expect(rps(args.split(" "))).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test.each(["classic", "five", "sudden-death"])("%s can be played against any bot", (game) => {
  expect(rps([game, "--opponent", "rock"], "s\n").stdout).toContain("The computer played rock.");
  expect(rps([game, "--opponent", paper()], "s\n").stdout).toContain("The computer played paper.");
});

test("an opponent that fails ends the game with its reason", () => {
  const bot = scratch("bad.js", "export default () => ({ move: () => 3, observe() {} });");
  const stderr = `rps: ${bot} forfeited: it answered "3", which is not a move.\n`;
  expect(rps(["--opponent", bot], "r\n")).toEqual({ status: 1, stdout: "", stderr });
});
