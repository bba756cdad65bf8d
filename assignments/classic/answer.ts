// Programmer: ____________
// Hours spent: ____
// Purpose: plays Rock-Paper-Scissors for as many rounds as the player likes,
// then says who won the game.
//
// Run it with: npx jiti answer.ts

import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";

const ROCK = 0;
const PAPER = 1;
const SCISSORS = 2;
const NOT_A_MOVE = -1;

const keyboard = createInterface({ input: process.stdin });
const typedLines = keyboard[Symbol.asyncIterator]();

// Shows a prompt and returns the line that the player types. Call it with "await".
async function ask(prompt: string): Promise<string> {
  process.stdout.write(prompt);
  const line = await typedLines.next();
  if (line.done) {
    console.log("\nGame stopped early.");
    process.exit(1);
  }
  return line.value;
}

// Returns the move that a letter stands for, or NOT_A_MOVE.
function moveFor(letter: string): number {
  if (letter === "R" || letter === "r") {
    return ROCK;
  }
  if (letter === "P" || letter === "p") {
    return PAPER;
  }
  if (letter === "S" || letter === "s") {
    return SCISSORS;
  }
  return NOT_A_MOVE;
}

// Prompts until the player types a move, and returns it.
async function getPlayerMove(): Promise<number> {
  let move = moveFor(await ask("Type R(ock), P(aper) or S(cissors): "));
  while (move === NOT_A_MOVE) {
    move = moveFor(await ask("Invalid answer. Re-type R, P or S: "));
  }
  return move;
}

// Returns ROCK, PAPER or SCISSORS: randomInt(3) gives 0, 1 or 2, each equally likely.
function getComputerMove(): number {
  return randomInt(3);
}

// Returns the word for a move.
function nameOf(move: number): string {
  if (move === ROCK) {
    return "rock";
  }
  if (move === PAPER) {
    return "paper";
  }
  return "scissors";
}

// Returns true if the first move beats the second.
function beats(first: number, second: number): boolean {
  return (
    (first === ROCK && second === SCISSORS) ||
    (first === PAPER && second === ROCK) ||
    (first === SCISSORS && second === PAPER)
  );
}

// Shows both moves, and says who won the round.
function showRound(playerMove: number, computerMove: number): void {
  console.log(`You played ${nameOf(playerMove)}. The computer played ${nameOf(computerMove)}.`);
  if (beats(playerMove, computerMove)) {
    console.log("Yippee! You won that round.");
  } else if (beats(computerMove, playerMove)) {
    console.log("Rats! The computer won that round.");
  } else {
    console.log("That round ended in a tie.");
  }
}

// Shows the totals, and says who won the game.
function showGame(playerWins: number, computerWins: number): void {
  console.log(`You won ${playerWins} rounds. The computer won ${computerWins} rounds.`);
  if (playerWins > computerWins) {
    console.log("Yippee! You won the game.");
  } else if (computerWins > playerWins) {
    console.log("Rats! The computer won the game.");
  } else {
    console.log("The game ended in a tie.");
  }
}

// Returns true if the player wants another round. Anything but Y or y means no.
async function wantsAnotherRound(): Promise<boolean> {
  const answer = await ask("Do you want to play another round? (Y/N) ");
  return answer === "Y" || answer === "y";
}

// Plays at least one round, and keeps the score until the player has had enough.
async function main(): Promise<void> {
  let playerWins = 0;
  let computerWins = 0;
  let keepPlaying: boolean;
  do {
    const computerMove = getComputerMove();
    const playerMove = await getPlayerMove();
    showRound(playerMove, computerMove);
    if (beats(playerMove, computerMove)) {
      playerWins++;
    } else if (beats(computerMove, playerMove)) {
      computerWins++;
    }
    keepPlaying = await wantsAnotherRound();
  } while (keepPlaying);
  showGame(playerWins, computerWins);
}

await main();
keyboard.close();
