export const ROCK = 0;
export const PAPER = 1;
export const SCISSORS = 2;

export type Move = typeof ROCK | typeof PAPER | typeof SCISSORS;

/** A number for each move, such as a count or a probability. */
export type PerMove = [rock: number, paper: number, scissors: number];

export const MOVES = [ROCK, PAPER, SCISSORS] as const;
export const MOVE_NAMES = ["rock", "paper", "scissors"] as const;

export const WIN = 1;
export const TIE = 0;
export const LOSS = -1;

/** How a round or a game went for the player. */
export type Outcome = typeof WIN | typeof TIE | typeof LOSS;

/** Both moves of a round between a person and the computer. */
export interface Round {
  player: Move;
  computer: Move;
}

export function isMove(value: unknown): value is Move {
  return value === ROCK || value === PAPER || value === SCISSORS;
}

/** Paper for rock, scissors for paper, rock for scissors. */
export function counterTo(move: Move): Move {
  return ((move + 1) % 3) as Move;
}

/** Judges a round: 1 if the player wins, -1 if the computer wins, 0 for a tie. */
export function compareOutcome(computerMove: Move, playerChoice: Move): Outcome {
  checkMove(computerMove, "computerMove");
  checkMove(playerChoice, "playerChoice");
  if (playerChoice === computerMove) return TIE;
  return playerChoice === counterTo(computerMove) ? WIN : LOSS;
}

function checkMove(value: unknown, name: string): void {
  if (isMove(value)) return;
  const given = typeof value === "number" ? value : `a value of type ${typeof value}`;
  throw new TypeError(
    `${name} is not a move: use ROCK (0), PAPER (1) or SCISSORS (2), not ${given}`,
  );
}

export function letterOf(move: Move): string {
  return "RPS".charAt(move);
}

/** How many steps along rock, paper, scissors, rock lead from one move to another. */
export function stepsBetween(from: Move, to: Move): Move {
  return ((to - from + 3) % 3) as Move;
}

export function stepsOn(from: Move, steps: Move): Move {
  return ((from + steps) % 3) as Move;
}
