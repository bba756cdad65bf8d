import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import {
  type Evidence,
  type Finding,
  misspoke,
  omitted,
  pass,
  unknown,
  unreached,
  worst,
} from "../evidence.ts";
import { type Counts, type Due, follow } from "../oracle.ts";
import type { Wording } from "../reading/wording.ts";
import { OUTCOME_WORDS } from "./results.ts";

const VERDICTS = { [WIN]: "won", [LOSS]: "lost", [TIE]: "tied" };
const COUNT_WORDS: Record<keyof Counts, string> = {
  round: "The round's number",
  wins: "Your score",
  losses: "The computer's score",
  ties: "The number of ties",
  guesses: "The number of guesses",
};
/** A round's number may be no more than a heading, so it is never missed. */
const SCORES = Object.keys(COUNT_WORDS).filter((blank) => blank !== "round");

export function score(evidence: Evidence): Finding {
  const { game, reader, plain } = evidence;
  const { wording } = reader;
  const endsWithRound = game.playedWith === "moves" && game.length === undefined;
  const outcomes: Outcome[] = [WIN, LOSS, TIE];
  const verdicts = endsWithRound
    ? outcomes.slice(0, 2)
    : outcomes.filter((outcome) => wording.has(VERDICTS[outcome]));
  if (verdicts.length === 0 && !Object.keys(COUNT_WORDS).some((blank) => wording.shows(blank))) {
    return unknown("The wording has no score, count or verdict to check.");
  }

  // A misjudged round is a fault of `results`. The score may go by either reading of it.
  const [fault, otherwise] = (["result", "moves"] as const).map((belief) => {
    const followed = plain.map((run) => follow(run, evidence, belief));
    const dues = followed.flat().filter((due) => due.came === undefined || due.came === due.next);
    const judged = carriedOver(followed)
      ? dues.filter(({ earlier }) => isFirstGame(earlier))
      : dues;
    return {
      dues: judged,
      finding: worst(judged.map((due) => scoreFault(due, verdicts, wording))),
    };
  });
  const isExcused = otherwise?.dues.length === fault?.dues.length && !otherwise?.finding;
  if (fault?.finding && !isExcused) return fault.finding;

  const endings = (fault?.dues ?? []).filter(isGameOver);
  if (endings.length === 0) return unreached("The end of a game");
  const unseen = verdicts.find((outcome) => !endings.some(({ verdict }) => verdict === outcome));
  if (unseen !== undefined) return unreached(`A game that you ${VERDICTS[unseen]}`);
  return pass("Every count and verdict was right.");
}

function isFirstGame({ round, guesses }: Counts): boolean {
  return round + guesses === 0;
}

function isGameOver({ verdict, turn }: Due): boolean {
  return verdict !== undefined || turn.said.hint === "correct";
}

function scoreFault(due: Due, verdicts: Outcome[], wording: Wording): Finding | undefined {
  const { turn, counts, verdict } = due;
  const wrong = wrongCount(due);
  if (wrong) return misspoke(describe(wrong, due), turn);

  const message = isGameOver(due)
    ? ["totals", "correct"]
    : turn.answer.kind === "move"
      ? ["score"]
      : [];
  const isCounted = message.length > 0 && SCORES.some((blank) => wording.shows(blank, ...message));
  if (isCounted && !turn.said.counts.some(([blank]) => SCORES.includes(blank))) {
    return omitted("The program did not show the count that was due here.", turn);
  }
  if (verdict === undefined || verdicts.length === 0) return undefined;

  // The verdict may have come before the question whether to play again.
  const early = turn.answer.kind === "no" ? turn.previous?.said.verdicts.at(-1) : undefined;
  const said = turn.said.outcomes.slice(due.outcomes.length - 1).at(-1) ?? early;
  const standing = `You won ${counts.wins} and the computer won ${counts.losses}`;
  if (said === undefined) {
    return verdicts.includes(verdict)
      ? omitted(`${standing}, but the program did not say who won the game.`, turn)
      : undefined;
  }
  if (said === verdict) return undefined;
  return misspoke(`${standing}, but the program's verdict was that ${OUTCOME_WORDS[said]}.`, turn);
}

type Shown = [blank: keyof Counts, value: number];

function wrongCount(due: Due): Shown | undefined {
  const { counts, turn } = due;
  // A program may number the guess that it is about to ask for.
  if (turn.answer.kind === "guess" && !isGameOver(due)) return undefined;
  // Its farewell may sum up all the games.
  if (turn.answer.kind === "no" && !isGameOver(due)) return undefined;
  const shown = turn.said.counts.filter((count): count is Shown => count[0] in counts);
  const isHeading = ([blank, value]: Shown) => blank === "round" && value === due.comingRound;
  return shown
    .filter((count) => !isHeading(count))
    .find(([blank, value]) => value !== counts[blank]);
}

function describe([blank, value]: Shown, { counts }: Due): string {
  return `${COUNT_WORDS[blank]} should be ${counts[blank]}, but the program said ${value}.`;
}

/** Where the only wrong counts are those that a restart did not set back to 0, the first of them. */
export function carriedOver(runs: Due[][]): Finding | undefined {
  const faults = runs.flatMap((dues) => {
    const due = dues.find(wrongCount);
    const shown = due && wrongCount(due);
    return due && shown ? { due, shown } : [];
  });
  const [first] = faults;
  const areCarried = faults.every(
    ({ due, shown: [blank, value] }) => value === due.counts[blank] + due.earlier[blank],
  );
  if (!first || !areCarried) return undefined;
  return misspoke(
    `A restart should begin from 0. ${describe(first.shown, first.due)}`,
    first.due.turn,
  );
}
