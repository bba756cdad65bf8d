import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { lines, rps, scratch, start } from "./rps.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const all = (label, stdout) => stdout.match(new RegExp(`(?<=${label}: ).*`, "g")) ?? [];

test.each([
  ["classic", "x r y p n", 2],
  ["five", "r x p s r p n", 5],
  ["sudden-death", "7 1 2", 2],
])("%s seals each move before the prompt and opens it after", (game, answers, rounds) => {
  const input = lines(...answers.split(" "));
  const { stdout } = rps([game, "--seal", "--seed", 1], input);
  const round =
    /Sealed: (\w{64})\n(?:Type|Enter).*?Opened: ((\w+):[0-9a-f]{32})\nYou played \w+\. The computer played \3/gs;
  const seals = [...stdout.matchAll(round)];
  expect([seals.length, all("Sealed", stdout).length]).toEqual([rounds, rounds]);
  for (const [, sealed, opened] of seals) expect(sha256(opened)).toBe(sealed);
  expect(stdout.replace(/(Sealed|Opened): .*\n/g, "")).toBe(rps([game, "--seed", 1], input).stdout);
});

test("nonces are fresh even under a seed", () => {
  const opened = () => all("Opened", rps(["--seal", "--seed", 1], "r\ny\nr\n").stdout);
  expect(new Set([...opened(), ...opened()]).size).toBe(4);
});

test("a move that was never played is never opened", () => {
  expect(rps(["five", "--seal"]).stdout).toMatch(
    /^Sealed: \w{64}\nEnter .*\nGame stopped early\.\n$/,
  );
});

test.each([
  ["50\n37\n", /guesses\.\nOpened: 37:\w{32}\n$/],
  ["50\n", /: \nOpened: 37:\w{32}\nGame stopped early\.\n$/],
])("guess with the answers %j opens its one seal at the end", (input, ending) => {
  const { stdout } = rps(["guess", "--seal", "--seed", 43], input);
  expect(stdout).toMatch(ending);
  expect(all("Opened", stdout).map(sha256)).toEqual(all("Sealed", stdout));
});

test.runIf(process.platform !== "win32")("Ctrl-C opens a sealed number", async () => {
  const { child, printed, ended } = start(["guess", "--seal", "--seed", 43]);
  await printed("Guess a number");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({
    status: "SIGINT",
    stdout: expect.stringMatching(/\nOpened: 37:/),
  });
});

test("the coach speaks after each round and at the end, and changes nothing else", () => {
  const args = ["--opponent", "adaptive", "--seed", 1];
  const { stdout } = rps([...args, "--coach"], "r\ny\n".repeat(20));
  expect(all("The coach expected", stdout)).toHaveLength(20);
  expect(stdout).toMatch(/\.\nThe coach expected: rock 33%, paper 33%, scissors 33%\.\nDo you/);
  expect(all("The coach expected", stdout).at(-1)).toMatch(/^rock (9\d|100)%/);
  const [game, habits] = stdout.split("Your habits now, after 20 rounds:\n");
  expect(habits).toContain(
    "- You played rock 100% of the time (20 of 20, in rounds 1 to 20; chance is 33%).",
  );
  expect(game.replace(/The coach .*\n/g, "")).toBe(rps(args, "r\ny\n".repeat(20)).stdout);
});

test("the coach has the last word in a short game", () => {
  const { stdout } = rps(["sudden-death", "--coach", "--opponent", "rock"], "2\n");
  expect(stdout).toMatch(/You won!\nThe coach expected: .*\nToo few rounds to tell .*\n$/);
});

test("a loop is named in play and in the review, and the round numbers are explained", () => {
  const path = scratch("games.jsonl");
  const input = [..."rpsspr".repeat(10)].map((move) => `${move}\ny\n`).join("");
  const play = rps(["--opponent", "adaptive", "--coach", "--seed", 1, "--save", path], input);
  for (const { stdout } of [play, rps(["review", path])]) {
    expect(stdout).toContain(
      "You went round a loop: rock, paper, scissors, scissors, paper, rock.",
    );
    expect(stdout).toContain("numbers your rounds straight through, over all the games");
  }
});

test("reactions carry over from one game to the next, in play and in the review", () => {
  const path = scratch("games.jsonl");
  const cycling = lines(..."rpsrpysrpsrypsrpsy".repeat(2));
  const { stdout } = rps(["five", "--coach", "--seed", 1, "--save", path], cycling);
  const finding = /- You cycled forwards .* \(29 of 29,.*/;
  expect(rps(["review", path]).stdout).toContain(stdout.match(finding)[0]);
});
