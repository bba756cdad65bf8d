// With free words, a student must still tell the player all that the teacher's answer does.

import { describe, expect, test } from "vitest";
import { faults } from "../check/marks.ts";
import { COURSES, levels, withReport } from "./courses.ts";
import { drafted, failures, freed, marked, printing } from "./scripted.ts";

const against = async (answer, student) => marked(freed(await drafted(answer)), student);
const codes = ({ checks }) =>
  checks.filter(({ status }) => status === "fail").map(({ code }) => code);

describe("a round", () => {
  const saying = (...changes) =>
    printing(COURSES.threeRounds, (text) =>
      changes.reduce((changed, [from, to]) => changed.replace(from, to), text),
    );

  test.each([
    ["only the score", /^(You (win|lose).|A draw.)$/, "", ["results-untold"]],
    ["the score, and only a tie in words", /^You (win|lose).$/, "", ["results-untold"]],
    ["a winner by number", /^You (win|lose).$/, (_, x) => `Player ${x === "win" ? 1 : 2} wins`, []],
    ["moves that beat each other", /^You (win|lose).$/, "rock bije scissors", []],
  ])("that shows %s", async (_, from, to, expected) => {
    expect(codes(await against(COURSES.threeRounds, saying([from, to])))).toEqual(expected);
  });

  test("that shows nothing but its number has neither a result nor a score", async () => {
    const student = (io) => {
      let round = 0;
      const hidden = /^(You (win|lose).|A draw.|The computer chose.*)$/;
      return saying([hidden, ""], [/^You: .*/, () => `Round ${++round}`])(io);
    };
    const marks = await against(COURSES.threeRounds, student);
    expect(codes(marks)).toEqual(["results-untold", "score-untold"]);
    expect(faults(marks)).not.toHaveProperty("flow");
  });

  test("that is silent does not hide a missing verdict", async () => {
    const answer = saying([/^You: .*/, ""]);
    const totalOnly = (io) => {
      let last = "";
      return printing(COURSES.threeRounds, (text) => {
        if (/^You: /.test(text)) last = text;
        return /match/.test(text) ? last : "";
      })(io);
    };
    expect(codes(await against(answer, totalOnly))).toEqual(["results-untold", "verdict-untold"]);
  });

  test("that is misjudged does not hide a missing score", async () => {
    const OTHER = { "You win!": "You lose.", "You lose.": "A draw.", "A draw.": "You win!" };
    const student = saying([/.+/, (text) => OTHER[text] ?? text], [/^You: .*/, ""]);
    const marks = await against(COURSES.threeRounds, student);
    expect(codes(marks)).toEqual(["wrong-result", "score-untold"]);
  });

  test("need not show a score that it has not changed", async () => {
    const student = (io) => {
      let last = "";
      return printing(COURSES.firstToThree, (text) => {
        if (!/^You: /.test(text)) return text;
        const isNew = text !== last;
        last = text;
        return isNew ? text : "";
      })(io);
    };
    expect(faults(await against(COURSES.firstToThree, student))).toEqual({});
  });
});

describe("the guesses that are left", () => {
  const counting =
    (show, opening = "") =>
    (io) => {
      let left = 4;
      io.print(opening);
      return COURSES.limited({ ...io, ask: (text) => io.ask(`${show(left--)}\n${text}`) });
    };
  const inDigits = (left) => `${left} left`;
  const notFirst = (left) => (left < 4 ? inDigits(left) : "");
  const answer = counting(inDigits);

  test.each([
    ["must be shown before the first guess too", counting(notFirst), { score: "fail" }],
    ["may first be shown in the opening", counting(notFirst, "You get 4 tries."), {}],
    ["are unknown as a row of hearts", counting((left) => "♥".repeat(left)), { score: "unknown" }],
  ])("%s", async (_, student, expected) => {
    expect(faults(await against(answer, student))).toEqual(expected);
  });
});

test("a count that is spelt in words is unknown", async () => {
  const answer = withReport(() => "");
  const words = "no one two three four five six seven".split(" ");
  const student = printing(answer, (text) => text.replace(/\d/g, (digit) => words[digit]));
  expect(faults(await against(answer, student))).toEqual({ score: "unknown" });
});

test("a near miss must get a hint too", async () => {
  const student = (io) => {
    let [secret, guess] = [];
    return COURSES.limited({
      randomInt: (...range) => (secret = io.randomInt(...range)),
      ask: async (text) => (guess = await io.ask(text)),
      print: (text) =>
        io.print(Math.abs(guess - secret) < 3 ? text.replace(/Too.*/, "Close!") : text),
    });
  };
  expect(codes(await against(COURSES.limited, student))).toEqual(["no-hints"]);
});

test("a win must be told", async () => {
  const student = printing(COURSES.limited, (text) => text.replace("Just right!", ""));
  expect(codes(await against(COURSES.limited, student))).toEqual(["win-untold"]);
});

test.each([
  ["cannot be declined fails flow", "", ["flow"]],
  ["can be left, in a way that we do not find, does not", "Press Ctrl-C to quit.", []],
])("a new game that %s", async (_, opening, failing) => {
  const answer = levels({ easy: [10, 6], hard: [50, 4] });
  const student = async (io) => {
    io.print(opening);
    while (true) await answer(io);
  };
  expect(failures(await against(answer, student))).toEqual(failing);
});

describe("what a level gives", () => {
  const LIMITS = { easy: 6, hard: 4 };
  const asking = (question, byKey) => async (io) => {
    let level = "";
    while (!level) level = byKey[await io.ask(question)];
    io.print(`You get ${LIMITS[level]} tries.`);
    const ask = (text) => (/Level/.test(text) ? "own" : io.ask(text));
    await levels({ own: [50, LIMITS[level]] })({ ...io, ask });
  };
  const answer = asking("easy or hard? ", { easy: "easy", hard: "hard" });
  const markedWithOwnKeys = async (student) =>
    marked(freed((await drafted(answer)).replace("keys = exact", "keys = free")), student);

  test("need not be said again when the game is lost", async () => {
    const telling = (io) => {
      let limit = "";
      return printing(answer, (text) => {
        limit = text.match(/You get (\d)/)?.[1] ?? limit;
        return text.replace("Out of guesses", `You used all ${limit} guesses`);
      })(io);
    };
    expect(faults(await against(telling, answer))).toEqual({});
  });

  test("is found where a prompt lists each level and its key", async () => {
    const student = asking("¿Fácil o difícil? (f/d) ", { f: "easy", d: "hard" });
    expect(faults(await markedWithOwnKeys(student))).toEqual({});
  });

  test("is not missed in a program whose level we could not choose", async () => {
    const student = asking("Gentle, firm or cruel? ", { gentle: "easy", cruel: "hard" });
    expect(failures(await markedWithOwnKeys(student))).toEqual([]);
  });
});

test("another game is found where only a capital Yes plays it", async () => {
  const answer = withReport((counts) => `Games: ${counts.length}`);
  const student = (io) =>
    answer({ ...io, ask: async (text) => (await io.ask(text)).replace(/^(?!Yes$)y.*/i, "no") });
  const text = (await drafted(answer)).replace("keys = exact", "keys = free");
  expect(faults(await marked(freed(text), student))).toEqual({});
});

test("one refusal may serve for a bad level and a bad guess", async () => {
  const answer = levels({ 1: [50, 6], 2: [50, 4] });
  const student = (io) => {
    async function ask(prompt) {
      const valid = /Level/.test(prompt) ? /^[12]$/ : /^\d+$/;
      let typed = await io.ask(prompt);
      while (!valid.test(typed)) typed = await io.ask("Enter a number: ");
      return typed;
    }
    return answer({ ...io, ask });
  };
  expect(faults(await against(answer, student))).toEqual({});
});

test("a crash on the quit key that a prompt offers fails runs alone", async () => {
  async function student(io) {
    await COURSES.quit(io);
    throw new Error("sys is not defined");
  }
  expect(failures(await against(COURSES.quit, student))).toEqual(["runs"]);
});
