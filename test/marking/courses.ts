// Right answers to other courses' versions, each in words and keys of its own.

const NAMES = ["rock", "paper", "scissors"];
const PICTURES = [" _\n(_)", " __\n|__|", "\\ /\n X"];
/** 0 for a tie, 1 if the player wins, and 2 if the computer does. */
const judge = (player, computer) => (player - computer + 3) % 3;

async function round({ ask, print, randomInt }) {
  let player = -1;
  while (player < 0) {
    player = NAMES.indexOf((await ask("Rock, paper or scissors? ")).toLowerCase());
    if (player < 0) print("Invalid move.");
  }
  const computer = randomInt(3);
  print(`The computer chose ${NAMES[computer]}.`);
  print(["A draw.", "You win!", "You lose."][judge(player, computer)]);
  return judge(player, computer);
}

/** Plays rounds until `isOver(wins, losses, ties)`. */
const until = (isOver) => async (io) => {
  let [ties, wins, losses] = [0, 0, 0];
  while (!isOver(wins, losses, ties)) {
    const result = await round(io);
    [ties, wins, losses] = [ties, wins, losses].map((count, i) => count + (i === result));
    io.print(`You: ${wins}, computer: ${losses}`);
  }
  io.print(
    ["The computer wins the match.", "The match is drawn.", "You win the match."][
      Math.sign(wins - losses) + 1
    ],
  );
};

export const guessing = async ({ ask, print, randomInt }, min, max, limit = Infinity) => {
  const secret = randomInt(min, max + 1);
  for (let guesses = 0; guesses < limit; ) {
    const typed = await ask("Guess: ");
    if (!/^\d+$/.test(typed)) continue;
    guesses++;
    if (Number(typed) === secret) return print("Just right!");
    print(Number(typed) < secret ? "Too small!" : "Too large!");
  }
  print(`Out of guesses. The number was ${secret}.`);
};

export const COURSES = {
  async digits({ ask, print, randomInt }) {
    const names = ["scissor", "rock", "paper"];
    const [player, computer] = [
      Number(await ask("scissor (0), rock (1), paper (2): ")),
      randomInt(3),
    ];
    const result = ["It is a draw", "You won", "You lost"][judge(player, computer)];
    print(`The computer is ${names[computer]}. You are ${names[player]}. ${result}`);
  },
  async pictures({ ask, print, randomInt }) {
    const player = Number(await ask("Type 0 for Rock, 1 for Paper or 2 for Scissors.\n"));
    const computer = randomInt(3);
    if (!PICTURES[player]) return print("You typed an invalid number, you lose!");
    print(`${PICTURES[player]}\nComputer chose:\n${PICTURES[computer]}`);
    print(["It's a draw", "You win!", "You lose"][judge(player, computer)]);
  },
  async beats({ ask, print, randomInt }) {
    const [player, computer] = [NAMES.indexOf(await ask("Your move: ")), randomInt(3)];
    const [a, b] = [NAMES[player], NAMES[computer]];
    print(["Tie!", `${a} beats ${b}`, `${b} beats ${a}`][judge(player, computer)]);
  },
  async quit({ ask, print, randomInt }) {
    const counts = [0, 0, 0];
    while (true) {
      print(`${counts[1]} Wins, ${counts[2]} Losses, ${counts[0]} Ties`);
      let key = "";
      while (!/^[rpsq]$/.test(key)) key = await ask("Move: (r)ock (p)aper (s)cissors or (q)uit\n");
      if (key === "q") return;
      const [player, computer] = ["rps".indexOf(key), randomInt(3)];
      print(`${NAMES[player].toUpperCase()} against...\n${NAMES[computer].toUpperCase()}`);
      print(["It is a tie!", "You win!", "You lose!"][judge(player, computer)]);
      counts[judge(player, computer)]++;
    }
  },
  async again(io) {
    io.print(`Hello, ${await io.ask("What is your name? ")}.`);
    do await round(io);
    while ((await io.ask("Play again? (yes/no) ")) === "yes");
  },
  threeRounds: until((wins, losses, ties) => wins + losses + ties === 3),
  tiesReplayed: until((wins, losses) => wins + losses === 3),
  firstToThree: until((wins, losses) => Math.max(wins, losses) === 3),
  bestOfFive: until(
    (wins, losses, ties) => wins + losses + ties === 5 || Math.max(wins, losses) === 3,
  ),
  async asked(io) {
    const rounds = Number(await io.ask("How many rounds do you want to play? "));
    await until((wins, losses, ties) => wins + losses + ties === rounds)(io);
  },
  async untilWin(io) {
    while ((await round(io)) !== 1);
  },
  level: async (io) => guessing(io, 1, Number(await io.ask("Level: "))),
  async limited(io) {
    io.print("I am thinking of a number between 1 and 30.");
    await guessing(io, 1, 30, 4);
  },
};

/** Plays until the player stops, and then prints `report(counts)`, of the guesses in each game. */
export const withReport =
  (report) =>
  async ({ ask, print, randomInt }) => {
    const counts = [];
    print("Welcome.");
    do {
      const secret = randomInt(1, 101);
      let count = 0;
      for (let guess = 0; guess !== secret; count++) {
        guess = Number(await ask("From 1 to 100? "));
        if (guess !== secret) print(guess > secret ? "It's lower." : "It's higher.");
      }
      print(`You got it right in ${count} ${count === 1 ? "guess" : "guesses"}.`);
      counts.push(count);
    } while (/^y/i.test(await ask("Do you want to play again? ")));
    print(report(counts));
  };

/** Each level is `[max, limit]`, by its key. */
export const levels = (byKey) => async (io) => {
  let level = null;
  while (!level) level = byKey[await io.ask(`Level, ${Object.keys(byKey).join(" or ")}? `)];
  await guessing(io, 1, ...level);
};

export const menu = (rules) => async (io) => {
  while (true) {
    const choice = await io.ask("1. Rules\n2. Play\n3. Quit\nChoice: ");
    if (choice === "1") io.print(rules());
    if (choice === "2") await COURSES.firstToThree(io);
    if (choice === "3") return;
  }
};
