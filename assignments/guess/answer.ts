// Programmer: ____________
// Hours spent: ____
// Purpose: picks a number, and gives hints until the player finds it.
//
// Run it with: npx jiti answer.ts

import { randomInt } from "node:crypto";
import { createInterface } from "node:readline";

const LOWEST = 1;
const HIGHEST = 100;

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

// Returns true if the text has nothing but digits, unlike "2.5" or "1e1".
function isAllDigits(text: string): boolean {
  for (const character of text) {
    if (character < "0" || character > "9") {
      return false;
    }
  }
  return true;
}

// Asks until the player types a whole number in the range, and returns it.
async function getGuess(): Promise<number> {
  while (true) {
    const answer = await ask(`Guess a number from ${LOWEST} to ${HIGHEST}: `);
    const guess = Number(answer);
    if (isAllDigits(answer) && guess >= LOWEST && guess <= HIGHEST) {
      return guess;
    }
    console.log(`That is not a whole number from ${LOWEST} to ${HIGHEST}.`);
  }
}

function showSuccess(secret: number, guesses: number): void {
  if (guesses === 1) {
    console.log(`Correct! The number was ${secret}. You took 1 guess.`);
  } else {
    console.log(`Correct! The number was ${secret}. You took ${guesses} guesses.`);
  }
}

async function main(): Promise<void> {
  // randomInt never returns its second number, so that is one above the highest.
  const secret = randomInt(LOWEST, HIGHEST + 1);
  let guesses = 0;
  let guess: number;
  do {
    guess = await getGuess();
    guesses++;
    if (guess > secret) {
      console.log("Too high. Go lower.");
    } else if (guess < secret) {
      console.log("Too low. Go higher.");
    }
  } while (guess !== secret);
  showSuccess(secret, guesses);
}

await main();
keyboard.close();
