import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOTS } from "../src/bots/index.ts";
import { arena, exec, lines, RPS, rps, scratch } from "./rps.ts";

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
  expect(report.standings).toEqual([
    { bot, ...figures(5.5, 0) },
    { bot: "Cycle", ...figures(-0.5, 1) },
    { bot: "rock", ...figures(-5, 10) },
  ]);
  expect(report.crossTable.cells[0].map((cell) => cell?.return)).toEqual([undefined, 1, 10]);
});

test("--against ranks the first bots, which do not meet", () => {
  const { standings, crossTable } = arena("rock", "cycle", "--against", "beat-last", "rock");
  expect(standings.map(({ bot }) => bot)).toEqual(["cycle", "rock"]);
  expect(crossTable.opponents).toEqual(["beat-last", "rock"]);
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
  const run = (...more) => rps(["arena", ...bots, "--json", "--matches", 3, ...more]).stdout;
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
  arena(bot, bot, "--against", "rock", "--rounds", 3, "--matches", 2, "--jobs", 1);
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
  expect(readFileSync(page, "utf8")).toMatch(/a&#38;b\.js.*&#60;script&#62;/s);
  expect(readFileSync(page, "utf8")).not.toMatch(/<script|https?:/);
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
