// The end of the check `results`. No round was misjudged, but did every pair of moves come up?

import { compareOutcome, MOVE_NAMES, MOVES, type Round } from "../../core/move.ts";
import {
  type Evidence,
  fail,
  OUTCOME_WORDS,
  pass,
  type Ruling,
  unknown,
  unreached,
} from "./evidence.ts";
import type { ReadRound } from "./results.ts";

const PAIRS = MOVES.flatMap((player) => MOVES.map((computer): Round => ({ player, computer })));
/** A pair that has not come in so many rounds with its key does not come. */
const AMPLE = 100;

export function coverage(rounds: ReadRound[], evidence: Evidence): Ruling {
  const missing = PAIRS.filter((pair) => !rounds.some((round) => isSame(round, pair)));
  const hiding = rounds.find(({ turn }) => turn.said.source === "inferred");
  if (missing.length > 0) return withMissing(missing, rounds, evidence);
  if (!hiding) return pass("All nine pairs of moves were shown and judged rightly.");
  return evidence.assignment?.shows("computer")
    ? unknown("The computer's move could not be read in every round.", hiding.turn)
    : pass("The computer's move is not always shown, but each of yours could win, lose and tie.");
}

function withMissing(missing: Round[], rounds: ReadRound[], { isStated }: Evidence): Ruling {
  const [{ player, computer }] = missing as [Round];
  const outcome = OUTCOME_WORDS[compareOutcome(computer, player)];
  const own = rounds.filter((round) => round.player === player);
  const unseen = `A round of your ${MOVE_NAMES[player]} in which ${outcome}`;
  const isAmple = MOVES.every((move) => rounds.filter((r) => r.player === move).length >= AMPLE);
  if (!isAmple) return unreached(unseen);

  // A move that the computer does not play is a fault of `random` alone.
  const isNamed = rounds.every(({ turn }) => turn.said.source === "named");
  const isOneShort = missing.length === 3 && missing.every((pair) => pair.computer === computer);
  if (isNamed || isOneShort) return pass("The pairs of moves that come up were judged rightly.");

  // A key that always brings one result may not be one of its keys.
  const varies = MOVES.every((move) => missing.filter((pair) => pair.player === move).length < 2);
  const isSure = isStated && varies && own.every(({ turn }) => turn.said.claims[0]?.isSure);
  const message = `In ${own.length} rounds of your ${MOVE_NAMES[player]}, it never said that ${outcome}.`;
  return isSure ? fail(message, own[0]?.turn) : unreached(unseen, false);
}

function isSame(a: Round, b: Round): boolean {
  return a.player === b.player && a.computer === b.computer;
}
