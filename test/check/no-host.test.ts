// Programs as their students would run them, on a terminal.

import { describe, expect, test } from "vitest";
import { ending } from "../../src/check/running/ending.ts";
import { play, playOnce, runnerOf } from "./runners.ts";

const withoutHost = async (files) => (await runnerOf(files)).withoutHost();

/** Each asks, prints "Error: bad" and ends with a failing code, but crashes on "crash". */
const PROGRAMS = {
  "game.py": `
word = input("Do? ")
print("Error: bad")
exit(1 / 0 if word == "crash" else 1)`,
  "game.js": `
require("readline").createInterface(process.stdin, process.stdout).question("Do? ", (word) => {
  console.log("Error: bad");
  process.exit(word === "crash" ? nothing : 1);
});`,
  "game.ts": `
import { createInterface } from "node:readline/promises";
const word: string = await createInterface(process.stdin, process.stdout).question("Do? ");
console.log("Error: bad");
process.exit(word === "crash" ? nothing : 1);`,
  "Game.java": `
public class Game {
  public static void main(String[] args) {
    System.out.print("Do? ");
    String word = new java.util.Scanner(System.in).next();
    System.out.println("Error: bad");
    System.exit(word.equals("crash") ? 1 / args.length : 1);
  }
}`,
  "game.c": `
#include <stdio.h>
int main(void) {
  printf("Do? ");
  int key = getchar();
  puts("Error: bad");
  return key == 'c' ? *(volatile int *)0 : 1;
}`,
};

describe.runIf(process.platform === "linux")("without its host", () => {
  test.each([
    ["game.py", /^Traceback.*File "game.py".*ZeroDivisionError/s],
    ["game.js", /^ReferenceError: nothing is not defined\s+at game.js:4:\d+$/],
    ["game.ts", /^game.ts:5.*nothing is not defined/s],
    ["Game.java", /^Exception in thread.*Game.java:7/s],
    ["game.c", /^Segmentation fault$/],
  ])("a crash of %s is told from an exit", async (name, log) => {
    const runner = await withoutHost({ [name]: PROGRAMS[name] });
    const output = "Error: bad\n";
    expect(await play(runner, [])).toEqual({ stop: "waiting", output: "Do? ", log: "" });
    expect(await play(runner, ["stop"])).toEqual({ stop: "exited", output, log: "" });
    const crash = await play(runner, ["crash"]);
    expect(crash).toEqual({ stop: "crashed", output, log: expect.stringMatching(log) });
    expect(crash.log).not.toContain("rps-");
    expect([runner.isSeeded, await runner.withoutHost()]).toEqual([false, undefined]);
  });

  test("a program that reads past the host crashes under it, and is still found", async () => {
    const game = "import os\nos.write(1, b'Do? ')\nprint(os.read(0, 9).decode().upper(), end='')";
    const runner = await runnerOf({ "main.py": "print('rock input()')", "mine.py": game });
    expect((await play(runner, [])).stop).toBe("crashed");
    expect((await play(await runner.withoutHost(), ["rock"])).output).toBe("ROCK\n");
  });

  test("a pause is not taken for waiting", async () => {
    const source =
      "import time\nprint('Thinking: ', end='', flush=True)\ntime.sleep(0.7)\ninput('Do? ')";
    const runner = await withoutHost({ "game.py": source });
    expect((await play(runner, [])).output).toBe("Thinking: Do? ");
  });

  test.each([
    ["a browser", "game.js", "prompt('Do?')"],
    ["a package", "game.js", "require('prompt-sync')()('Do?')"],
    ["conio.h", "game.c", "#include <conio.h>\nint main(void) { getch(); }"],
    ["Windows' fflush", "game.c", "#include <stdio.h>\nint main(void) { fflush(stdin); }"],
  ])("there is no runner for a program that needs %s", async (_, name, source) => {
    expect(await withoutHost({ [name]: source })).toBeUndefined();
  });

  test("a child that holds the pipes does not keep a dead host's reply back", async () => {
    const source = `
import os, signal, subprocess, threading
subprocess.Popen(["sleep", "5"], start_new_session=True)
signal.pthread_kill(threading.get_ident(), signal.SIGKILL)`;
    const began = performance.now();
    expect((await playOnce({ "game.py": source })).stop).toBe("crashed");
    expect(performance.now() - began).toBeLessThan(4000);
  });
});

test.each([
  [
    "a Windows command",
    'Exception in thread "main" IOException: Cannot run program "cmd"',
    "unfit",
  ],
  ["a missing module", "Traceback (most recent call last):\nModuleNotFoundError: x", "unfit"],
  ["an endless recursion", 'Exception in thread "main" StackOverflowError', "too-deep"],
  ["the student's own complaint", "Exception: that is no move", "exited"],
])("on a terminal, %s has its own ending", (_, output, stop) => {
  expect(ending(output, { exitCode: 1 }).stop).toBe(stop);
});
