// Needs a JDK, Python 3, and C and C++ compilers.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { exec, folderOf, RPS, scratch } from "../rps.ts";
import { check, faults, mutant } from "./marks.ts";

test.each(GAMES)("our own $name passes, as a command", async ({ name }) => {
  const marks = await check(name, exec(process.execPath, RPS, name));
  expect(marks.programs.map(faults)).toEqual([{}]);
  expect(marks.status).toBe(0);
});

test("Java may have any file name, a package, and a new Scanner for each prompt", async () => {
  const scanners = mutant(
    "classic/RPS.java",
    "System.out.print(prompt);",
    "$& keyboard = new Scanner(System.in);",
  );
  const folder = folderOf({
    "Ana López.java": `\uFEFF${scanners.replaceAll("\n", "\r\n")}`,
    "Bo Li/src/game/RPS.java": `package game;\n${scanners}`,
    "Broken.java": "public class RPS { int }",
  });
  const before = readdirSync(folder, { recursive: true });
  const { programs } = await check("classic", folder, "--only", "runs,results");
  expect(programs.map(faults)).toEqual([{}, {}, { runs: "fail", results: "unknown" }]);
  expect(programs[2].checks[0].transcript).toMatch(/Broken.java:1: error/);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
});

const C = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
  char line[99], *end;
  srand(time(0));
  int secret = rand() % 100 + 1, guess = 0, guesses = 0;
  while (guess != secret) {
    printf("Guess a number from 1 to 100: ");
    fgets(line, sizeof line, stdin);
    guess = strtol(line, &end, 10);
    if (*end != '\n' || guess < 1 || guess > 100) { guess = 0; puts("That is not a whole number from 1 to 100."); continue; }
    guesses++;
    if (guess != secret) puts(guess > secret ? "Too high. Go lower." : "Too low. Go higher.");
  }
  printf("Correct! The number was %d. You took %d guess%s.\n", secret, guesses, guesses == 1 ? "" : "es");
}`;

test("C and C++, seeded from the clock, pass", async () => {
  const { programs } = await check("guess", folderOf({ "a.c": C, "b c/main.cpp": C }));
  expect(programs.map(faults)).toEqual([{}, {}]);
});

const FRENCH = `import random
from regles import COUPS
print("Bonjour", input("Ton prénom ? "), "!")
points = [0, 0, 0]
while True:
    coup = input("Pierre, feuille ou ciseaux ? ").lower()
    if coup not in COUPS:
        print("Je n'ai pas compris.")
        continue
    mien = random.choice(COUPS)
    print(f"Tu as joué {coup}.\\nJ'ai joué {mien}.")
    issue = (COUPS.index(coup) - COUPS.index(mien)) % 3
    points[issue] += 1
    print(["Égalité.", "Gagné !", "Perdu !"][issue])
    if input("Encore ? (o/n) ").lower() != "o":
        break
print(f"Toi : {points[1]}, moi : {points[2]}")
`;

test("the French wording in the docs marks Python programs", async () => {
  const [, wording] = readFileSync("docs/assignments.md", "utf8").match(
    /```text\n(rock-key.*?)```/s,
  );
  const regles = 'COUPS = ["pierre", "feuille", "ciseaux"]';
  const folder = folderOf({
    "juste/jeu.py": FRENCH,
    "juste/regles.py": regles,
    "fautes/jeu.py": FRENCH.replace("Égalité.", "egalite")
      .replace("Gagné !", "Gagnée !")
      .replace("ou ciseaux", "ou cisaux"),
    "fautes/regles.py": regles,
    "perdant/jeu.py": FRENCH.replace('"Perdu !"', '"Gagné !"'),
    "perdant/regles.py": regles,
  });
  const { programs } = await check("classic", folder, "--wording", scratch("fr.txt", wording));
  expect(programs.map((marks) => [basename(marks.program), faults(marks)])).toEqual([
    ["fautes", { wording: "fail" }],
    ["juste", {}],
    ["perdant", { results: "fail", wording: "unknown", score: "unknown" }],
  ]);
});
