// From a teacher's answer to an assignment, and from that to marks.

import { describe, expect, test } from "vitest";
import { uncheckedIn } from "../../src/check/drafting/draft.ts";
import { faults } from "../check/marks.ts";
import { COURSES, levels, menu, withReport } from "./courses.ts";
import {
  answerWith,
  drafted,
  failures,
  freed,
  marked,
  parsed,
  printing,
  scripted,
} from "./scripted.ts";

test.each([
  ["digits", "rock-key = 1", "| The computer is {computer}. You are {player}. You won\n> {end}"],
  ["pictures", "rock-key = 0", "| ...\n| You win!"],
  ["beats", "| {player} beats {computer}", "| {computer} beats {player}", "case = as written"],
  ["quit", "> q {stop}", "> z {bad}", "| 4 Wins, 1 Losses, 2 Ties"],
  ["again", "| What is your name?", "> yes {again}"],
  ["threeRounds", "case = either", "> z {bad}\n| Invalid move."],
  ["tiesReplayed", "scenario = tie, win, lose, lose\n"],
  ["firstToThree", "| You: 3, computer: 0\n| You win the match.\n> {end}"],
  ["bestOfFive", "| The match is drawn."],
  ["asked", "> 3\n", "> 5\n"],
  ["untilWin", "scenario = tie, win\n"],
  ["level", "max = 20", "max = 10", "> abc {bad}", "| Too small!"],
  ["limited", "max = 30", "| Out of guesses. The number was {secret}."],
])("the answer %s passes its own assignment, with %j", async (name, ...lines) => {
  const text = await drafted(COURSES[name]);
  for (const line of lines) expect(text).toContain(`\n${line}`);
  expect(faults(await marked(parsed(text), COURSES[name], 2))).toEqual({});
});

test.each([
  ["threeRounds", "tiesReplayed"],
  ["threeRounds", "firstToThree"],
  ["firstToThree", "bestOfFive"],
  ["asked", "threeRounds"],
  ["level", "limited"],
])("where %s is set, %s fails flow", async (answer, student) => {
  const assignment = freed(await drafted(COURSES[answer]));
  expect(failures(await marked(assignment, COURSES[student]))).toContain("flow");
});

test.each([
  ["no verdict", "firstToThree", /.*match\./, "score"],
  ["no score", "firstToThree", /You: .*/, "score"],
  ["no word when the guesses run out", "limited", /Out of.*/, "wording"],
])("%s, in %s, costs one check", async (_, name, line, check) => {
  const student = printing(COURSES[name], (text) => text.replace(line, ""));
  expect(failures(await marked(parsed(await drafted(COURSES[name])), student))).toEqual([check]);
});

test("with free words, a total after the verdict is not taken for another verdict", async () => {
  const student = (io) => {
    let wins = 0;
    return printing(COURSES.firstToThree, (text) => {
      wins += text === "You win!";
      return /match/.test(text)
        ? `${text}\nYou won ${wins} ${wins === 1 ? "round" : "rounds"}.`
        : text;
    })(io);
  };
  expect(faults(await marked(freed(await drafted(COURSES.firstToThree)), student))).toEqual({});
});

test("with free words, scores that are given to the wrong sides fail", async () => {
  const swap = (text) =>
    text.replace(/You: (\d+), computer: (\d+)/, "Computer has $1, you have $2");
  const assignment = freed(await drafted(COURSES.firstToThree));
  expect(faults(await marked(assignment, printing(COURSES.firstToThree, swap)))).toEqual({
    score: "fail",
  });
});

describe("a count of guesses", () => {
  const counting = (count) => (io) => {
    let made = 0;
    return printing(COURSES.limited, (text) =>
      /^Too/.test(text) ? `${text} ${count(++made)}` : text,
    )(io);
  };
  const left = counting((made) => `${4 - made} left`);
  const numbered = counting((made) => `That was guess ${made}`);

  test.each([
    ["that are left must not come a guess late", left, (made) => `${5 - made} to go`, ["score"]],
    ["may number the next one in place of the last", numbered, (made) => `Try ${made + 1}`, []],
  ])("%s", async (_, answer, count, failing) => {
    expect(failures(await marked(freed(await drafted(answer)), counting(count)))).toEqual(failing);
  });
});

test("where the answer gives hints, a program that gives none fails results", async () => {
  const student = printing(COURSES.limited, (text) => text.replace(/Too .*/, "Wrong."));
  const { checks } = await marked(freed(await drafted(COURSES.limited)), student);
  expect(checks.filter(({ status }) => status === "fail")).toMatchObject([{ code: "no-hints" }]);
});

test("where the answer says that the guesses have run out, silence fails score", async () => {
  const counted = (io) => {
    let made = 0;
    const ask = (prompt) => io.ask(`${++made}. ${prompt}`);
    return COURSES.limited({ ...io, ask });
  };
  const student = async (io) => {
    await printing(counted, (text) => text.replace(/Out of.*/, ""))(io);
    io.print("Goodbye.");
  };
  expect(faults(await marked(freed(await drafted(counted)), student))).toEqual({ score: "fail" });
});

test("a narrower range that is stated, and kept to, fails random alone", async () => {
  const student = ({ ask, print, randomInt }) =>
    COURSES.limited({
      print: (text) => print(text.replace("and 30", "and 20")),
      ask: async (text) => (await ask(text)).replace(/^(2[1-9]|30)$/, "out"),
      randomInt: () => randomInt(1, 21),
    });
  expect(failures(await marked(freed(await drafted(COURSES.limited)), student))).toEqual([
    "random",
  ]);
});

test("a lost game may end in the statistics that a won one has", async () => {
  const student = async (io) => {
    await COURSES.limited(io);
    io.print("Your win rate is on the board.");
  };
  expect(faults(await marked(freed(await drafted(COURSES.limited)), student))).toEqual({});
});

test("a line of the opening that comes again in the middle of a game does not end it", async () => {
  const student = (io) => {
    let asked = 0;
    const ask = (prompt) => io.ask(asked++ % 2 ? prompt : `Good luck.\n${prompt}`);
    return COURSES.limited({ ...io, ask });
  };
  expect(faults(await marked(freed(await drafted(COURSES.limited)), student))).toEqual({});
});

test("an offer of a clue in the middle of a game does not end it", async () => {
  const student = (io) => {
    let asked = 0;
    async function ask(prompt) {
      if (++asked === 3) await io.ask("Would you like a clue? (yes/no) ");
      return io.ask(prompt);
    }
    return COURSES.limited({ ...io, ask });
  };
  expect(faults(await marked(freed(await drafted(COURSES.limited)), student))).toEqual({});
});

test("a remark in a menu's line is not taken for a choice", async () => {
  const answer = async (io) => {
    let level = "";
    while (!/^[12]$/.test(level)) {
      level = await io.ask("1. Easy (6 chances)\n2. Hard (4 chances)\nLevel: ");
      if (/\D/.test(level)) io.print("Type a number.");
    }
    await COURSES.limited(io);
  };
  expect((await drafted(answer)).match(/^> [^{]*$/gm)).not.toContain("> chances");
});

describe("a game of three rounds", () => {
  const unread = (program) =>
    printing(program, (text) => text.replace(/You (win|lose).$|The computer chose.*|A draw/, ""));

  test("has its length judged though no round can be steered", async () => {
    const assignment = freed(await drafted(COURSES.threeRounds));
    expect(faults(await marked(assignment, unread(COURSES.threeRounds)))).not.toHaveProperty(
      "flow",
    );
    expect(failures(await marked(assignment, unread(COURSES.firstToThree)))).toEqual([
      "results",
      "flow",
    ]);
  });

  test.each([
    ["Rock, paper or scissors? ", { input: "fail" }],
    ["rock, paper or scissors? ", {}],
  ])("that takes only small letters, after %j, has the faults %j", async (prompt, expected) => {
    const student = (io) =>
      COURSES.threeRounds({ ...io, ask: async () => (await io.ask(prompt)).replace(/[A-Z]/, "?") });
    const text = (await drafted(COURSES.threeRounds)).replace("keys = exact", "keys = free");
    expect(faults(await marked(freed(text), student))).toEqual(expected);
  });

  test.each([
    ["shows the computer's move", /^(You (win|lose).|A draw.|You: .*)$/],
    ["shows nothing until the end", /^(You (win|lose).|A draw.|You: .*|The computer chose.*)$/],
  ])("that %s, and no result, fails results", async (_, unsaid) => {
    const student = printing(COURSES.threeRounds, (text) => text.replace(unsaid, ""));
    const { checks } = await marked(freed(await drafted(COURSES.threeRounds)), student);
    expect(checks.find(({ name }) => name === "results").code).toBe("results-untold");
  });

  test("is held to a verdict whose words name both sides", async () => {
    const answer = printing(COURSES.threeRounds, (text) =>
      text
        .replace("You win the match.", "You beat the computer!")
        .replace("The computer wins the match.", "The computer beat you!"),
    );
    const student = printing(COURSES.threeRounds, (text) => text.replace(/.*match.*/, ""));
    expect(failures(await marked(freed(await drafted(answer)), student))).toEqual(["score"]);
  });

  test("whose keys are refused in silence is not said to give no result", async () => {
    const student = async ({ ask }) => {
      while (true) await ask("Rock, paper or scissors? ");
    };
    expect(failures(await marked(freed(await drafted(COURSES.threeRounds)), student))).toEqual([]);
  });

  test("may ask how many rounds to play", async () => {
    const assignment = freed(await drafted(COURSES.threeRounds));
    expect(faults(await marked(assignment, COURSES.asked))).toEqual({});
  });

  test("fails input for a round that bad input uses up, also where score fails", async () => {
    const student = async ({ ask, print, randomInt }) => {
      for (let round = 0; round < 3; round++) {
        const player = "rps".indexOf((await ask("r, p or s? "))[0]);
        print(player < 0 ? "Oops" : ["Tie", "You win", "You lose"][(player + randomInt(3)) % 3]);
      }
    };
    const text = (await drafted(COURSES.threeRounds)).replace("keys = exact", "keys = free");
    expect(failures(await marked(freed(text), student))).toEqual(["input", "score"]);
  });
});

describe("a report on several games", () => {
  const sum = (counts) => counts.reduce((a, b) => a + b);
  const mean = (counts) => sum(counts) / counts.length;
  const report = (changes = {}) =>
    withReport((counts) => {
      const right = {
        games: counts.length,
        all: sum(counts),
        mean: mean(counts).toFixed(1),
        best: Math.min(...counts),
      };
      const { games, all, mean: average, best } = { ...right, ...changes.figures?.(counts) };
      return (
        changes.words?.(games, all, average, best) ??
        `Games: ${games}\nGuesses: ${all}\nAverage: ${average}\nBest: ${best}`
      );
    });
  const answer = report();
  const words = (games, all, average, best) =>
    `Best was ${best}. ${all} tries in ${games} games, or ${average} each.`;

  test.each([
    ["its own words and order", {}, {}],
    ["an average to more places", (counts) => ({ mean: mean(counts).toFixed(3) }), {}],
    ["a whole average", (counts) => ({ mean: Math.round(mean(counts)) }), {}],
    [
      "an average by whole division",
      (counts) => ({ mean: `${Math.floor(mean(counts))}.0` }),
      { score: "fail" },
    ],
    ["the last game for the best", (counts) => ({ best: counts.at(-1) }), { score: "fail" }],
    ["the first game for the best", (counts) => ({ best: counts[0] }), { score: "fail" }],
    ["the worst game for the best", (counts) => ({ best: Math.max(...counts) }), { score: "fail" }],
    ["a total that is one out", (counts) => ({ all: sum(counts) + 1 }), { score: "fail" }],
  ])("with free words, %s is judged rightly", async (_, figures, expected) => {
    const student = report({ words, figures: typeof figures === "function" ? figures : undefined });
    expect(faults(await marked(freed(await drafted(answer)), student))).toEqual(expected);
  });

  test.each([
    ["no report", report({ words: () => "" }), "score"],
    ["1 guesses", printing(answer, (text) => text.replace("1 guess.", "1 guesses.")), "wording"],
    [
      "lines out of order",
      printing(answer, (text) => text.split("\n").reverse().join("\n")),
      "wording",
    ],
  ])("with exact words, %s fails one check", async (_, student, check) => {
    expect(faults(await marked(parsed(await drafted(answer)), student))).toEqual({
      [check]: "fail",
    });
  });

  test("a number that wins before any guess fails random", async () => {
    const skipping = async (io) => {
      if (io.randomInt(101) > 0) return answer(io);
      io.print("You got it right in 0 guesses.");
      await io.ask("Do you want to play again? ");
    };
    expect(failures(await marked(freed(await drafted(answer)), skipping))).toEqual(["random"]);
  });

  test("a teacher can let the introduction be the student's own", async () => {
    const student = printing(answer, (text) => text.replace("Welcome.", "A haiku\nof my own"));
    const text = await drafted(answer);
    expect(failures(await marked(parsed(text), student))).toEqual(["wording"]);
    expect(faults(await marked(parsed(text.replace("| Welcome.", "| ...")), student))).toEqual({});
  });

  test("a teacher can add a scenario with an answer of their own", async () => {
    const added = `${await drafted(answer)}\nscenario = mine\n> {correct}\n> yes\n> {high}\n`;
    const onlyY = (io) =>
      answer({ ...io, ask: async (text) => (await io.ask(text)).replace("yes", "no") });
    expect(faults(await marked(parsed(added), answer))).toEqual({});
    const { checks } = await marked(parsed(added), onlyY);
    expect(checks.filter(({ status }) => status !== "pass")).toMatchObject([
      { code: "key-refused", facts: { typed: expect.stringMatching(/yes/i) } },
    ]);
  });

  test("a scenario that needs luck is unknown for a program that cannot be seeded", async () => {
    const marks = await marked(parsed(await drafted(answer)), scripted(answer, false));
    expect([failures(marks), faults(marks).score]).toEqual([[], "unknown"]);
  });
});

describe("levels", () => {
  const RIGHT = { easy: [10, 6], hard: [50, 4] };
  const answer = levels(RIGHT);

  test.each([
    ["the same", RIGHT, []],
    ["another range", { ...RIGHT, hard: [100, 4] }, ["random"]],
    ["another limit", { ...RIGHT, hard: [50, 5] }, ["flow"]],
  ])("each keeps its own range and limit: %s", async (_, student, failing) => {
    expect(failures(await marked(freed(await drafted(answer)), levels(student)))).toEqual(failing);
  });

  test.each([
    ["in another order", "1. Hard\n2. Easy\n", { 1: "hard", 2: "easy" }],
    ["that takes only names", "1. Easy\n2. Hard\n", { easy: "easy", hard: "hard" }],
    ["between bars", "|1| - Easy\n|2| - Hard\nSet the level: ", { 1: "easy", 2: "hard" }],
    ["with a bracket missing", "(1 Easy (2) Hard (3) Help\nWhich? ", { 1: "easy", 2: "hard" }],
    ["on one line, from 0", "Type 0 for easy, 1 for hard: ", { 0: "easy", 1: "hard" }],
    [
      "after numbered rules",
      "1) Levels are easy or hard\n2) Easy is long\n3) Hard is short\nType 1 for easy\nType 2 for hard\n",
      { 1: "easy", 2: "hard" },
    ],
    ["of initials", "Type 'e' for easy or 'h' for hard: ", { e: "easy", h: "hard" }],
    ["with no keys", "- Easy: 6 tries\n- Hard: 4 tries\nWhich? ", { easy: "easy", hard: "hard" }],
  ])("with free keys, a level is found by its name in a menu %s", async (_, menu, names) => {
    const asking = (text, byKey) => (io) =>
      answer({
        ...io,
        ask: async (prompt) => (/Level/.test(prompt) ? byKey[await io.ask(text)] : io.ask(prompt)),
      });
    const numbered = await drafted(asking("1. Easy\n2. Hard\n", { 1: "easy", 2: "hard" }));
    const assignment = freed(numbered.replace("keys = exact", "keys = free"));
    expect(faults(await marked(assignment, asking(menu, names)))).toEqual({});
  });

  test("bad guesses are tried where a level is asked again without its menu", async () => {
    const student = async (io) => {
      io.print("1. Easy\n2. Hard");
      let level = null;
      while (!level) level = RIGHT[await io.ask("Which? ")];
      const ask = async (text) =>
        /Level/.test(text) ? "own" : `${Number(await io.ask(text)) || 1}`;
      await levels({ own: level })({ ...io, ask });
    };
    const text = (await drafted(answer)).replace("keys = exact", "keys = free");
    expect(faults(await marked(freed(text), student))).toEqual({ input: "fail" });
  });

  test("a menu that loops on all but its names fails input alone", async () => {
    const student = async (io) => {
      const level = await io.ask("1. Easy\n2. Hard\nWhich? ");
      while (!RIGHT[level]) io.print("Type a name.");
      await answer({ ...io, ask: (text) => (/Level/.test(text) ? level : io.ask(text)) });
    };
    const text = (await drafted(answer)).replace("keys = exact", "keys = free");
    expect(faults(await marked(freed(text), student))).toEqual({ input: "fail" });
  });

  test("a question that cannot be passed is no fault of flow", async () => {
    const student = async (io) => {
      const level = await io.ask("Level, easy or hard? ");
      while (level === "hard" && (await io.ask("Password: ")) !== "sesame");
      await answer({
        ...io,
        ask: (text) => (/Level/.test(text) && RIGHT[level] ? level : io.ask(text)),
      });
    };
    const { checks } = await marked(freed(await drafted(answer)), student);
    expect(checks.find(({ name }) => name === "flow").status).toBe("unknown");
  });

  test("a bad level that skips to the offer of another game fails input", async () => {
    const student = async (io) => {
      do {
        const level = await io.ask("Level, easy or hard? ");
        const ask = (text) => (/Level/.test(text) ? level : io.ask(text));
        if (RIGHT[level]) await answer({ ...io, ask });
      } while ((await io.ask("Play again? (y/n) ")) === "y");
    };
    expect(faults(await marked(freed(await drafted(answer)), student))).toEqual({ input: "fail" });
  });

  test("a bad level after which nothing is taken fails input", async () => {
    const student = async (io) => {
      const level = await io.ask("Level, easy or hard? ");
      while (!RIGHT[level]) await io.ask("There is no such thing.\n");
      await answer({ ...io, ask: (text) => (/Level/.test(text) ? level : io.ask(text)) });
    };
    expect(faults(await marked(freed(await drafted(answer)), student))).toEqual({ input: "fail" });
  });

  test("what a level gives may be said in the menu alone", async () => {
    const telling = (menu, say) => async (io) => {
      let level = "";
      while (!RIGHT[level]) level = await io.ask(menu);
      io.print(say(RIGHT[level][1]));
      await answer({ ...io, ask: (text) => (/Level/.test(text) ? level : io.ask(text)) });
    };
    const text = await drafted(telling("easy or hard? ", (limit) => `You get ${limit} tries.`));
    const saidIn = (menu) =>
      marked(
        freed(text),
        telling(menu, () => "Go."),
      );
    expect(faults(await saidIn("Easy has 6 tries and hard 4.\neasy or hard? "))).toEqual({});
    expect(faults(await saidIn("easy or hard? "))).toEqual({ score: "fail" });
  });

  test("in another language and order, each is found by the numbers in its line", async () => {
    const asking = (menu, byKey) => (io) =>
      answer({
        ...io,
        ask: async (text) => (/Level/.test(text) ? byKey[await io.ask(menu)] : io.ask(text)),
      });
    const text = await drafted(
      asking("1. Easy (6 tries)\n2. Hard (4 tries)\n", { 1: "easy", 2: "hard" }),
    );
    const student = asking("1. Difícil (4 intentos)\n2. Fácil (6 intentos)\n", {
      1: "hard",
      2: "easy",
    });
    expect(
      faults(await marked(freed(text.replace("keys = exact", "keys = free")), student)),
    ).toEqual({});
  });

  test("a number is not given to a question that takes any text", async () => {
    const student = async (io) => {
      io.print(`Hello, ${await io.ask("Who is playing? ")}.`);
      let level = 0;
      while (!(level > 0)) level = Number(await io.ask("Largest number: "));
      await COURSES.level({ ...io, ask: (text) => (/Level/.test(text) ? level : io.ask(text)) });
    };
    expect(faults(await marked(freed(await drafted(COURSES.level)), student))).toEqual({});
  });

  test("a letter in a drawing is not drafted as one", async () => {
    const drawing = async (io) => {
      const level = await io.ask(
        "|  o  ) /  [_ |  D  ) |  _  |\n|  O  | (o)  [_ |    ||  |  |\nLevel, 'easy' or 'hard'? ",
      );
      await levels({ own: RIGHT[level] ?? [5] })({
        ...io,
        ask: (text) => (/Level/.test(text) ? "own" : io.ask(text)),
      });
    };
    expect(await drafted(drawing)).not.toContain("\n> o\n");
  });

  test("one that is refused is not replaced by another", async () => {
    const student = async (io) => {
      await io.ask("1. Easy\n2. Hard\nChoice: ");
      let level = null;
      while (!level) level = { 1: "easy", 2: "hard" }[await io.ask("Invalid.\nChoice: ")];
      await answer({ ...io, ask: (text) => (/Level/.test(text) ? level : io.ask(text)) });
    };
    const text = (await drafted(answer)).replace("keys = exact", "keys = free");
    expect(failures(await marked(freed(text), student))).not.toContain("flow");
  });

  test("each is drafted, though only one is in quotes", async () => {
    const quoting = (io) =>
      answer({ ...io, ask: (text) => io.ask(text.replace("easy", "'easy'")) });
    expect(await drafted(quoting)).toContain("\n> hard\n");
  });

  test("a menu of the student's own may come before the level", async () => {
    const student = async (io) => {
      if ((await io.ask("1. Play\n2. Quit\nChoice: ")) === "1") await answer(io);
    };
    expect(faults(await marked(freed(await drafted(answer)), student))).toEqual({});
  });

  test.each([
    ["exact", { input: "fail" }],
    ["free", {}],
  ])("with %s keys, levels by number have the faults %j", async (keys, expected) => {
    const text = (await drafted(answer)).replace("keys = exact", `keys = ${keys}`);
    expect(faults(await marked(freed(text), levels({ 1: RIGHT.easy, 2: RIGHT.hard })))).toEqual(
      expected,
    );
  });
});

test("a count of guesses belongs to neither side, whoever is named beside it", async () => {
  const saying = (words) =>
    printing(
      withReport(() => ""),
      (text) => text.replace("You got it right in", words),
    );
  const assignment = freed(await drafted(saying("You guessed my number in")));
  expect(faults(await marked(assignment, saying("You guessed it in")))).toEqual({});
});

test("rules that name the moves are a choice of their own, and not the way to the game", async () => {
  const text = await drafted(menu(() => "Rock beats scissors, and paper beats rock."));
  expect(text).toContain("\nscenario = 2, win, win");
});

test("a crash behind a menu's choice fails runs", async () => {
  const assignment = freed(await drafted(menu(() => "Rock beats scissors.")));
  const crashing = menu(() => {
    throw new Error("no rules");
  });
  expect(faults(await marked(assignment, crashing))).toEqual({ runs: "fail" });
});

test("bad input that costs the answer a guess is not asked for", async () => {
  const answer = await answerWith(
    "guess",
    "const answer = await",
    'if (++tries > 6) throw "exited"; $&',
    "const LOWEST",
    "let tries = 0; $&",
    "guesses++;",
    '$& if (tries === 6 && guess !== secret) return console.log("You lose.");',
  );
  expect(await drafted(answer)).not.toContain("{bad}");
});

test("free words leave out wording, and doing more than is asked is no fault", async () => {
  const marks = await marked(freed(await drafted(COURSES.beats)), COURSES.again);
  expect(marks.checks.map(({ name }) => name).join()).toBe("runs,input,results,flow,random");
  expect(faults(marks)).toEqual({});
});

test("an answer that misjudges a round is refused, with the failure", async () => {
  const answer = await answerWith("five", 'return "nobody"', 'return "computer"');
  await expect(drafted(answer)).rejects.toThrow(/cannot define .* said that the computer won/);
});

test("an empty line that the answer skips in silence is not asked for", async () => {
  const text = await drafted((io) => {
    const ask = async (prompt) => (await io.ask(prompt)) || ask("");
    return COURSES.digits({ ...io, ask });
  });
  expect(text).not.toContain("{bad}");
});

test("an assignment's quit key is typed, also where the prompt does not offer it", async () => {
  const student = (io) =>
    COURSES.quit({ ...io, ask: (text) => io.ask(text.replace(" or (q)uit", "")) });
  expect(faults(await marked(freed(await drafted(COURSES.quit)), student))).toEqual({});
});

test("a word that the answer chooses at random is not asked for, and is listed", async () => {
  const answer = (io) =>
    printing(COURSES.beats, (text) => `${text}, ${["pal", "friend"][io.randomInt(2)]}`)(io);
  expect(uncheckedIn(parsed(await drafted(answer))).join()).toContain('"Tie!, {any}"');
});

test.each([
  ["> {win}", /:6: a line 'scenario = TITLE' must come first/],
  ["scenario = a\n> {high}", /:7: unknown step \{high\}. Steps: \{win\}/],
  ["scenario = a\n> {win", /:7: a brace is missing/],
  ["scenario = a\n> {win}\n> tie", /:8: write \{tie\} in braces/],
  ["scenario = a\n> {end}\nsenario = b\n> {win}", /:8: unknown name 'senario'/],
  ["scenario = a\n> R", /:7: write \{win\}, \{tie\} or \{lose\}/],
  ["scenario = a\n| {wins} points", /:7: unknown blank \{wins\}/],
  ["scenario = a\n> {end}\n| Bye", /:8: nothing can follow \{end\}/],
  ["rounds = 3\nscenario = a", /:6: a file with scenarios has no 'rounds'/],
  ["word victory = x\nscenario = a", /:6: 'word' must be followed by one of: rock/],
])("the lines %j are refused", (lines, message) => {
  const settings = "game = rock-paper-scissors\nrock-key = r\npaper-key = p\nscissors-key = s\n\n";
  expect(() => parsed(settings + lines)).toThrow(message);
});
