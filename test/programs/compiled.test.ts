// Needs a JDK, and C and C++ compilers. Any release on the PATH should pass.

import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { outcome } from "./building.ts";

const failure = (isFault, cause, log = /./) => ({
  isFault,
  cause: expect.stringMatching(cause),
  log: expect.stringMatching(log),
});

describe("Java", () => {
  const { stdout, stderr } = spawnSync("javac", ["-version"], { encoding: "utf8" });
  const release = Number(`${stdout}${stderr}`.match(/javac (?:1\.)?(\d+)/)?.[1]);
  const printing = (name, value) =>
    `public class ${name} { public static void main(String[] a) throws Exception { System.out.print(${value}); } }`;
  const ASK = "new java.util.Scanner(System.in).next()";
  const GAME = printing("RPS", ASK);

  test("a renamed file with a banner, in another encoding", async () => {
    const text = `//***** public class Not\n${GAME}\n/** Ana López */`;
    expect(await outcome({ "2 ana-1.java": Buffer.from(text, "latin1") })).toEqual([
      "2 ana-1.java: r",
    ]);
  });

  test.each([
    ["UTF-16", Buffer.from(`\uFEFF${GAME}`, "utf16le")],
    ["a nested main class", `public class Outer { static ${GAME} }`],
    ["a class literal", printing("RPS", `RPS.class == null ? 0 : ${ASK}`)],
    ["another method called main", `class Menu { void main(int a) {} }\n${GAME}`],
  ])("a file with %s is one program", async (_, text) => {
    expect(await outcome({ "ana.java": text })).toEqual(["ana.java: r"]);
  });

  test("an Eclipse project, with a second copy and a broken side file", async () => {
    const game = `package game; import game.rules.*; ${printing("RPS", `${ASK} + Rules.ROCK`)}`;
    const files = {
      "bin/game/RPS.class": "",
      "src/module-info.java": "module game {}",
      "src/game/RPS (1).java": game,
      "src/game/RPS.java": game,
      "src/game/Notes.java": "class Notes { int }",
      "src/game/rules/Rules.java":
        "package game.rules; public class Rules { public static int ROCK; }",
      "src/lab/Rules.java": "package lab; class Rules { int }",
    };
    expect(await outcome(files)).toEqual(["src/game/RPS.java: r0"]);
  });

  test("a Maven project, with a JUnit test and a resource", async () => {
    const files = {
      "src/main/java/RPS.java": printing("RPS", 'RPS.class.getResourceAsStream("/a.txt").read()'),
      "src/main/resources/a.txt": "A",
      "src/test/java/RPSTest.java": `import org.junit.Test; ${printing("RPSTest", 1)}`,
    };
    expect(await outcome(files)).toEqual(["src/main/java/RPS.java: 65"]);
  });

  test("IntelliJ's Main comes after the game, and never stands in for it", async () => {
    const stock = { "src/Main.java": printing("Main", '"Hello"') };
    expect(await outcome({ ...stock, "src/GameTest.java": GAME })).toEqual([
      "src/GameTest.java: r",
      "src/Main.java: Hello",
    ]);
    expect(await outcome({ ...stock, "ana.java": GAME.replace(";", "") })).toEqual(
      failure(true, /does not compile/, /^ana\.java:1: error/),
    );
  });

  test("a lone file that needs the class beside it is not at fault", async () => {
    const files = {
      "RPS.java": printing("RPS", "Rules.N"),
      "Rules.java": "class Rules { static int N; }",
    };
    expect(await outcome(files, "RPS.java")).toEqual(failure(false, /needs Rules\.java/));
  });

  test("a broken copy does not sink the game", async () => {
    const files = { "RPS.java": GAME.replace(";", ""), "RPS (1).java": GAME };
    expect(await outcome(files)).toEqual(["RPS (1).java: r"]);
  });

  test.each([
    [25, "void main() { IO.print(IO.readln()); }\npublic class Hand {}"],
    [25, "class Game { void main() { IO.print(IO.readln()); } }"],
    [14, printing("RPS", `switch (${ASK}) { default -> "r"; }`)],
  ])("what needs Java %i runs there, and is no fault before: %s", async (needed, text) => {
    expect(await outcome({ "my game.java": text })).toEqual(
      release >= needed ? ["my game.java: r"] : failure(false, `needs Java ${needed}`),
    );
  });

  test.each([
    ["a package", `import javafx.stage.Nothing.*;\n${GAME}`, failure(false, /package javafx/)],
    [
      "a name in Latin-1",
      Buffer.from(GAME.replace("[] a", "[] año"), "latin1"),
      failure(false, /UTF-8/),
    ],
    ["a missing brace", GAME.slice(0, -3), failure(true, /compile/, /^[^\n]*end of file[^:]*$/)],
    ["no main", "class Hand {}", failure(false, /main method/, /^$/)],
    [
      "a typing mistake",
      GAME.replace("System.out", "system.out"),
      failure(true, /does not compile/),
    ],
    ["a stray brace", GAME.replace("{", "{}"), failure(true, /does not compile/)],
  ])("stopped by %s", async (_, text, expected) => {
    expect(await outcome({ "ana.java": text })).toEqual(expected);
  });
});

describe("C and C++", () => {
  const game = (value) => `#include <stdio.h>\nint main() { getchar(); printf("%d", ${value}); }`;

  test.each([
    ["old.c", 'twice(n) { return 2 * n; }\nmain() { int bool = 2; printf("%d", twice(bool)); }'],
    ["new.c", `bool is = true;\n${game("4 * is")}`],
    [
      "new.cpp",
      `auto twice(auto n) { return 2 * n; }\nconsteval int two() { return 2; }\n${game("twice(two())")}`,
    ],
  ])("%s is built in the style that it was written in", async (name, text) => {
    expect(await outcome({ [name]: text })).toEqual([`${name}: 4`]);
  });

  test("a CLion project, with second copies and a broken side file", async () => {
    const files = {
      "cmake-build-debug/CMakeFiles/CMakeCXXCompilerId.cpp": game(0),
      "include/rules.h": "int rock();",
      "main.cpp": `#include "rules.h"\n${game("rock()")}`,
      "notes.cpp": "to do",
      "rules.cpp": "int rock() { return 1; }",
      "rules (1).cpp": "int rock() { return 1; }",
    };
    expect(await outcome(files)).toEqual(["main.cpp: 1"]);
  });

  test.each([
    ["linker", { "ana.c": `int absent();\n${game("absent()")}` }],
    ["header", { "ana.c": `#include "a.h"\n${game(1)}`, "include/a.h": "int int;" }],
  ])("an error from a %s reads the same in every run", async (_, files) => {
    const first = await outcome(files);
    expect(first).toEqual(failure(true, /does not compile/));
    expect(await outcome(files)).toEqual(first);
  });

  test("a header may be named in another case, as on Windows", async () => {
    const files = {
      "game.cpp": `#include "StdAfx.h"\n#include "stdafx.h"\n${game("rock")}`,
      "stdafx.cpp": '#include "StdAfx.h"',
      "stdafx.h": "#pragma once\nconst int rock = 1;",
    };
    expect(await outcome(files)).toEqual(["game.cpp: 1"]);
    expect(await outcome(files, "game.cpp")).toEqual(["game.cpp: 1"]);
  });

  test("a header in UTF-16 is no fault", async () => {
    const header = Buffer.from("\uFEFF#pragma once", "utf16le");
    const files = { "ana.c": `#include "stdafx.h"\n${game(1)}`, "stdafx.h": header };
    expect(await outcome(files)).toEqual(failure(false, /UTF-8/));
  });

  test("a lone file has its header, and the caller's flags", async () => {
    const files = { "-a.c": `#include "a.h"\n${game("ROCK + MORE")}`, "a.h": "#define ROCK 1" };
    const nativeFlags = (language) => [`-DMORE=${language.length}`];
    expect(await outcome(files, "-a.c", { nativeFlags })).toEqual(["-a.c: 2"]);
  });

  test.each([
    ["a typing mistake", game("1 +"), failure(true, /does not compile/, /^ana\.c:.*error/m)],
    ["a header", `#include <absent.h>\n${game(1)}`, failure(false, /header absent\.h/)],
    ["a platform", game("clrscr()"), failure(false, /clrscr.*another platform/)],
    ["UTF-16", Buffer.from(`\uFEFF${game(1)}`, "utf16le"), failure(false, /UTF-8/)],
  ])("stopped by %s", async (_, text, expected) => {
    expect(await outcome({ "ana.c": text })).toEqual(expected);
  });
});
