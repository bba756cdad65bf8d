// Each program takes an answer, and then prints a line of values that must differ with the seed
// and a line of values that must not.

import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { play, runnerOf } from "./runners.ts";

const PYTHON = `
import datetime, os, random, secrets, time, uuid
input()
print(random.random(), random.Random().random(), random.SystemRandom().random(), secrets.token_hex(),
  os.urandom(8).hex(), uuid.uuid4(), os.getpid(), time.time(), time.time_ns() % 10**6,
  datetime.datetime.now().isoformat(), time.strftime("%s"), random.seed() or random.random())
random.seed(1)
print(random.random(), set("abcdefgh"), object(), __file__, os.path.expanduser("~"))
`;

const JAVASCRIPT = `
const { randomInt, randomBytes, randomUUID } = require("crypto");
prompt();
console.log(Math.random(), randomInt(1e9), randomInt(5, 1e9), randomBytes(8).toString("hex"), randomUUID(),
  crypto.getRandomValues(new Uint32Array(1))[0], process.pid, Date.now(), +new Date(), performance.now(),
  process.hrtime()[1], require("perf_hooks").performance.now());
console.log(__filename, require("os").tmpdir());
`;

const JAVA = `
import java.security.SecureRandom; import java.time.*; import java.util.*; import java.util.concurrent.*;
public class Game {
  enum Move { A, B, C, D, E, F }
  static class Dice extends Random {}
  static void print(Object... values) { for (Object value : values) System.out.print(value + " "); }
  public static void main(String[] args) throws Exception {
    new Scanner(System.in).nextLine();
    List<Character> letters = new ArrayList<>();
    for (char letter = 'a'; letter <= 'z'; letter++) letters.add(letter);
    Collections.shuffle(letters);
    Random either = args.length > 0 ? new Random() : new SecureRandom();
    print(new Random().nextInt(), new Dice().nextInt(), Math.random(), either.nextInt(), UUID.randomUUID(),
      ThreadLocalRandom.current().nextInt(1, 1 << 30), letters.toString().replace(" ", ""),
      System.nanoTime() % 1000000, new Date().getTime(), LocalTime.now(), Calendar.getInstance().getTimeInMillis());
    System.out.println();
    print(new Random(1).nextInt(), new HashSet<>(Arrays.asList(Move.values())), Set.of(1, 2, 3, 4, 5, 6, 7),
      args, System.getProperty("user.home"));
  }
}
`;

const C = String.raw`
#include <stdio.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>
int main(int count, char **words) {
  unsigned device, entropy; struct timespec now;
  getchar();
  fread(&device, sizeof device, 1, fopen("/dev/urandom", "r"));
  getentropy(&entropy, sizeof entropy);
  clock_gettime(CLOCK_REALTIME, &now);
  printf("%u %u %u %d %ld %ld %ld\n", device, entropy, arc4random(), getpid(), time(0), now.tv_nsec, clock());
  printf("%d %p %s\n", rand(), &count, words[0]);
}
`;

const CPP = `
#include <chrono>
#include <iostream>
#include <random>
using namespace std;
mt19937 global(random_device{}());
int main() {
  cin.get();
  cout << global() << " " << chrono::high_resolution_clock::now().time_since_epoch().count() << endl;
  cout << mt19937()() << endl;
}
`;

const NUMPY = `
import numpy as np
input()
print(np.random.random(), np.random.default_rng().random())
print(np.random.default_rng(1).random())
`;

const hasNumpy = spawnSync(process.env.PYTHON ?? "python3", ["-c", "import numpy"]).status === 0;
const PROGRAMS = [
  ["game.py", PYTHON],
  ["game.js", JAVASCRIPT],
  ["Game.java", JAVA],
  ["game.c", C],
  ["game.cpp", CPP],
  ...(hasNumpy ? [["uses_numpy.py", NUMPY]] : []),
];

test.each(PROGRAMS)("%s repeats for a seed, whatever came before", async (name, source) => {
  const runner = await runnerOf({ [name]: source });
  const first = await play(runner, ["rock"], 1);
  const neighbour = await play(runner, ["rock"], 2);
  expect(first.stop).toBe("exited");
  expect(await play(runner, ["another answer"], 1)).toEqual(first);
  await runner.close();
  expect(await play(runner, ["rock"], 2)).toEqual(neighbour);

  const [draws, fixed] = first.output.split("\n");
  const [otherDraws, otherFixed] = neighbour.output.split("\n");
  const others = otherDraws.trim().split(" ");
  expect(draws.split(" ").filter((draw, i) => draw === others[i])).toEqual([]);
  expect(otherFixed).toBe(fixed);
  expect(fixed).not.toMatch(/rps-|0x[0-9a-f]/);
});

test("seeding by the second repeats a draw within an answer, and not after one", async () => {
  const source = `
    #include <stdio.h>
    #include <stdlib.h>
    #include <time.h>
    int draw(void) { srand(time(0)); return rand(); }
    int main(void) { int first = draw(), second = draw(); getchar(); printf("%d %d", first == second, first == draw()); }`;
  expect((await play(await runnerOf({ "game.c": source }), [""])).output).toBe("1 0");
});

test("an f-string that only Python 3.12 reads is no crash", async () => {
  const runner = await runnerOf({ "game.py": 'print(f"{"a"}")' });
  expect(["exited", "unfit"]).toContain((await play(runner, [])).stop);
});

test("a program's user is called player, on any machine", async () => {
  const runner = await runnerOf({ "game.py": "import getpass\nprint(getpass.getuser(), end='')" });
  expect((await play(runner, [])).output).toBe("player");
});

test("a program has a home and a temporary folder of its own, emptied between starts", async () => {
  const source = `
import os, tempfile
for folder in (os.path.expanduser("~"), tempfile.gettempdir(), ".", ".."):
    print(os.path.exists(folder + "/score"), end=" ")
for folder in (os.path.expanduser("~"), tempfile.gettempdir(), ".", ".."):
    open(folder + "/score", "w").close()
print(open("data.txt").read(), end="")
open("data.txt", "w").write("changed")`;
  const files = { "game.py": source, "data.txt": "kept" };
  const [ann, bob] = [await runnerOf(files), await runnerOf(files)];
  for (const runner of [ann, bob, ann, await ann.withoutHost(), ann]) {
    expect((await play(runner, [])).output).toBe("False False False False kept");
  }
});
