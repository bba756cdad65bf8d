// Programs that come with no assignment.

import { describe, expect, test } from "vitest";
import { faults } from "../check/marks.ts";
import { COURSES } from "./courses.ts";
import { failures, marked, printing } from "./scripted.ts";

const WORDS = "keys rock, paper, scissors";
const NAMES = ["rock", "paper", "scissors"];
const RESULTS = ["Tie.", "You win.", "You lose."];

test.each([
  ["digits", "one round; keys 1, 2, 0"],
  ["pictures", "one round; keys 0, 1, 2"],
  ["beats", `one round; ${WORDS}`],
  ["quit", "until quit; keys r, p, s"],
  ["again", `until quit, asks to play again; ${WORDS}`],
  ["threeRounds", `3 rounds; ${WORDS}`],
  ["tiesReplayed", `3 rounds, ties replayed; ${WORDS}`],
  ["firstToThree", `first to 3; ${WORDS}`],
  ["bestOfFive", `best of 5; ${WORDS}`],
  ["asked", `20 rounds; ${WORDS}`],
  ["untilWin", `until the player wins; ${WORDS}`],
  ["level", "guess"],
  ["limited", "guess from 1 to 30, 4 guesses"],
])("the program %s passes, and is found to be: %s", async (name, found) => {
  const marks = await marked("any", COURSES[name]);
  expect([marks.found, faults(marks)]).toEqual([found, {}]);
});

test.each([
  ["ties called losses", "digits", (text) => text.replace("It is a draw", "You lost")],
  ["a loss called a win", "pictures", (text) => text.replace("You lose", "You win!")],
  ["a draw and a loss at once", "pictures", (text) => text.replace("draw", "draw\nYou lose")],
  ["no result for a loss", "again", (text) => text.replace("You lose.", "")],
  [
    "a wrong pair",
    "digits",
    (text) => text.replace("rock. You are paper. You won", "rock. You are paper. You lost"),
  ],
  [
    "hints the wrong way",
    "limited",
    (text) => text.replace(/small|large/, (way) => (way === "small" ? "large" : "small")),
  ],
])("%s, in %s, fails results alone", async (_, name, change) => {
  expect(failures(await marked("any", printing(COURSES[name], change)))).toEqual(["results"]);
});

test.each([
  [
    "results in another language",
    "quit",
    (text) => text.replace(/You win|You lose|It is a tie/, (words) => `Ergebnis ${words.length}`),
  ],
  [
    "a result in words of its own",
    "again",
    (text) => text.replace("You lose.", "Better luck next time."),
  ],
  [
    "a boast beside each result",
    "again",
    (text) => text.replace("You win!", "$& I lost this time, but I will win!"),
  ],
  [
    "a misnamed move in one message",
    "beats",
    (text) => text.replace("Tie!", "Great minds think alike"),
  ],
])("%s, in %s, fails nothing", async (_, name, change) => {
  expect(failures(await marked("any", printing(COURSES[name], change)))).toEqual([]);
});

test("what was typed while the keys were being found is not held against a program", async () => {
  const marks = await marked("any", async (io) => {
    const key = await io.ask("Choose: ");
    if (!/^[123]$/.test(key)) throw new Error("not a number");
    await COURSES.pictures({ ...io, ask: async () => `${key - 1}` });
  });
  expect([marks.found, faults(marks)]).toEqual(["one round; keys 1, 2, 3", { results: "unknown" }]);
});

test("a program that is no game is unknown", async () => {
  const marks = await marked("any", async ({ ask, print }) => print(await ask("Text to echo: ")));
  expect(faults(marks)).toEqual({ runs: "unknown", results: "unknown", random: "unknown" });
});

test.each([
  "Guess my number in 1 to 5 tries!",
  "Rate this game 1-5.",
  "The number is between 0 and 31 (exclusive).",
])("%j does not state the range", async (opening) => {
  const program = printing(COURSES.limited, (text) => text.replace(/I am thinking.*/, opening));
  expect(failures(await marked("any", program))).toEqual([]);
});

test("the round that ends a game may give the verdict alone", async () => {
  const marks = await marked("any", (io) => {
    const lines = [];
    const flush = (keeps) =>
      lines
        .splice(0)
        .filter(keeps)
        .map((line) => io.print(line));
    const ask = (prompt) => flush(() => true) && io.ask(prompt);
    const game = COURSES.threeRounds({ ...io, ask, print: (line) => lines.push(line) });
    return game.then(() => flush((line) => /chose|match/.test(line)));
  });
  expect(faults(marks)).toEqual({});
});

test("a program that reads one letter at a time is played with letters", async () => {
  const marks = await marked("any", (io) => {
    const letters = [];
    async function ask(prompt) {
      if (letters.length > 0) io.print(prompt);
      while (letters.length === 0) letters.push(...(await io.ask("Rock, paper or scissors? ")));
      return letters.shift().toLowerCase().replace("q", "r");
    }
    return COURSES.quit({ ...io, ask });
  });
  expect([marks.found, faults(marks)]).toEqual(["until quit; keys r, p, s", {}]);
});

test("a right guess in words of its own is known by when it comes", async () => {
  const program = printing(COURSES.level, (text) => text.replace("Just right!", "H U R R A H"));
  expect(faults(await marked("any", program))).toEqual({});
});

test("a last guess that gets no hint does not look like a bias", async () => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    const secret = randomInt(1, 101);
    for (let guesses = 1; ; guesses++) {
      const guess = Number(await ask("Guess from 1 to 100: "));
      if (guess === secret) return print("Correct!");
      if (guesses === 6) return print("That was your last chance.");
      print(guess < secret ? "Too low." : "Too high.");
    }
  });
  expect(faults(marks)).toEqual({});
});

test("a new game that begins unasked is not taken for a contradiction", async () => {
  const program = printing(COURSES.limited, (text) => text.replace(/Out of.*/, "Once more!"));
  const marks = await marked("any", async (io) => {
    for (let game = 0; game < 3; game++) await program(io);
  });
  expect(faults(marks)).toEqual({});
});

test("a crash on a guess outside the range is not held against a program", async () => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    const secret = randomInt(1, 11);
    for (let guess; guess !== secret; ) {
      guess = Number(await ask("Your guess: "));
      if (guess > 60) throw new RangeError();
      print(["Too low.", "Correct!", "Too high."][Math.sign(guess - secret) + 1]);
    }
  });
  expect(faults(marks)).not.toHaveProperty("runs");
});

test.each([
  ["a seed from the player", "Enter a seed: ", { random: "unknown" }],
  [
    "five moves",
    "Lizard and Spock are here too. Press Enter.",
    { results: "unknown", random: "unknown" },
  ],
])("%s leaves a doubt", async (_, question, doubts) => {
  const marks = await marked("any", async (io) => {
    await io.ask(question);
    await COURSES.quit(io);
  });
  expect(faults(marks)).toEqual(doubts);
});

test("games that are seldom won, and keep their number to themselves, seem no staler", async () => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    do {
      const gap = Math.sign(Number(await ask("Your one guess: ")) - randomInt(1, 3));
      print(["Too low. You lose.", "Correct!", "Too high. You lose."][gap + 1]);
    } while ((await ask("Play again? (y/n) ")) === "y");
  });
  expect(failures(marks)).toEqual([]);
});

test.each([
  ["scissor", {}],
  ["shears", { runs: "unknown", results: "unknown", random: "unknown" }],
])(
  "a key %j that is never offered, with any other word taken for the last move",
  async (key, doubts) => {
    const marks = await marked("any", async ({ ask, print, randomInt }) => {
      for (let player = 0; ; ) {
        const typed = ["rock", "paper", key].indexOf(await ask("Your move: "));
        const computer = randomInt(3);
        if (typed >= 0) player = typed;
        print(`The computer played ${["rock", "paper", "scissors"][computer]}.`);
        print(["Tie.", "You win.", "You lose."][(player - computer + 3) % 3]);
      }
    });
    expect(faults(marks)).toEqual(doubts);
  },
);

test.each([
  ["judges one pair wrongly", [0, 1, 2, 2, 0, 1, 1, 1, 0], 3, ["results"]],
  ["never draws scissors", [0, 1, 2, 2, 0, 1, 1, 2, 0], 2, ["random"]],
])("a program that hides its move, and %s", async (_, results, moves, failing) => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    const player = Number(await ask("0 for rock, 1 for paper, 2 for scissors: "));
    print(["A tie.", "You lose.", "You win."][results[3 * player + randomInt(moves)]]);
  });
  expect(failures(marks)).toEqual(failing);
});

test("a hint may be the prompt for the next guess", async () => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    const secret = randomInt(1, 11);
    let guess = Number(await ask("Guess from 1 to 10: "));
    while (guess !== secret)
      guess = Number(await ask(`Enter a ${guess < secret ? "higher" : "lower"} number`));
    print("Well done!");
  });
  expect(faults(marks)).toEqual({});
});

test("a program that asks nothing is unknown, unless an assignment says that it must", async () => {
  const silent = async ({ print }) => print("Usage: rps MOVE");
  expect(failures(await marked("any", silent))).toEqual([]);
  expect(failures(await marked("five", silent))).toEqual(["runs"]);
});

test("a lucky first guess does not hide where later games begin", async () => {
  async function program({ ask, print, randomInt }) {
    for (let game = 1; game <= 3; game++) {
      const secret = randomInt(1, 21);
      print("I have picked a number from 1 to 20.");
      let guess;
      for (let left = 4; left > 0 && guess !== secret; left--) {
        guess = Number(await ask("Your guess: "));
        print(["Too low.", "Correct!", "Too high."][Math.sign(guess - secret) + 1]);
      }
    }
  }
  for (const seed of [1, 2, 3]) expect(faults(await marked("any", program, seed))).toEqual({});
});

/** `reply(guess, secret, earlier)` gives the words for a guess, or nothing to end the game. */
const guessedWith =
  (reply, draw = (randomInt) => randomInt(1, 51)) =>
  async ({ ask, print, randomInt }) => {
    const [secret, earlier] = [draw(randomInt), []];
    while (earlier.at(-1) !== secret) {
      const guess = Number(await ask("A number from 1 to 50: "));
      const words = reply(guess, secret, earlier);
      if (!words) return;
      print(words);
      earlier.push(guess);
    }
  };
const hint = (guess, secret) =>
  ["Too low.", "Correct!", "Too high."][Math.sign(guess - secret) + 1];
/** `say(player, result)` gives the words for a round. */
const roundsUntil =
  (isOver, say = (_, result) => RESULTS[result]) =>
  async ({ ask, print, randomInt }) => {
    while (true) {
      const player = NAMES.indexOf(await ask("rock, paper or scissors? "));
      if (player < 0) continue;
      const computer = randomInt(3);
      const result = (player - computer + 3) % 3;
      print(`I chose ${NAMES[computer]}.\n${say(player, result)}`);
      if (isOver(result)) return;
    }
  };
const warmth = (guess, secret) => (Math.abs(guess - secret) < 5 ? "Warm." : "Cold.");

test.each([
  ["a fixed number", guessedWith(hint, () => 25), "same-number"],
  [
    "a fixed number and no hints",
    guessedWith(
      (guess, secret) => (guess === secret ? "You won" : "No"),
      () => 8,
    ),
    "same-number",
  ],
  ["a number from 0 to 50", guessedWith(hint, (randomInt) => randomInt(51)), "outside-range"],
  [
    "an end after a high guess and a low one",
    guessedWith(
      (guess, secret, earlier) =>
        !(earlier.at(-1) > secret && guess < secret) && hint(guess, secret),
    ),
    "ended-early",
  ],
  [
    "a number that moves",
    guessedWith((guess, secret, earlier) => hint(guess, secret + 3 * earlier.length)),
    "hints-disagree",
  ],
  [
    "a second guess that takes the number's place",
    guessedWith((guess, secret, [first]) =>
      first === undefined ? hint(guess, secret) : first < guess ? "Too low." : "Too high.",
    ),
    "number-lost",
  ],
  [
    "a number from 1 to 51 and no hints",
    guessedWith(
      (guess, secret) => (guess === secret ? "You won" : "No"),
      (randomInt) => randomInt(1, 52),
    ),
    "outside-range",
  ],
  [
    "no hints, and the same farewell for a win and for 0",
    guessedWith((guess, secret) => ({ 0: "Bye.", [secret]: "You won. Bye." })[guess] ?? "No"),
    "",
  ],
  [
    "a computer that guesses first, and may win",
    async (io) => (io.randomInt(30) === 0 ? io.print("The computer wins.") : guessedWith(hint)(io)),
    "",
  ],
  [
    "hints on the computer's own guesses",
    (io) =>
      guessedWith(hint)({
        ...io,
        ask: (text) => io.ask(`Mine was too ${io.randomInt(2) ? "low" : "high"}.\n${text}`),
      }),
    "",
  ],
  [
    "a replayed tie, and just one more game",
    async (io) => {
      const game = roundsUntil((result) => result !== 0);
      await game(io);
      if ((await io.ask("Again? (y/n) ")) === "y") await game(io);
    },
    "",
  ],
  [
    "the same vague words for a tie and a loss with scissors",
    roundsUntil(
      () => true,
      (player, result) => (player === 2 && result !== 1 ? "Something is amiss." : RESULTS[result]),
    ),
    "no-result",
  ],
  [
    "guesses compared as text",
    guessedWith((guess, secret) =>
      guess === secret ? "Correct!" : `${guess}` < `${secret}` ? "Too low." : "Too high.",
    ),
    "wrong-hint",
  ],
  [
    "a last guess that is not read",
    guessedWith((guess, secret, earlier) => earlier.length < 3 && hint(guess, secret)),
    "right-guess-refused",
  ],
  [
    "any high guess taken for right",
    async ({ ask, print, randomInt }) => {
      const secret = randomInt(1, 51);
      while (Number(await ask("From 1 to 50: ")) < secret) print("Too low.");
      print("Correct!");
    },
    "many-right",
  ],
  [
    "a list of the hints so far",
    guessedWith((guess, secret, earlier) =>
      guess === secret
        ? "Correct!"
        : `So far: ${[...earlier, guess].map((each) => `${each} (${hint(each, secret).slice(0, -1)})`).join(", ")}`,
    ),
    "",
  ],
  [
    "a list of the rounds so far",
    (io) => {
      const lines = [];
      return COURSES.again({
        ...io,
        print: (line) => lines.push(line) && (/chose/.test(line) || io.print(lines.join("\n"))),
      });
    },
    "",
  ],
  [
    "a right guess that only ends the game",
    guessedWith((guess, secret) => guess !== secret && hint(guess, secret)),
    "",
  ],
  [
    "the number shown after each guess",
    guessedWith((guess, secret) => `${secret}\n${hint(guess, secret)}`),
    "",
  ],
  [
    "a last right guess that also loses",
    async (io) => {
      let count = 0;
      await guessedWith(
        (guess, secret) =>
          count < 4 && ++count && `${hint(guess, secret)}${count === 4 ? " You lose." : ""}`,
      )({ ...io, ask: (text) => (count < 4 ? io.ask(text) : "0") });
    },
    "right-guess-loses",
  ],
  [
    "warm and cold",
    guessedWith((guess, secret) => (guess === secret ? "Got it!" : warmth(guess, secret))),
    "",
  ],
  [
    "a computer that always wins",
    async ({ ask, print }) => print((await ask("rock, paper or scissors? ")) && "You lose."),
    "same-result",
  ],
  [
    "paper refused",
    (io) => COURSES.quit({ ...io, ask: async (text) => (await io.ask(text)).replace("p", "x") }),
    "key-refused",
  ],
])("%s has the faults that it should", async (_, program, code) => {
  const { checks } = await marked("any", program);
  expect(
    checks
      .filter(({ status }) => status === "fail")
      .map((check) => check.code)
      .join(),
  ).toBe(code);
});

/** `show(player, computer)` gives what is printed before the result. */
const roundsOf =
  (prompt, moveFor, show) =>
  async ({ ask, print, randomInt }) => {
    while (true) {
      const [player, computer] = [moveFor(await ask(prompt)), randomInt(3)];
      print(
        player < 0 ? "No." : `${show(player, computer)}\n${RESULTS[(player - computer + 3) % 3]}`,
      );
    }
  };
const byName = (typed) => NAMES.indexOf(typed);

test.each([
  [
    "bare letters for keys, read one at a time",
    roundsOf(
      "Enter s for STONE, p for PAPER and z for SCISSOR ",
      (typed) => "spz".indexOf(typed[0]),
      () => "",
    ),
  ],
  [
    "a cheer that names a move",
    roundsOf("Move? ", byName, (a, b) => ((a - b + 3) % 3 === 1 ? "You rock!" : "")),
  ],
  [
    "a misspelt move in its menu",
    roundsOf(
      "Type 0 for rok, 1 for paper, 2 for scissors: ",
      (typed) => ["0", "1", "2"].indexOf(typed),
      () => "",
    ),
  ],
  ["both moves printed bare", roundsOf("Move? ", byName, (a, b) => `${NAMES[a]}\n${NAMES[b]}`)],
  [
    "a misspelt move",
    roundsOf("Move? ", byName, (a, b) =>
      a === b ? "" : `${NAMES[a]} and ${NAMES[b]}`.replace("scissors", "skizors"),
    ),
  ],
  [
    "a key that is no initial",
    roundsOf(
      "'s' for stone, 'p' for paper, 'z' for scissors: ",
      (typed) => "spz".indexOf(typed[0]),
      () => "",
    ),
  ],
])("a game with %s passes", async (_, program) => {
  expect(faults(await marked("any", program))).toEqual({});
});

test("a level that lets any answer through, and crashes later, is given one that it knows", async () => {
  const marks = await marked("any", async (io) => {
    const level = { easy: { tries: 9 }, hard: { tries: 5 } }[
      await io.ask("Say easy for more tries: ")
    ];
    io.print(`Tries: ${level?.tries}`);
    await guessedWith((guess, secret) => level.tries && hint(guess, secret))(io);
  });
  expect(faults(marks)).toEqual({});
});

test("a number that is shown, and stays the number, does not end a game", async () => {
  const shown = (guess, secret, earlier) =>
    earlier.length < 5 && `${secret}\n${hint(guess, secret)}`;
  expect((await marked("any", guessedWith(shown))).found).toBe("guess from 1 to 50, 6 guesses");
});

test("a menu and a game may end their prompts with the same line", async () => {
  const marks = await marked("any", async (io) => {
    while ((await io.ask("1. Play\n2. Quit\nYour choice: ")) === "1") {
      await guessedWith(hint)({ ...io, ask: (text) => io.ask(`${text}\nYour choice: `) });
    }
  });
  expect([marks.found, faults(marks)]).toEqual(["guess from 1 to 50, asks to play again", {}]);
});

test("an end that is refused as a guess is not said to be never drawn", async () => {
  const program = guessedWith((guess, secret) =>
    guess === 1 ? "It must be greater than 1." : hint(guess, secret),
  );
  expect(failures(await marked("any", program))).not.toContain("random");
});

test("a question whether to stop is answered no, to play on", async () => {
  const marks = await marked("any", async (io) => {
    let [secret, answer] = [io.randomInt(1, 51), ""];
    while (answer !== "y") {
      await guessedWith(hint, () => secret)(io);
      answer = await io.ask("Stop? (y/n) ");
      if (answer === "n") secret = io.randomInt(1, 51);
    }
  });
  expect(faults(marks)).toEqual({});
});

test("a last guess with a prompt of its own and no hint is counted in the limit", async () => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    const secret = randomInt(1, 11);
    for (const place of ["First", "Second", "Last"]) {
      const guess = Number(await ask(`${place} guess, 1 to 10: `));
      print(place === "Last" && guess !== secret ? "You lose." : hint(guess, secret));
      if (guess === secret) return;
    }
  });
  expect([marks.found, faults(marks)]).toEqual(["guess from 1 to 10, 3 guesses", {}]);
});

test("a new number for each guess is no fault, where each is given away", async () => {
  const marks = await marked("any", async ({ ask, print, randomInt }) => {
    while (true) {
      const secret = randomInt(1, 101);
      const guess = Number(await ask("Guess from 1 to 100: "));
      print(guess === secret ? "Correct!" : `${hint(guess, secret)} It was ${secret}`);
    }
  });
  expect([marks.found, faults(marks)]).toEqual(["guess from 1 to 100, 1 guess", {}]);
});

test("a later guess may get no words but a prompt of its own", async () => {
  async function program({ ask, print, randomInt }) {
    const secret = randomInt(11);
    let guess = await ask("From 0 to 10? ");
    while (Number(guess) !== secret) guess = await ask("Try again: ");
    print("Correct!");
  }
  expect((await marked("any", program)).found).toBe("guess from 0 to 10");
});

test("in a game of one guess, a farewell with the word for more is no hint", async () => {
  async function program({ ask, print, randomInt }) {
    const isRight = Number(await ask("Um número entre 0 e 5: ")) === randomInt(6);
    print(isRight ? "Parabéns! Você acertou!" : "Mais sorte na próxima.");
  }
  expect(faults(await marked("any", program))).toEqual({});
});

test("a pass counts only the pairs that could be read", async () => {
  const say = (player, result) => (player === 2 && result === 1 ? "Snip." : RESULTS[result]);
  const { checks } = await marked(
    "any",
    roundsUntil(() => true, say),
  );
  expect(checks[1]).toMatchObject({ status: "pass", facts: { pairs: 8 } });
});

test("a mode for two people does not hide the computer's, which asks in the same words", async () => {
  async function program(io) {
    const move = async () => Number(await io.ask("1 rock, 2 paper or 3 scissors? ")) - 1;
    const mode = await io.ask("1. Two players\n2. Against the computer\nMode: ");
    const [one, two] = [await move(), mode === "2" ? io.randomInt(3) : await move()];
    if (!NAMES[one] || !NAMES[two]) return;
    io.print(`${NAMES[one]} against ${NAMES[two]}`);
    io.print(["Tie.", "Player 1 wins.", "Player 2 wins."][(one - two + 3) % 3]);
  }
  expect(faults(await marked("any", program))).toEqual({});
});

/** It prints `words` after its last guess, whether or not that was right. */
const endingWith =
  (words, max, limit) =>
  async ({ ask, print, randomInt }) => {
    const secret = randomInt(1, max + 1);
    let [guess, count] = [0, 0];
    for (; guess !== secret && count < limit; count++) {
      guess = Number(await ask(`From 1 to ${max}: `));
      print(hint(guess, secret));
    }
    if (count === limit) print(words);
  };

test.each([
  ["Sorry, you have used every try.", ["results"]],
  ["You made 3 wrong guesses.", []],
])("a win on the last guess that is also told %j fails %j", async (words, failing) => {
  const program = endingWith(words, 50, 4);
  expect(failures(await marked("any", program))).toEqual(failing);
});

test("a pause after each hint does not hide which end was guessed", async () => {
  const program = (io) => {
    let asked = 0;
    async function ask(text) {
      if (asked++ > 0) await io.ask("Press Enter");
      return io.ask(text);
    }
    return guessedWith(hint)({ ...io, ask });
  };
  expect(faults(await marked("any", program))).toEqual({});
});

describe("a range whose end the player chooses", () => {
  const choosing =
    (question, prompt) =>
    async ({ ask, print, randomInt }) => {
      const max = Number(await ask(question));
      if (!(max > 0)) return;
      const secret = randomInt(1, max + 1);
      for (let guess = 0; guess !== secret; ) {
        guess = Number(await ask(prompt(max)));
        print(guess > 0 && guess <= max ? hint(guess, secret) : "Outside the range.");
      }
    };

  test.each([
    ["may be 1", choosing("The end, or nothing for [1, 100]: ", (max) => `From 1 to ${max}: `)],
    ["overrules the prompt", choosing("How big? ", () => "From 1 to 10: ")],
  ])("%s", async (_, program) => {
    expect(faults(await marked("any", program))).toEqual({});
  });
});

test("a number that is drawn for each guess fails, though a count of guesses meets it", async () => {
  async function program({ ask, print, randomInt }) {
    for (let count = 1; ; count++) {
      const said = hint(Number(await ask("From 1 to 10: ")), randomInt(1, 11));
      print(said);
      if (said === "Correct!") return;
      print(`Attempts: ${count}`);
    }
  }
  for (const seed of [1, 2, 3])
    expect(failures(await marked("any", program, seed))).toEqual(["results"]);
});

test("a right guess on the last chance but one must win too", async () => {
  async function program({ ask, print, randomInt }) {
    const secret = randomInt(1, 51);
    for (let left = 7; left >= 0; left--) {
      const said = hint(Number(await ask("From 1 to 50: ")), secret);
      if (said !== "Correct!") print(said);
      else if (left !== 1) return print(said);
    }
  }
  expect(failures(await marked("any", program))).toEqual(["results"]);
});

test("a loss in every round, whatever the computer shows, fails results", async () => {
  const { checks } = await marked(
    "any",
    roundsUntil(
      () => true,
      () => "You lose.",
    ),
  );
  expect(checks[1]).toMatchObject({ code: "wrong-result", facts: { said: -1 } });
});

test("a tally that never moves is not read as a tie", async () => {
  async function program({ ask, print }) {
    while (true) {
      print("0 Wins, 0 Losses, 0 Ties");
      while (!NAMES.includes(await ask("rock, paper or scissors? "))) print("No.");
    }
  }
  expect(failures(await marked("any", program))).toEqual([]);
});

test("a computer that never varies is found behind a menu under the game's title", async () => {
  async function program({ ask, print }) {
    if ((await ask("Rock Paper Scissors\n1. Play\n2. Rules\n3. Quit\nChoice: ")) !== "1") return;
    const player = Number(await ask("1 rock, 2 paper or 3 scissors? ")) - 1;
    if (NAMES[player]) print(`I chose rock.\n${RESULTS[player]}`);
  }
  expect(failures(await marked("any", program))).toEqual(["random"]);
});

test("a crash on one draw fails runs, though nothing else can be read", async () => {
  async function program({ ask, print, randomInt }) {
    await ask("stone, paper or scissors? ");
    if (randomInt(6) === 0) throw new Error("no such move");
    print("Done.");
  }
  for (const seed of [1, 2, 3, 4])
    expect(failures(await marked("any", program, seed))).toEqual(["runs"]);
});

test("a move that was typed where a number of games was wanted is no crash", async () => {
  async function program({ ask, print, randomInt }) {
    const count = Number(await ask("Rock beats scissors, and paper beats rock.\nHow many games? "));
    if (!Number.isInteger(count)) throw new Error("not a number");
    for (let round = 0; round < count; round++) {
      await ask("Your choice: ");
      print(`Mine: ${NAMES[randomInt(3)]}`);
    }
  }
  expect(failures(await marked("any", program))).toEqual([]);
});

test("a key that always meets one move is not said to meet another", async () => {
  async function program({ ask, print, randomInt }) {
    const player = NAMES.indexOf(await ask("rock, paper or scissors? "));
    const computer = player === 0 ? randomInt(3) : 3 - player;
    if (player >= 0)
      print(`${NAMES[player]} vs ${NAMES[computer]}\n${RESULTS[(player - computer + 3) % 3]}`);
  }
  for (const seed of [1, 2, 3, 4])
    expect(failures(await marked("any", program, seed))).not.toContain("results");
});

test("a 'not' in another part of a hint does not turn it round", async () => {
  const say = (guess, secret) =>
    `${guess} is not the number and is ${guess < secret ? "smaller" : "higher"} than the secret number`;
  const program = guessedWith((guess, secret) =>
    guess === secret ? "Correct!" : say(guess, secret),
  );
  expect(faults(await marked("any", program))).toEqual({});
});

test("keys are found in a language that the prompt is too short to show", async () => {
  async function program({ ask, print, randomInt }) {
    const player = ["stein", "papier", "schere"].indexOf(await ask("SSP: "));
    if (player < 0) throw new Error("no such move");
    print(
      ["Unentschieden!", "Du hast gewonnen!", "Du hast verloren!"][(player - randomInt(3) + 3) % 3],
    );
  }
  expect(faults(await marked("any", program))).toEqual({});
});

test("a crash when the guesses run out fails runs", async () => {
  async function program({ ask, print, randomInt }) {
    const secret = randomInt(1, 21);
    for (let count = 0; count < 8; count++) {
      const said = hint(Number(await ask("From 1 to 20: ")), secret);
      print(said);
      if (said === "Correct!") return;
    }
    throw new Error("cannot join text and a number");
  }
  expect(failures(await marked("any", program))).toEqual(["runs"]);
});

test.each([
  ["is told only after a miss fails", (count) => (count > 1 ? "Correct!" : ""), ["results"]],
  ["is never told does not fail", () => "", []],
])("a win that %s", async (_, praise, failing) => {
  async function program({ ask, print, randomInt }) {
    const secret = randomInt(1, 21);
    for (let count = 1; ; count++) {
      const guess = Number(await ask("From 1 to 20: "));
      if (guess === secret) return print(praise(count));
      print(hint(guess, secret));
    }
  }
  expect(failures(await marked("any", program))).toEqual(failing);
});

test("the range of another question is not the game's", async () => {
  async function program({ ask, print, randomInt }) {
    await ask("Your age (5-99): ");
    const secret = randomInt(10, 61);
    for (let guess = 0; guess !== secret; print(hint(guess, secret)))
      guess = Number(await ask("Guess: "));
  }
  expect(faults(await marked("any", program))).toEqual({});
});

test("a clue that compares the number with another is no hint on the guess", async () => {
  async function program({ ask, print, randomInt }) {
    const secret = randomInt(1, 101);
    const clue = `The number is ${secret > 50 ? "greater than 50" : "less than 51"}.`;
    for (let count = 1; ; count++) {
      const guess = Number(await ask("From 1 to 100: "));
      if (guess === secret) return print("Correct!");
      print(count === 3 ? clue : hint(guess, secret));
    }
  }
  expect(faults(await marked("any", program))).toEqual({});
});

test.each([
  ["passes", (player, computer) => (player - computer + 3) % 3, {}],
  ["fails with the sides swapped", (a, b) => (b - a + 3) % 3, { results: "fail" }],
])("a game that tells only its verdict, and asks its length, %s", async (_, judge, expected) => {
  async function program({ ask, print, randomInt }) {
    const counts = [0, 0, 0];
    for (let left = Number(await ask("How many rounds? ")); left > 0; left--) {
      const player = NAMES.indexOf(await ask("rock, paper or scissors? "));
      if (player < 0) return;
      const computer = randomInt(3);
      print(`I chose ${NAMES[computer]}.`);
      counts[judge(player, computer)]++;
    }
    print(RESULTS[(Math.sign(counts[1] - counts[2]) + 3) % 3]);
  }
  expect(faults(await marked("any", program))).toEqual(expected);
});

test("a menu in prose is answered with one of its own keys", async () => {
  async function program(io) {
    const mode = await io.ask("To guess, press 1\nTo have me guess, press 2\nWell? ");
    await io.ask("How old are you? ");
    if (mode === "1") await guessedWith(hint)(io);
  }
  expect(faults(await marked("any", program))).toEqual({});
});

test.each([
  ["a misspelt move", "'st' stone\t'p' paper\t'se' seasor\n", ["st", "p", "se"], RESULTS],
  ["initials alone", "Выбери (к, н, б) или выход: ", [..."кбн"], ["Ничья", "Победа", "Поражение"]],
])("keys are named by a prompt with %s", async (_, prompt, keys, results) => {
  async function program({ ask, print, randomInt }) {
    const player = keys.indexOf(await ask(prompt));
    if (player >= 0) print(results[(player - randomInt(3) + 3) % 3]);
  }
  expect(faults(await marked("any", program))).toEqual({});
});

test("a move that would have won is not taken for the computer's, where ties are silent", async () => {
  async function program({ ask, print, randomInt }) {
    const computer = randomInt(3);
    let player = NAMES.indexOf(await ask("rock, paper or scissors? "));
    while (player === computer) player = NAMES.indexOf(await ask("Try again: "));
    const winning = (computer + 1) % 3;
    if (player >= 0) print(player === winning ? "You won." : `You lost. Try ${NAMES[winning]}.`);
  }
  expect(faults(await marked("any", program))).not.toHaveProperty("results");
});

test("the last guess is reached in a range with fewer numbers than guesses", async () => {
  const program = endingWith("You lose.", 6, 10);
  expect(failures(await marked("any", program))).toEqual(["results"]);
});

test("two words are not typed at a question that reads one, and keeps the other", async () => {
  async function program(io) {
    const words = [];
    async function ask(prompt) {
      if (words.length > 0) io.print(prompt);
      else words.push(...(await io.ask(prompt)).split(" "));
      return words.shift();
    }
    await ask("Shall we play? ");
    await guessedWith(hint)({ ...io, ask });
  }
  const { sample } = await marked("any", program);
  expect(sample).toMatch(/^Shall we play\? \S*\n/);
});

test("a crash behind every choice of a menu fails runs, though a wrong choice is refused", async () => {
  async function program({ ask }) {
    let level = await ask("1. Easy\n2. Hard\n");
    while (!/^[12]$/.test(level)) level = await ask("Type 1 or 2 and nothing else.\n");
    throw new Error(`no such key: ${level}`);
  }
  expect(failures(await marked("any", program))).toEqual(["runs"]);
});
