// Games in other words and other languages.

import { expect, test } from "vitest";
import { parseWords } from "../../src/check/assignment/assignment.ts";
import { wordsIn } from "../../src/check/assignment/file.ts";
import { playChecks } from "../../src/check/play.ts";
import { Vocabulary } from "../../src/check/reading/vocabulary.ts";
import { hintVote } from "../../src/check/reading/votes.ts";
import { faults } from "../check/marks.ts";
import { marked, scripted, taskOf } from "./scripted.ts";

/** `results` are the words for a tie, a win and a loss. */
const round =
  (moves, chose, results, draws = 3) =>
  async ({ ask, print, randomInt }) => {
    const names = moves.split(" ");
    const player = names.indexOf(await ask(`${names.join(", ")}? `));
    if (player < 0) return print("?");
    const computer = randomInt(draws) % 3;
    print(`${chose} ${names[computer]}${results[(player - computer + 3) % 3]}`);
  };

const guessing =
  ([low, correct, high], draw = (randomInt) => randomInt(1, 21)) =>
  async ({ ask, print, randomInt }) => {
    const secret = draw(randomInt);
    for (let guess; guess !== secret; ) {
      guess = Number(await ask("1-20: "));
      print([low, correct, high][Math.sign(guess - secret) + 1]);
    }
  };

test.each([
  ["rock paper scissors", "The computer drew", ". Tie.", ". You win.", ". You lose."],
  ["piedra papel tijera", "La máquina eligió", ". Empate.", ". ¡Ganaste!", ". Perdiste."],
  [
    "pedra papel tesoura",
    "O computador jogou",
    ". Empate.",
    ". Você venceu.",
    ". O computador venceu.",
  ],
  [
    "pierre feuille ciseaux",
    "L'ordinateur joue",
    ". Égalité.",
    ". Vous avez gagné.",
    ". Vous avez perdu.",
  ],
  [
    "Stein Papier Schere",
    "Der Computer nimmt",
    ". Unentschieden.",
    ". Du gewinnst.",
    ". Du verlierst.",
  ],
  [
    "Stein Papier Schere",
    "Gezogen:",
    ". Remis.",
    ". Du hast gegen den Computer gewonnen.",
    ". Du hast gegen den Computer verloren.",
  ],
  ["камень бумага ножницы", "Компьютер выбрал", ". Ничья.", ". Вы победили.", ". Вы проиграли."],
])("%s passes, and fails with wins and losses swapped", async (moves, chose, tie, win, loss) => {
  expect(faults(await marked("any", round(moves, chose, [tie, win, loss])))).toEqual({});
  expect(faults(await marked("any", round(moves, chose, [tie, loss, win])))).toEqual({
    results: "fail",
  });
});

test.each([
  [
    "one sentence that reads wrongly",
    ". Tie.",
    ". You win.",
    ". You lose. Try again until you win.",
  ],
  ["no space after the move", "tie.", "you won.", "you lost."],
  ["a silent tie", ".", ". You win.", ". You lose."],
  ["an opponent with a name", ". Tie.", ". You win.", ". HAL wins."],
  ["a winner named last", ".", " so the winner is Player", " so the winner is Computer"],
  ["drawn-out words", ". TIEEEE", ". YOU WONNN", ". YOU LOSTTT"],
  ["points", ". Level.", ". You scored that one.", ". The computer scored that one."],
])("a whole square with %s passes", async (_, ...results) => {
  expect(
    faults(await marked("any", round("rock paper scissors", "The computer picked", results))),
  ).toEqual({});
});

const POLISH = ["kamień papier nożyce", "Wybieram", [". Rozejm.", ". Wygrana!", ". Porażka."]];

test.each([
  ["a fair game", round(...POLISH), {}],
  ["a favourite move", round(...POLISH, 4), { random: "fail" }],
  ["a fair number", guessing(["Za mało", "Zgadłeś", "Za dużo"]), {}],
  [
    "a number from 0",
    guessing(["Za mało", "Zgadłeś", "Za dużo"], (randomInt) => randomInt(20)),
    { random: "fail" },
  ],
])(
  "in a language that is not known, %s has its other checks decided",
  async (_, program, others) => {
    expect(faults(await marked("any", program))).toEqual({ results: "unknown", ...others });
  },
);

test("a teacher can add a language", async () => {
  const file =
    "word rock = kamień\nword scissors = nożyce\nword win = wygran*\nword lose = porażka";
  const task = { ...taskOf(), vocabulary: new Vocabulary(wordsIn(parseWords("polish.txt", file))) };
  expect(faults(await playChecks(scripted(round(...POLISH)), task, ["results"]))).toEqual({});
});

test.each([
  "Too low",
  "Go higher",
  "It's higher",
  "Your pick 0 is lower than secret number",
  "yours < mine",
  "Your guess should be bigger",
  "Not high enough",
  "Enter a large value",
  "0 is less than my number",
  "El número secreto es mayor",
  "Más alto",
  "Seu chute foi menor que o número secreto",
  "C'est plus grand",
  "Trop petit",
  "Die gesuchte Zahl ist größer",
  "Ваше число меньше загаданного",
])("%j says that the guess was too low", (hint) => {
  expect(hintVote(hint, new Vocabulary().languageOf(hint))?.for).toBe("low");
});

/** The status of `results` alone, which is quick to find. */
async function resultsOf(program) {
  return (await playChecks(scripted(program), taskOf(), ["results"])).checks[0].status;
}

test.each([
  ["Your answer is lower", "Your answer is higher", "pass"],
  ["Make your guess higher", "Make your guess lower", "pass"],
  ["It's less than my number", "It's more than my number", "pass"],
  ["Larger number try again", "Smaller number try again", "pass"],
  ["Tu número tiene que ser mayor", "Tu número tiene que ser menor", "pass"],
  ["Deine Zahl sollte größer sein", "Deine Zahl sollte kleiner sein", "pass"],
  ["Your lucky number is greater", "Your lucky number is less", "unknown"],
  ["Il numero è più piccolo", "Il numero è più grande", "unknown"],
  ["Your target is higher", "Your target is lower", "unknown"],
  ["Your guess is higher", "Your guess is lower", "fail"],
  ["It's lower", "It's higher", "fail"],
])(
  "a comparison accuses only if all its words are known: %j and %j are %s",
  async (low, high, status) => {
    expect(await resultsOf(guessing([low, "Correct", high]))).toBe(status);
  },
);

test.each([
  ["You have beaten the computer", "The computer has beaten you"],
  ["You won over the computer", "You were beat badly by the computer"],
  ["You left the computer beaten", "The computer left you beaten"],
])("a result that names both sides accuses nobody: %j", async (win, loss) => {
  const program = round("rock paper scissors", "I drew", [". Tie", `. ${win}`, `. ${loss}`]);
  expect(await resultsOf(program)).not.toBe("fail");
});

test("a handful of draws never shows that a move is left out", async () => {
  const program = async ({ ask, print, randomInt }) => {
    await ask("rock, paper or scissors? ");
    print(`${["Rock", "Paper", "Scissors"][randomInt(3)]}\nNone`);
  };
  for (let seed = 1; seed <= 20; seed++) {
    const { checks } = await playChecks(scripted(program), taskOf(undefined, seed), ["random"]);
    expect(checks[0].message).not.toMatch(/never played/);
  }
});

test.each([
  ["STONE", "pass"],
  ["BOULDER", "unknown"],
])("where no key is offered and the first is %s, results is %s", async (rock, status) => {
  const program = async ({ ask, print, randomInt }) => {
    const player = [rock, "PAPER", "SCISSOR"].indexOf(await ask("Your move? "));
    print(
      player < 0 ? "Game over" : ["Tie", "You win", "You lose"][(player + 3 - randomInt(3)) % 3],
    );
  };
  expect(await resultsOf(program)).toBe(status);
});

test("one reply to both a win and a loss is no result, whatever its words", async () => {
  const program = async ({ ask, print, randomInt }) => {
    const player = ["rock", "paper", "scissors"].indexOf(await ask("rock, paper or scissors? "));
    const result = (player + 3 - randomInt(3)) % 3;
    print(
      player < 0 || (player === 1 && result > 0) ? "Hmm" : ["Tie", "You win", "You lose"][result],
    );
  };
  expect(await resultsOf(program)).toBe("fail");
});

test("a taunt that names a move is not taken for the computer's", async () => {
  const program = async (io) => {
    await round("rock paper scissors", "I drew", [". Tie", ". You win", ". You lose"])(io);
    io.print(["Paper is for cowards", "Bye"][io.randomInt(2)]);
  };
  expect(await resultsOf(program)).toBe("pass");
});

test("a crash on a word is not held against a game of numbers that was not found", async () => {
  const program = async ({ ask, print }) => {
    while (true) print(BigInt(await ask("Number? ")) > 0 ? "Hm" : "Ha");
  };
  expect(faults(await marked("any", program)).runs).toBe("unknown");
});

test("a number of players is not taken for a guess at a fixed number", async () => {
  const program = async ({ ask, print }) => {
    await ask("Guess a number from 0 to 100.\n");
    const players = Number(await ask("How many play? "));
    if (players < 1) return print("The winner is");
    while (true) await ask("Player 1: ");
  };
  expect(faults(await marked("any", program)).random).toBe("unknown");
});

test("a word that is not known, between a subject and its verb, keeps them from accusing", async () => {
  const program = async ({ ask, print, randomInt }) => {
    const names = ["rock", "paper", "scissors"];
    const [player, computer] = [names.indexOf(await ask(`${names.join(", ")}? `)), randomInt(3)];
    const results = ["Tie", "You win", player === 2 ? "You sure got smashed" : "You lose"];
    print(player < 0 ? "?" : `I drew ${names[computer]}. ${results[(player + 3 - computer) % 3]}`);
  };
  expect(await resultsOf(program)).toBe("pass");
});

test("a move that the prompt inflects is typed as the dictionary has it", async () => {
  const game = round("камень бумага ножницы", "Бот выбрал", [". Ничья", ". Победа", ". Поражение"]);
  const program = (io) =>
    game({ ...io, ask: () => io.ask("Введите камень, ножницы или бумагу: ") });
  expect(await resultsOf(program)).toBe("pass");
});

test("a menu of modes is not taken for the game behind it", async () => {
  const game = round("rock paper scissors", "I drew", [". Tie", ". You win", ". You lose"]);
  const program = async (io) => {
    const mode = await io.ask(
      "Rock, paper or scissors: choose a mode\n1 - Duel\n2 - Solo\n3 - Watch\n",
    );
    if (mode === "1") await io.ask("Your move, player 1: (1 - rock, 2 - paper, 3 - scissors)\n");
    if (mode === "2") io.print(["Good luck", "Have fun"][io.randomInt(2)]);
    if (mode === "2") await game(io);
    if (mode === "3") await game({ ...io, ask: async () => "rock" });
    if (!/^[123]$/.test(mode)) io.print("Invalid");
  };
  expect(faults(await marked("any", program))).toEqual({});
});

test("a hint on the computer's own guess is not held to be the player's", async () => {
  const program = async ({ ask, print, randomInt }) => {
    const [secret, own] = [randomInt(1, 21), randomInt(1, 21)];
    const hint = (guess) => ["Too low", "Correct", "Too high"][Math.sign(guess - secret) + 1];
    print(`${hint(Number(await ask("1-20: ")))}\nMy turn. ${hint(own)}`);
  };
  expect(await resultsOf(program)).not.toBe("fail");
});

test("a number that is shown and drawn anew ends a game, in a narrow range too", async () => {
  const program = async ({ ask, print, randomInt }) => {
    while (true) {
      const [guess, secret] = [Number(await ask("Guess: ")), randomInt(1, 4)];
      print(`You:\n${guess}\nMe:\n${secret}`);
      print(["Too low", "You win", "Too high"][Math.sign(guess - secret) + 1]);
    }
  };
  for (let seed = 1; seed <= 10; seed++) {
    const { checks } = await playChecks(scripted(program), taskOf(undefined, seed), ["results"]);
    expect(checks[0].status).not.toBe("fail");
  }
});

test("results that come before a crash are still read", async () => {
  const program = async (io) => {
    await round("rock paper scissors", "I drew", [". Tie", ". You win", ". You lose"])(io);
    throw new Error("no more input");
  };
  expect(faults(await marked("any", program))).toMatchObject({ runs: "fail" });
  expect(await resultsOf(program)).toBe("pass");
});
