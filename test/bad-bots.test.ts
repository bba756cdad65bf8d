import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { arena, eventually, exec, isAlive, RPS, rps, scratch, start } from "./rps.ts";

/** Plays paper, until it misbehaves in round 3. */
const failing = (deed) =>
  scratch(
    "bad.js",
    `let round = 0;
     export default (random) => ({ move() { if (++round === 3) { ${deed} } return 1; }, observe() {} });`,
  );

const LATE = "did not answer within 0.5 s";

test.each([
  ["throws", "throw new Error('oops')", "exited with code 1", "Error: oops"],
  ["exits", "console.error('bye'); process.exit(0)", "exited with code 0", "bye"],
  [
    "throws later",
    "return new Promise(() => setTimeout(() => null.x))",
    "exited with code 1",
    "TypeError",
  ],
  ["draws with no bound", "random.nextInt()", "exited with code 1", "random.nextInt(3)"],
  ["draws below 0", "random.nextInt(0)", "exited with code 1", "from 1 up, not 0"],
  ["loops", "for (;;);", LATE, ""],
  ["sleeps", "return new Promise(() => {})", LATE, ""],
  ["prints for ever", "for (;;) console.log('spam')", LATE, "spam"],
  ["answers nothing", "return", 'answered "undefined", which is not a move', ""],
  ["answers text", "return 'R'", `answered "'R'", which is not a move`, ""],
])("a file bot that %s loses the remaining rounds", (_, deed, reason, log) => {
  const bot = failing(deed);
  const { standings, forfeits } = arena("rock", bot, "--timeout", reason === LATE ? 0.5 : 60);
  expect(standings).toMatchObject([
    { bot: "rock", return: 16, forfeits: 0 },
    { bot, return: -16, forfeits: 1 },
  ]);
  const stderr = expect.stringContaining(log);
  expect(forfeits).toMatchObject([{ bot, opponent: "rock", match: 1, round: 3, reason, stderr }]);
});

test.each([
  ["moves", '"R\\n"', /flooded/],
  ["one endless line", '"R"', /not a move/],
])("a program that floods its output with %s forfeits", (_, text, reason) => {
  const flood = `(function again() { process.stdout.write(${text}.repeat(9999), again); })()`;
  const { forfeits } = arena(exec(process.execPath, "-e", flood), "rock");
  expect(forfeits).toMatchObject([{ reason: expect.stringMatching(reason) }]);
});

test.runIf(process.platform !== "win32")(
  "with no trace, a bot's last words tell causes apart",
  () => {
    const bot = exec(
      "sh",
      "-c",
      'read a; echo R; read a b; echo "no reply to $b in $$" >&2; exit 1',
    );
    const paper = exec("sh", "-c", "while read line; do echo P; done");
    const { stdout } = rps(["arena", bot, "--against", "rock", paper, "--matches", 2]);
    expect(stdout.match(/forfeited \d+ matches|no reply to [RP]/g)).toEqual([
      "forfeited 2 matches",
      "no reply to R",
      "forfeited 2 matches",
      "no reply to P",
    ]);
  },
);

test("two bots that fail in the same round both lose", () => {
  const { standings } = arena(failing("process.exit()"), failing("for (;;);"), "--timeout", 0.5);
  expect(standings).toMatchObject(Array(2).fill({ return: -18, forfeits: 1 }));
});

test("a forfeit loses the match, whatever the score", () => {
  const { standings } = arena(failing("process.exit()"), "rock", "--rounds", 3);
  expect(standings).toMatchObject([
    { return: 1, lost: 1 },
    { bot: "rock", won: 1 },
  ]);
});

test.runIf(process.platform === "linux")("too few file descriptors count against nobody", () => {
  const bot = exec("sh", "-c", "while read line; do echo P; done");
  const args = [
    process.execPath,
    RPS,
    "arena",
    bot,
    bot,
    "rock",
    "copy",
    "--jobs",
    24,
    "--rounds",
    20,
    "--json",
  ];
  const { status, stdout, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -n 64; exec "$@"', "sh", ...args],
    { encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([0, ""]);
  expect(JSON.parse(stdout)).toMatchObject({ finished: true, forfeits: [] });
});

describe.runIf(process.platform !== "win32")("no process outlives the run", () => {
  function parent(script, child = "sleep 60") {
    const pids = scratch("pids", "");
    const bot = exec("sh", "-c", `${child} & echo $$,$! > ${pids}; ${script}`);
    const alive = () =>
      readFileSync(pids, "utf8")
        .match(/(\d+),(\d+)/)
        .slice(1)
        .filter(isAlive);
    return { bot, alive };
  }

  test.each([
    ["a fair match", "while read line; do echo R; done; wait", 60, 0],
    ["a time-out", "echo R; wait", 0.5, 1],
    ["an exit", "exit", 60, 1],
  ])("after %s", async (_, script, timeout, forfeits) => {
    const { bot, alive } = parent(script);
    expect(arena(bot, "rock", "--timeout", timeout).forfeits).toHaveLength(forfeits);
    await eventually(() => expect(alive()).toEqual([]));
  });

  test.runIf(process.platform === "linux")("even one that left its group", async () => {
    const { bot, alive } = parent("echo R; wait", "setsid sleep 60");
    expect(arena(bot, "rock", "--timeout", 0.5).forfeits).toHaveLength(1);
    await eventually(() => expect(alive()).toEqual([]));
  });

  test.each(["SIGINT", "SIGTERM"])("after %s, of which it dies", async (signal) => {
    const { bot, alive } = parent("wait");
    const { child, ended } = start(["arena", bot, "rock", "--matches", 1]);
    await eventually(() => expect(alive()).toHaveLength(2));
    child.kill(signal);
    expect((await ended).status).toBe(signal);
    await eventually(() => expect(alive()).toEqual([]));
  });
});
