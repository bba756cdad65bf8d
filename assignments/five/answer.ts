// Programmer: ____________
// Hours spent: ____
// Purpose: plays five rounds of Rock-Paper-Scissors, says who won, and offers to restart.
//
// Run it with: npx jiti answer.ts

import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";

const ROUNDS = 5;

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

// Returns "rock", "paper" or "scissors", each equally likely.
function getComputerMove(): string {
  const draw = randomInt(3);
  if (draw === 0) {
    return "rock";
  }
  if (draw === 1) {
    return "paper";
  }
  return "scissors";
}

// Asks until the player types R, P or S in either case, and returns the move.
async function getPlayerMove(): Promise<string> {
  while (true) {
    const answer = await ask("Enter R for Rock, P for Paper or S for Scissors: ");
    const letter = answer.toUpperCase();
    if (letter === "R") {
      return "rock";
    }
    if (letter === "P") {
      return "paper";
    }
    if (letter === "S") {
      return "scissors";
    }
    console.log("That is not a move.");
  }
}

// Returns "player", "computer" or "nobody".
function findWinner(playerMove: string, computerMove: string): string {
  if (playerMove === computerMove) {
    return "nobody";
  }
  const playerWins =
    (playerMove === "rock" && computerMove === "scissors") ||
    (playerMove === "paper" && computerMove === "rock") ||
    (playerMove === "scissors" && computerMove === "paper");
  if (playerWins) {
    return "player";
  }
  return "computer";
}

// Plays one round, and returns its winner.
async function playRound(): Promise<string> {
  const computerMove = getComputerMove();
  const playerMove = await getPlayerMove();
  console.log(`You played ${playerMove}. The computer played ${computerMove}.`);
  const winner = findWinner(playerMove, computerMove);
  if (winner === "player") {
    console.log("You win this round.");
  } else if (winner === "computer") {
    console.log("The computer wins this round.");
  } else {
    console.log("This round is a tie.");
  }
  return winner;
}

function showScore(round: number, playerScore: number, computerScore: number): void {
  if (round === ROUNDS) {
    console.log(`Final Round - You: ${playerScore}, Computer: ${computerScore}`);
  } else {
    console.log(`Round ${round} - You: ${playerScore}, Computer: ${computerScore}`);
  }
}

// Says who won the game, with the winner's score first.
function showVerdict(playerScore: number, computerScore: number): void {
  if (playerScore > computerScore) {
    console.log(`You win the game, ${playerScore} to ${computerScore}!`);
  } else if (computerScore > playerScore) {
    console.log(`The computer wins the game, ${computerScore} to ${playerScore}.`);
  } else {
    console.log(`The game is a tie, ${playerScore} to ${computerScore}.`);
  }
}

// Plays all five rounds. The counts are made here, so a restart begins at 0.
async function playGame(): Promise<void> {
  let playerScore = 0;
  let computerScore = 0;
  let round = 0;
  while (round < ROUNDS) {
    const winner = await playRound();
    round++;
    if (winner === "player") {
      playerScore++;
    } else if (winner === "computer") {
      computerScore++;
    }
    showScore(round, playerScore, computerScore);
  }
  showVerdict(playerScore, computerScore);
}

async function main(): Promise<void> {
  let answer: string;
  do {
    await playGame();
    answer = await ask("Do you want to restart the game? (Y/N) ");
  } while (answer.toUpperCase() === "Y");
}

await main();
keyboard.close();
