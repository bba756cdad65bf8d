// Programmer: ____________
// Hours spent: ____
// Purpose: plays Rock-Paper-Scissors until a round is not a tie.
//
// Run it with: npx jiti answer.ts

import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";

// The moves have the numbers that the player types for them.
const ROCK = 1;
const PAPER = 2;
const SCISSORS = 3;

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

// Returns the answer if it is one character, and otherwise "0", which is no move.
// Without this, Number() would take "1.0", "+1" and "0x1" for 1.
async function askForKey(): Promise<string> {
  const answer = await ask("Enter 1 for rock, 2 for paper or 3 for scissors: ");
  if (answer.length === 1) {
    return answer;
  }
  return "0";
}

function isMove(choice: number): boolean {
  return choice === ROCK || choice === PAPER || choice === SCISSORS;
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

// Returns 1 if the player wins, -1 if the computer wins, and 0 for a tie.
function compareOutcome(computerMove: number, playerChoice: number): number {
  if (playerChoice === computerMove) {
    return 0;
  }
  const playerWins =
    (playerChoice === ROCK && computerMove === SCISSORS) ||
    (playerChoice === PAPER && computerMove === ROCK) ||
    (playerChoice === SCISSORS && computerMove === PAPER);
  if (playerWins) {
    return 1;
  }
  return -1;
}

function showOutcome(outcome: number): void {
  if (outcome === 1) {
    console.log("You won!");
  } else if (outcome === -1) {
    console.log("You lost.");
  } else {
    console.log("It is a tie. Try again.");
  }
}

async function main(): Promise<void> {
  while (true) {
    // The computer draws at the top of every pass: 1, 2 or 3, each equally likely.
    const computerMove = randomInt(3) + 1;
    const playerChoice = Number(await askForKey());
    if (!isMove(playerChoice)) {
      console.log("That is a bad number. Try again.");
      continue;
    }
    console.log(`You played ${nameOf(playerChoice)}. The computer played ${nameOf(computerMove)}.`);
    const outcome = compareOutcome(computerMove, playerChoice);
    showOutcome(outcome);
    // Only a tie goes round again.
    if (outcome !== 0) {
      break;
    }
  }
}

await main();
keyboard.close();
