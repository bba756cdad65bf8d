import { compareOutcome, LOSS, MOVE_NAMES, MOVES, type Move, TIE, WIN } from "../../core/move.ts";
import { rangeLeft } from "../../games/guess.ts";
import {
  type Evidence,
  type Finding,
  misspoke,
  omitted,
  pass,
  unknown,
  unreached,
  wholeTurns,
  worst,
} from "../evidence.ts";
import type { Run, Turn } from "../running/runner.ts";

export const OUTCOME_WORDS = {
  [WIN]: "you won",
  [LOSS]: "the computer won",
  [TIE]: "it was a tie",
};

export function results(evidence: Evidence): Finding {
  return evidence.game.playedWith === "moves" ? rounds(evidence) : hints(evidence);
}

function rounds(evidence: Evidence): Finding {
  const faults: (Finding | undefined)[] = [];
  const seen = new Set<string>();
  for (const turn of evidence.plain.flatMap(wholeTurns)) {
    if (turn.answer.kind !== "move") continue;
    faults.push(roundFault(turn, turn.answer.move, evidence));
    seen.add(`${turn.answer.move} ${turn.said.computer}`);
  }
  const pairs = MOVES.flatMap((player) => MOVES.map((computer) => [player, computer] as const));
  const unseen = pairs.find((pair) => !seen.has(pair.join(" ")));
  const gap =
    unseen &&
    unreached(`Your ${MOVE_NAMES[unseen[0]]} against the computer's ${MOVE_NAMES[unseen[1]]}`);
  return worst(faults) ?? gap ?? pass("All nine pairs of moves were shown and judged rightly.");
}

function roundFault(turn: Turn, move: Move, { game, reader }: Evidence): Finding | undefined {
  const { player, computer, outcomes, verdicts, prompt } = turn.said;
  const played = `You played ${MOVE_NAMES[move]}`;
  if (player !== undefined && player !== move) {
    return misspoke(`${played}, but the program said that you played ${MOVE_NAMES[player]}.`, turn);
  }
  const both =
    computer === undefined ? played : `${played} and the computer played ${MOVE_NAMES[computer]}`;
  if (outcomes.length === 0) return omitted(`${both}, but the program did not say who won.`, turn);
  if (computer === undefined) {
    if (!reader.wording.shows("computer", "moves"))
      return unknown("The computer's move is not shown.", turn);
    return omitted(`${played}, but the program did not show the computer's move.`, turn);
  }
  // After the last round of a set number, what follows the result is the verdict.
  const hasVerdict = typeof game.length === "number" && prompt?.asks !== "move";
  // Other programs say after every round who is winning the game.
  const results = outcomes.slice(
    0,
    hasVerdict ? 1 : Math.max(1, outcomes.length - verdicts.length),
  );
  const truth = compareOutcome(computer, move);
  const wrong = results.find((outcome) => outcome !== truth);
  if (wrong === undefined) return undefined;
  return misspoke(`${both}, but the program said that ${OUTCOME_WORDS[wrong]}.`, turn);
}

function hints(evidence: Evidence): Finding {
  const fault = worst(evidence.plain.map((run) => hintFault(run, evidence)));
  const seen = new Set(evidence.plain.flatMap(wholeTurns).map(({ said }) => said.hint));
  const unseen = (["lower", "higher", "correct"] as const).find((hint) => !seen.has(hint));
  const gap =
    unseen && unreached(unseen === "correct" ? "A right guess" : `The hint to go ${unseen}`);
  return fault ?? gap ?? pass("Every hint agreed with the number.");
}

function hintFault(run: Run, { reader }: Evidence): Finding | undefined {
  let range = reader.wording.range;
  for (const turn of wholeTurns(run)) {
    const { answer, said } = turn;
    if (answer.kind === "yes") range = reader.wording.range;
    if (answer.kind !== "guess") continue;
    const guessed = `You guessed ${answer.guess}`;
    if (!said.hint) return omitted(`${guessed}, but the program gave no hint.`, turn);
    const secret = said.counts.find(
      ([blank, count]) => blank === "secret" && count !== answer.guess,
    );
    if (secret)
      return misspoke(`${guessed}, but the program said that the number was ${secret[1]}.`, turn);

    const left = range.min === range.max ? `only ${range.min}` : `${range.min} to ${range.max}`;
    range = rangeLeft(range, [{ guess: answer.guess, hint: said.hint }]);
    if (range.min <= range.max) continue;
    return misspoke(
      `The hints had left ${left}. ${guessed}, but the program said to go ${said.hint}.`,
      turn,
    );
  }
  return undefined;
}
