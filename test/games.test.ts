import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import manifest from "../package.json";
import { lines, rps, scratch, start } from "./rps.ts";

const MOVE_PROMPT = "Type R(ock), P(aper) or S(cissors): ";
const posix = process.platform !== "win32";

test.each([
  ["classic", 176],
  ["five", 157],
  ["sudden-death", 1],
  ["guess", 43],
])("the %s sample, with all answers piped at once", (game, seed) => {
  const sample = readFileSync(`test/samples/${game}.txt`, "utf8");
  const typed = /(?<=^(?:Type|Invalid|Enter|Guess|Do you) .*(?::|N\)) )\S+\n/gm;
  const result = rps([game, "--seed", seed], sample.match(typed).join(""));
  expect(result).toEqual({ status: 0, stdout: sample.replace(typed, ""), stderr: "" });
});

test("a game against a built-in loads nothing that only the marker and the arena need", () => {
  const probe = scratch(
    "probe.cjs",
    `process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));`,
  );
  const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(probe)}` };
  const loaded = JSON.parse(rps([], lines("r", "n"), { env }).stderr);
  const code = loaded.map((file) => readFileSync(file, "utf8")).join("");
  expect(code).toContain("Type R(ock)");
  // Words of the zip reader, the Java tools and the text decoder.
  expect(code.match(/central directory|javac|utf-16be/i)).toBeNull();
});

describe("what people type", () => {
  const played = (stdout) => [...stdout.matchAll(/You played (\w+)/g)].map((match) => match[1]);

  test("moves", () => {
    const moves = ["\uFEFFr", " P ", "s\r", "Rock", "PAPER", "scissors", "scissor", "\u3000Ｒ"];
    expect(played(rps([], moves.join("\ny\n")).stdout).join(" ")).toBe(
      "rock paper scissors rock paper scissors scissors rock",
    );
  });

  test.each(Object.entries({ 1: "rock", "２": "paper", 3: "scissors", p: "paper" }))(
    "%s in sudden death",
    (answer, move) => expect(played(rps(["sudden-death"], answer).stdout)).toEqual([move]),
  );

  test("what is not a move", () => {
    const { stdout } = rps([], lines("", "rubbish", "rp", "constructor", "1", "®"));
    expect(stdout.match(/Invalid answer/g)).toHaveLength(6);
  });

  test.each(Object.entries({ y: 2, " YES\r": 2, ｙ: 2, No: 1, yeah: 1, "": 1 }))(
    "%j at the replay prompt makes %i rounds",
    (answer, rounds) =>
      expect(played(rps([], lines("r", answer, "r")).stdout)).toHaveLength(rounds),
  );

  test.each(["37", "037", "+37", " ３７\r\n"])("the guess %j", (answer) => {
    expect(rps(["guess", "--seed", 43], answer).stdout).toMatch(/You took 1 guess\.\n$/);
  });

  test("what is not a guess", () => {
    const answers = ["", "0", "101", "2.5", "50abc", "1e1", "0x10", "5²", "-5", "37"];
    const { stdout } = rps(["guess", "--seed", 43], lines(...answers));
    expect(stdout.match(/That is not a whole number from 1 to 100\./g)).toHaveLength(9);
    expect(stdout).toContain("You took 1 guess.");
  });

  test("a negative range", () => {
    expect(rps(["guess", "--min", -5, "--max", -5], "-5").stdout).toBe(
      "Guess a number from -5 to -5: Correct! The number was -5. You took 1 guess.\n",
    );
  });
});

describe("how a game ends", () => {
  test("at once, though input is still open", async () => {
    const { child, ended } = start([]);
    child.stdin.write(lines("r", "n"));
    expect((await ended).status).toBe(0);
  });

  test.each([
    ["classic", "r\n"],
    ["five", "r\n".repeat(5)],
  ])("end of input at a yes/no prompt of %s", (game, input) => {
    const no = rps([game, "--seed", 1], `${input}n\n`);
    const stdout = no.stdout.replace("(Y/N) ", "(Y/N) \n");
    expect(rps([game, "--seed", 1], input)).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("empty input in classic", () => {
    const totals = "You won 0 rounds. The computer won 0 rounds.\nThe game ended in a tie.\n";
    expect(rps([])).toEqual({ status: 0, stdout: `${MOVE_PROMPT}\n${totals}`, stderr: "" });
  });

  test.each(["five", "sudden-death", "guess"])("empty input in %s", (game) => {
    const stdout = expect.stringMatching(/^.*: \nGame stopped early\.\n$/);
    expect(rps([game])).toEqual({ status: 1, stdout, stderr: "" });
  });

  test.runIf(posix)("Ctrl-C", async () => {
    const { child, printed, ended } = start([]);
    await printed(MOVE_PROMPT);
    child.kill("SIGINT");
    expect(await ended).toEqual({ status: "SIGINT", stdout: MOVE_PROMPT, stderr: "" });
  });

  test("output closed", async () => {
    const { child, printed, ended } = start([]);
    await printed(MOVE_PROMPT);
    child.stdout.destroy();
    child.stdin.write("r\ny\n".repeat(1000));
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
  });

  test.each([
    [4096, 0],
    [4097, 1],
    [50_000_000, 1],
  ])("a line of %i characters is %i invalid answers", (length, invalid) => {
    const env = { ...process.env, NODE_OPTIONS: "--max-old-space-size=24" };
    const { stdout } = rps([], lines("r".padEnd(length), "r"), { env });
    expect(stdout.split("Invalid answer")).toHaveLength(invalid + 1);
    expect(stdout).toContain("You played rock.");
  });

  test.each([
    ["gues", /'gues'\. Did you mean guess\? Commands: classic, five/],
    ["help gues", /'gues'\. Did you mean guess\?/],
    ["five --sed 1", /'--sed'.* Options: --seed <n>/],
    ["five --min 1", /'--min'.* Options: --seed <n>/],
    ["--seed 1.5", /--seed.*'1\.5'.* from 0 to 4294967295/],
    ["--seed", /--seed <n>' argument missing/],
    ["--save --seal", /--save <file>' argument missing, before '--seal'/],
    ["arena --html --json", /--html <file>' argument missing, before '--json'/],
    ["--seed 7 gues", /'gues'\. Did you mean guess\?/],
    ["five extra", /unexpected argument 'extra'/],
    ["guess --max 1000000001", /--max.* from -1000000000 to 1000000000/],
    ["guess --min 5 --max 4", /min \(5\) must not be above max \(4\)/],
    ["a\nb\u001b[2J", /'a\\u000ab\\u001b\[2j'/],
  ])("rps %j is refused in one line", (args, message) => {
    const { status, stdout, stderr } = rps(args.split(" "));
    expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
    expect(stderr).toMatch(message);
  });
});

test("a seed repeats a game, and unseeded games differ", () => {
  const game = (...args) => rps(args, "r\ny\n".repeat(40)).stdout;
  expect(game("--seed", 5)).toBe(game("classic", "--seed", 5));
  expect(new Set([game("--seed", 5), game("--seed", 6), game(), game()]).size).toBe(4);
});

test.each([
  ["--seed 7 five", "five --seed 7"],
  ["--seal --seed=7 --opponent copy five", "five --seed 7 --opponent copy"],
  ["--min -5 --max -5 guess", "guess --min -5 --max -5"],
])("rps %s is rps %s", (early, late) => {
  const run = (args) => rps(args.split(" "), "r\n-5\n").stdout.replace(/(Sealed|Opened).*\n/g, "");
  expect(run(early)).toBe(run(late));
  expect(run(early)).toMatch(/You played|Correct/);
});

test.each([
  [{ CI: "true" }, false],
  [{ FORCE_COLOR: "0" }, false],
  [{ FORCE_COLOR: "1" }, true],
])("with %j, a pipe gets colour: %s", (env, coloured) => {
  expect(rps([], "r\nn\n", { env }).stdout.includes("\u001b")).toBe(coloured);
});

test("--version, and help with an example for each command", () => {
  expect(rps(["--version"]).stdout).toBe(`${manifest.version}\n`);
  const commands = rps(["--help"]).stdout.match(/(?<=Commands:\n.*?^ {2})(?!rps)[a-z-]+/gms);
  expect(commands).toContain("sudden-death");
  for (const name of commands)
    expect(rps([name, "--help"]).stdout).toContain(`Example:\n  rps ${name}`);
});
