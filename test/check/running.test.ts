// Small real programs, each played by a list of answers.

import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { TimeBudget } from "../../src/check/running/limits.ts";
import { openProgram } from "../../src/check/running/open.ts";
import type { Runner } from "../../src/check/running/run.ts";
import { visible } from "../../src/check/running/visible.ts";
import { attempt, play, playOnce, started } from "./runners.ts";

/** The answers, and then how the last reply stops, what it shows and what its log holds. */
type Row = [name: string, answers: string[], stop: string, output: string, log?: string];

/** Work counts fourfold, so that a hang is found in a second. */
function hasten(): void {
  const { spend } = TimeBudget.prototype;
  const spy = vi.spyOn(TimeBudget.prototype, "spend");
  spy.mockImplementation(function (this: TimeBudget, use, milliseconds) {
    spend.call(this, use, 4 * milliseconds);
  });
  onTestFinished(() => spy.mockRestore());
}

/** One program, whose first answer chooses what it does, so that it is compiled once. */
function behaves(open: () => ReturnType<typeof openProgram>, rows: Row[]): void {
  let opened: Promise<Runner> | undefined;
  afterAll(async () => (await opened)?.close());
  test.each(rows)("%s", async (_, answers, stop, output, log = "") => {
    opened ??= open().then(started);
    if (stop === "hung") hasten();
    const reply = await play(await opened, answers);
    expect(reply).toEqual({
      stop,
      output,
      log: log ? expect.stringContaining(log) : "",
    });
  });
}

/** What each language's program below can do. */
const COMMON: Row[] = [
  ["asks", [], "waiting", "Do? "],
  ["keeps the order of both streams", ["talk", "Zoë  x"], "exited", "one Zoë  x two\n"],
  ["is abandoned while it waits", ["count"], "waiting", "1"],
  ["has kept no state", ["count"], "waiting", "1"],
  ["skips pauses, and counts them on its clock", ["pause"], "exited", "an hour"],
  ["keeps a screen that is cleared", ["clear"], "exited", "before\nafter"],
  ["keeps its words before a crash", ["crash"], "crashed", "last words", "oops"],
  ["overflows its stack", ["deep"], "too-deep", "", "o"],
  ["floods with carriage returns", ["flood"], "flooded", ""],
  ["starts again after that", [], "waiting", "Do? "],
];
const HANGS: Row = ["hangs", ["hang"], "hung", "so far"];

const PYTHON = `
import os, sys, time, tally
def deep(): deep()
action = input("Do? ")
if action == "talk":
    text = input()
    print("one", end=" "); print(text, end=" ", file=sys.stderr); sys.exit("two")
if action == "count":
    tally.count += 1 + os.path.exists("saved")
    open("saved", "w").close()
    while True:
        try: input(tally.count)
        except: pass
if action == "pause":
    began = time.time(); time.sleep(3595)
    while time.time() < began + 3600: pass
    print("an hour", end="")
if action == "clear": print("before", end=""); os.system("cls"); print("after", end="")
if action == "crash": print("last words", end=""); raise ValueError("oops")
if action == "deep": deep()
if action == "hang": print("so far", end="")
while action == "hang": time.sleep(1)
while action == "flood": print(end="\\r", flush=True)
if action == "limit":
    import threading
    threading.Thread(target=lambda: (time.sleep(9), print("late"), os._exit(0)), daemon=True).start()
    dots = threading.Thread(target=lambda: [(print(end="."), time.sleep(1)) for _ in range(3)])
    dots.start(); dots.join(); input("in time")
if action == "halt": print("bye"); os._exit(0)
if action == "log":
    import logging
    log = logging.getLogger("game"); log.addHandler(logging.StreamHandler()); log.error("once")
if action == "async":
    import asyncio
    print(asyncio.run(asyncio.sleep(3600, "awake")))
if action == "size": print(os.get_terminal_size().columns)
if action == "import": import asking
if action == "token": import token; print(token.MINE)
if action == "package": import no_such_package
if action == "key":
    import tty
    tty.setcbreak(0); print(sys.stdin.read(1) + sys.stdin.read(1))
`;

const JAVASCRIPT = `
const tally = require("./tally"), write = (text) => process.stdout.write(text);
const deep = () => deep() + 1;
const actions = {
  talk() { const text = prompt(); write("one "); process.stderr.write(text); console.error(" two"); process.exit(3); },
  count() { undeclared = globalThis.undeclared ?? 0; require("prompt-sync")()(++tally.count + undeclared++); },
  pause() { const began = Date.now(); setTimeout(() => { while (Date.now() < began + 3600e3); write("an hour"); }, 3595e3); },
  clear() { write("before"); console.clear(); write("after"); },
  async crash() { write("last words"); throw new Error("oops"); },
  deep,
  flood() { while (true) write("\\r"); },
  hang() { write("so far"); while (true); },
  timer() { setTimeout(write("called"), 1000); },
  limit() {
    let left = 10; setInterval(() => --left || process.exit(), 1000);
    require("readline").createInterface(process.stdin, process.stdout).question("in time", () => {});
  },
  unref() { setInterval(() => write("tick"), 1000).unref(); },
  extend() { Object.defineProperty(Array.prototype, "first", { value() { return this[0]; } }); write(["a"].first()); },
  package() { require("no-such-package"); },
  page() { document.querySelector("p"); },
  result() { return "You win"; },
  confirm() { alert(window.confirm("Sure?")); },
  readline() {
    const lines = require("readline").createInterface(process.stdin, process.stdout);
    setTimeout(() => lines.question("Name? ", (name) => { write(name); lines.close(); }), 2000);
  },
};
function playGame() { return actions[prompt("Do?")](); }
`;

const JAVA = `
import java.util.*; import java.util.concurrent.TimeUnit;
public class Game {
  static int count;
  static void deep() { deep(); }
  static void pause(long time) { try { Thread.sleep(time); } catch (Exception e) {} }
  static String line() { return new Scanner(System.in).nextLine(); }
  public static void main(String[] args) throws Exception {
    System.out.print("Do? ");
    switch (line()) {
      case "talk":
        String text = System.console().readLine();
        System.out.print("one "); System.err.print(text); new Error().printStackTrace(); System.out.print(" two\\n");
        try { System.exit(3); } finally { System.out.print("never"); }
      case "count": System.out.print(++count); while (true) try { line(); } catch (Throwable e) {}
      case "pause":
        long began = System.currentTimeMillis(); Thread.sleep(595000); TimeUnit.MINUTES.sleep(50);
        while (System.currentTimeMillis() < began + 3600000);
        System.out.print("an hour"); break;
      case "clear":
        System.out.print("before"); new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
        System.out.print("after"); break;
      case "crash": System.out.print("last words"); throw new Exception("oops");
      case "limit":
        Thread limit = new Thread(() -> { pause(600000); System.out.print("late"); System.exit(0); });
        Thread dots = new Thread(() -> { for (int i = 0; i < 3; i++) { System.out.print("."); pause(1000); } });
        limit.start(); dots.start(); dots.join(); System.out.print("in time"); line();
      case "timer":
        new Timer().schedule(new TimerTask() { public void run() { System.out.print("late"); System.exit(0); } }, 150);
        line();
      case "slow": new java.util.concurrent.Semaphore(0).tryAcquire(300, TimeUnit.MILLISECONDS); System.out.print("alone"); break;
      case "hook": Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("bye"))); break;
      case "deep": deep();
      case "flood": while (true) System.out.print("\\r");
    }
  }
}
`;

const C = `
#include "stdafx.h"
#include <assert.h>
#include <conio.h>
#include <time.h>
#include <wchar.h>
#include <windows.h>
int count;
int deep(void) { return deep() + 1; }
int main() {
  char action[20], text[20];
  time_t began = time(0);
  printf("Do? "); scanf("%s", action); fflush(stdin);
#define ON(word) if (!strcmp(action, word))
  ON("talk") { scanf("%[^\\n]", text); printf("one "); fputs(text, stderr); puts(" two"); return 3; }
  ON("count") { printf("%d", ++count); getchar(); }
  ON("pause") { Sleep(3580000); system("pause"); while (time(0) < began + 3600); printf("an hour"); }
  ON("clear") { printf("before"); system("cls"); printf("after"); }
  ON("crash") { printf("last words"); assert(!"oops"); }
  ON("abort") { printf("last words"); abort(); }
  ON("deep") deep();
  ON("flood") while (1) putchar('\\r');
  ON("hang") { printf("so far"); while (1); }
  ON("wide") { wchar_t line[20]; printf("%ls", fgetws(line, 20, stdin)); }
  ON("key") { putchar(getch()); }
}
`;

const CPP = `
#include <chrono>
#include <iostream>
#include <thread>
using namespace std;
auto began = chrono::system_clock::now();
int main() {
  ios::sync_with_stdio(false);
  int number; string rest;
  cin >> number; getline(cin, rest);
  this_thread::sleep_for(chrono::hours(1));
  if (number == 0) cout << chrono::system_clock::to_time_t(began);
  else if (number == 1) { wstring word; wcin >> word; cout << word.size(); }
  else { cerr << number + 1; cout << rest; throw runtime_error("oops"); }
}
`;

describe("Python", () => {
  behaves(
    () =>
      attempt({
        "game.py": PYTHON,
        "tally.py": "count = 0",
        "asking.py": "input('Here? ')",
        "token.py": "MINE = 1",
      }),
    [
      ...COMMON,
      HANGS,
      ["joins an animation, and beats a time limit", ["limit"], "waiting", "...in time"],
      ["ends by os._exit", ["halt"], "exited", "bye\n"],
      ["logs", ["log"], "exited", "once\n"],
      ["has kept no handler", ["log"], "exited", "once\n"],
      ["skips an event loop's pause", ["async"], "exited", "awake\n"],
      ["has a terminal's size", ["size"], "exited", "80\n"],
      ["is abandoned during an import", ["import"], "waiting", "Here? "],
      ["imports that module again", ["import"], "waiting", "Here? "],
      ["has its own module where the host has another", ["token"], "exited", "1\n"],
      ["lacks a package", ["package"], "unfit", "", "no_such_package"],
      ["reads raw keys", ["key", "rock", "y"], "exited", "ry\n"],
    ],
  );

  test("is unfit in another encoding", async () => {
    const reply = await playOnce({ "game.py": Buffer.from('input("é")', "latin1") });
    expect(reply).toMatchObject({ stop: "unfit", log: expect.stringContaining("UTF-8") });
  });

  test("draws anew in each of more games than one host plays", async () => {
    const source = "import random\nn = random.random()\nrandom.seed(1)\ninput(n)";
    const program = started(await attempt({ "game.py": source }));
    const draws = new Set<string>();
    for (let game = 0; game < 600; game++) draws.add((await play(program, [], game)).output);
    await program.close();
    expect(draws.size).toBe(600);
  });
});

describe("JavaScript", () => {
  behaves(
    () => attempt({ "game.js": JAVASCRIPT, "tally.js": "exports.count = 0" }),
    [
      ...COMMON,
      HANGS,
      ["lacks a package", ["package"], "unfit", "", "no-such-package"],
      ["gives a timer no function", ["timer"], "crashed", "called", "must be of type function"],
      ["beats a countdown", ["limit"], "waiting", "in time"],
      ["ends with a timer that it has let go", ["unref"], "exited", ""],
      ["adds a method to a built-in", ["extend"], "exited", "a"],
      ["adds it again", ["extend"], "exited", "a"],
      ["needs a page", ["page"], "unfit", "", "web page"],
      ["returns its verdict", ["result"], "exited", "You win\n"],
      ["confirms", ["confirm", "Yes"], "exited", "true\n"],
      ["asks after a timer", ["readline"], "waiting", "Name? "],
      ["ends when it stops listening", ["readline", "Ann"], "exited", "Ann"],
    ],
  );

  test("a browser forgives a timer with no function", async () => {
    const reply = await playOnce({ "game.js": 'setTimeout(alert("Hi"), 1000); prompt("Do?")' });
    expect(reply).toEqual({ stop: "waiting", output: "Hi\nDo? ", log: "" });
  });

  test("runs a module of TypeScript that awaits its lines", async () => {
    const source = `
      import { stdin as input } from "node:process";
      import readline from "node:readline/promises";
      for await (const line of readline.createInterface({ input })) console.log(line as string);`;
    const reply = await playOnce({ "game.ts": source }, "rock", "paper");
    expect(reply).toEqual({ stop: "waiting", output: "paper\n", log: "" });
  });
});

describe("Java", () => {
  behaves(
    () => attempt({ "Game.java": JAVA }),
    [
      ...COMMON,
      ["joins an animation, and beats a time limit", ["limit"], "waiting", "...in time"],
      ["leaves a timer behind", ["timer"], "waiting", ""],
      ["is not disturbed by that timer", ["slow"], "exited", "alone"],
      ["runs a shutdown hook", ["hook"], "exited", "bye"],
    ],
  );

  test("Java 25's IO reads each game's own keyboard", async ({ skip }) => {
    const opened = await attempt({ "Game.java": 'void main() { IO.print(IO.readln("Do? ")); }' });
    skip("cause" in opened && opened.cause.includes("needs Java 25"));
    const program = started(opened);
    onTestFinished(() => program.close());
    expect((await play(program, [])).output).toBe("Do? ");
    expect(await play(program, ["rock"])).toEqual({ stop: "exited", output: "rock", log: "" });
  });
});

describe.skipIf(process.platform === "win32")("C and C++", () => {
  behaves(
    () => attempt({ "game.c": C }),
    [
      ...COMMON,
      HANGS,
      ["reads wide characters", ["wide", "rock"], "exited", "rock\n"],
      ["aborts", ["abort"], "crashed", "last words", "Abort"],
      ["reads a raw key", ["key", "rock"], "exited", "r"],
    ],
  );

  test("C++ has its streams, and a seeded clock even for its globals", async () => {
    const program = started(await attempt({ "game.cpp": CPP }));
    const crash = await play(program, ["4 more"]);
    expect((await play(program, ["1", "rock"])).output).toBe("4");
    const [first, second] = [await play(program, ["0"]), await play(program, ["0"], 2)];
    await program.close();
    expect(crash).toEqual({ stop: "crashed", output: "5 more", log: "Uncaught exception: oops" });
    expect(first.output).not.toBe(second.output);
  });
});

describe.runIf(process.platform === "linux")("a command, on a terminal", () => {
  const launch = { file: "python3", args: ["-c", PYTHON.replace(", tally", "")] };
  const shared = COMMON.filter(([name]) => !/pauses|cleared|abandoned|state/.test(name));
  behaves(() => openProgram({ name: "exec", launch }, {}), shared);
});

describe("a folder of several programs", () => {
  test("the one that asks is the game", async () => {
    const files = { "main.py": "print('rock input()')", "mine.py": "input('Move? ')" };
    expect((await playOnce(files)).output).toBe("Move? ");
  });

  test("two different ones that ask are named", async () => {
    const obstacle = await attempt({ "a.py": "input('Move? ')", "b.py": "input('Guess? ')" });
    expect(obstacle).toMatchObject({
      isFault: false,
      cause: expect.stringMatching(/a\.py.*b\.py|b\.py.*a\.py/),
    });
  });
});

test("the budget tells a slow turn from a program that has had all its time", () => {
  const budget = new TimeBudget(15_000);
  const turn = (use: "work" | "pause", milliseconds: number) => {
    budget.beginTurn();
    budget.spend(use, milliseconds);
    return budget.overrun;
  };
  expect([turn("work", 3000), turn("pause", 10_000)]).toEqual([undefined, undefined]);
  expect([turn("work", 5000), turn("pause", 42_000)]).toEqual(["hung", "hung"]);
  expect(turn("work", 1)).toBe("out-of-time");
});

test.each([
  ["colours", "\x1b[1;31mwin\x1b[0m\x07\r\n", "win\n"],
  ["backspaces", "3\b2\b1\b\n", "\n"],
  ["a line that is written over", "wait\r    \rdone", "done"],
  ["an erased line", "thinking\r\x1b[Kwin", "win"],
  ["an erased line above", "thinking\n\x1b[F\x1b[2Kwin\n", "win\n"],
  ["a cleared screen", "win\n\x1b[H\x1b[2J\x1b[3Jagain?", "win\nagain?"],
  ["the space that Windows sends as a step", "\x1b]0;title\x07Move?\x1b[1C", "Move? "],
])("the screen shows what a person sees of %s", (_, printed, seen) => {
  expect(visible(printed)).toBe(seen);
});
