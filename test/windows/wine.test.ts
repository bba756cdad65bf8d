// The built command on Windows' own Node and Python, under Wine. Needs `wine` and `micromamba`.

import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, cpSync, existsSync, openSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { folderOf, RPS, scratch } from "../rps.ts";

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "rps");
/** Python's own path must survive a letter outside ASCII. */
const TOOLS = join(CACHE, "windows-Zoë");
const env = {
  ...process.env,
  LC_ALL: "C.UTF-8",
  WINEDEBUG: "-all",
  WINEPATH: `Z:${TOOLS}`,
  WINEPREFIX: join(CACHE, "wine"),
};

beforeAll(() => {
  const create = ["create", "-y", "-q", "--platform", "win-64", "-p", TOOLS, "-c", "conda-forge"];
  if (!existsSync(TOOLS)) execFileSync("micromamba", [...create, "nodejs=22", "python=3.12"]);
  execFileSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" });
}, 600_000);

function rps(args, input = "", cwd = undefined, build = RPS) {
  // Node cannot use a POSIX pipe that Wine hands it, so its streams are files.
  const paths = [input, "", ""].map((text) => scratch("stream", text));
  const stdio = paths.map((path) => openSync(path, "r+"));
  const command = [join(TOOLS, "node.exe"), `Z:${build}`, ...args];
  const { status } = spawnSync("wine", command, { cwd, env, stdio, timeout: 110_000 });
  for (const descriptor of stdio) closeSync(descriptor);
  const [, stdout, stderr] = paths.map((path) => readFileSync(path, "utf8"));
  return { status, stdout, stderr };
}

function report(args, files) {
  const { status, stdout, stderr } = rps([...args, "--json"], "", folderOf(files));
  expect({ status, stderr }, stdout).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

test("a game is played", () => {
  const stdout = expect.stringMatching(/The computer played rock\.\nYou won!\n$/);
  const game = rps(["sudden-death", "--opponent", "rock"], "2\r\n");
  expect(game).toEqual({ status: 0, stdout, stderr: "" });
});

const PYTHON = `import random
secret, guess, count = random.randint(1, 100), 0, 0
while guess != secret:
    answer = input("Guess a number from 1 to 100: ").strip()
    if not answer.isdecimal() or not 1 <= int(answer) <= 100:
        print("That is not a whole number from 1 to 100.")
        continue
    guess, count = int(answer), count + 1
    if guess != secret:
        print("Too high. Go lower." if guess > secret else "Too low. Go higher.")
print(f"Correct! The number was {secret}. You took {count} guess{'es' * (count > 1)}.")
`;

const JAVASCRIPT = `const secret = 1 + Math.floor(Math.random() * 100);
const terminal = require("node:readline").createInterface(process.stdin, process.stdout);
function ask(count) {
  terminal.question("Guess a number from 1 to 100: ", (answer) => {
    const guess = /^\\d+$/.test(answer.trim()) ? Number(answer) : 0;
    if (guess < 1 || guess > 100) {
      console.log("That is not a whole number from 1 to 100.");
      return ask(count);
    }
    if (guess !== secret) {
      console.log(guess > secret ? "Too high. Go lower." : "Too low. Go higher.");
      return ask(count + 1);
    }
    console.log(\`Correct! The number was \${secret}. You took \${count} guess\${count > 1 ? "es" : ""}.\`);
    terminal.close();
  });
}
ask(1);
`;

test.each([
  ["py", PYTHON],
  ["js", JAVASCRIPT],
])(
  "a .%s program is marked, by a pattern and a wording file as PowerShell leaves them",
  (ending, text) => {
    const wording = `\uFEFF${rps(["wording", "guess"]).stdout.replaceAll("\n", "\r\n")}`;
    const files = { [`class/Zoë.${ending}`]: text, "wording.txt": Buffer.from(wording, "utf16le") };
    const only = ["--only", "runs,wording,input,results"];
    const { programs } = report(
      ["check", "guess", `class\\*.${ending}`, "--wording", "wording.txt", ...only],
      files,
    );
    const checks = Array(4).fill({ status: "pass" });
    expect(programs).toMatchObject([{ program: `class\\Zoë.${ending}`, checks }]);
  },
);

// Wine gives a program on a terminal no standard streams, so this one opens the console itself.
const CONSOLE = `import ctypes
kernel, count = ctypes.windll.kernel32, ctypes.byref(ctypes.c_ulong())
keyboard, screen = [kernel.CreateFileW(name, 3 << 30, 3, None, 3, 0, None) for name in ("CONIN$", "CONOUT$")]
def print(text, end="\\n"):
    kernel.WriteConsoleW(screen, text + end, len(text + end), count, None)
def input(prompt):
    print(prompt, "")
    line = ctypes.create_unicode_buffer(200)
    kernel.ReadConsoleW(keyboard, line, 200, count, None)
    return line.value.strip()
`;

test("a command is marked on a terminal", () => {
  const cwd = folderOf({ "game.py": CONSOLE + readFileSync("bench/students/classic.py", "utf8") });
  for (const path of ["dist", "package.json", "package-lock.json"]) {
    cpSync(path, join(cwd, path), { recursive: true });
  }
  execFileSync("npm", ["ci", "--omit=dev", "--ignore-scripts", "--os=win32", "--cpu=x64"], { cwd });
  const args = ["check", "classic", "exec:python game.py", "--only", "results"];
  const stdout = expect.stringContaining("1 of 1");
  const marking = rps(args, "", cwd, join(cwd, "dist/command/rps.cjs"));
  expect(marking).toEqual({ status: 0, stdout, stderr: "" });
});

test("a Python bot and a JavaScript bot play a match", () => {
  const files = {
    "paper.py": "def agent(observation, configuration):\n    return 1",
    "rock.js": "export default () => ({ move: () => 0, observe() {} });",
  };
  expect(report(["arena", "paper.py", "rock.js", "--matches", "1"], files)).toMatchObject({
    forfeits: [],
    standings: [
      { name: "paper", return: 1000 },
      { name: "rock", return: -1000 },
    ],
  });
});
