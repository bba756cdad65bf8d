import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import { type Assignment, VERDICT_NAMES } from "../assignment/assignment.ts";
import { COUNT_NAMES, type CountName, type Rules } from "../assignment/rules.ts";
import { isWhole, type Said } from "../reading/turn.ts";
import {
  COUNT_WORDS,
  carriedOver,
  type Slot,
  slotFault,
  slotsIn,
  tracks,
  varies,
} from "./counts.ts";
import {
  type Evidence,
  fail,
  misspoke,
  OUTCOME_WORDS,
  omitted,
  pass,
  type Ruling,
  unknown,
  unreached,
  worst,
} from "./evidence.ts";
import { type Belief, type Followed, follow, isFirstGame } from "./follow.ts";

/** The end of a game, and the turn on the other side of any question whether to play on. */
interface Finish {
  due: Followed;
  beside: Followed | undefined;
}

/** In so many games, a count that is shown at all has changed. */
const SEVERAL = 4;
const FEW_LINES = 10;

export function asksForScore(assignment: Assignment): boolean {
  const verdicts = verdictsAsked(assignment, assignment.rules([]));
  return countsAsked(assignment).length > 0 || verdicts.length > 0;
}

/** A round's number may be no more than a heading. */
function countsAsked(assignment: Assignment): CountName[] {
  return COUNT_NAMES.filter((name) => name !== "round" && assignment.shows(name));
}

/** A game that the first win decides has its result for a verdict. A race cannot be tied. */
function verdictsAsked(assignment: Assignment, rules: Rules): Outcome[] {
  if (rules.game === "numbers") return [];
  const isRace = rules.until === "first to";
  if (isRace && rules.count === 1) return [WIN, LOSS];
  const possible: Outcome[] = isRace ? [WIN, LOSS] : [WIN, LOSS, TIE];
  return possible.filter((outcome) => assignment.has(VERDICT_NAMES[outcome]));
}

export function score({ plain, rules, assignment }: Evidence): Ruling {
  const judged = (belief: Belief) => {
    const followed = plain.flatMap((run) => follow(run, rules, belief));
    // A game that ends without asking to play again has still ended where it should.
    const onPath = followed.filter(
      ({ instead, next }) => !instead || (instead === "end" && next === "again"),
    );
    // A score that a restart carries over is a fault of `flow`.
    const counted = carriedOver(onPath) ? onPath.filter(isFirstGame) : onPath;
    return judge(counted, assignment as Assignment, rules);
  };
  const byResult = judged("result");
  const byMoves = byResult.status === "pass" ? byResult : judged("moves");
  return byMoves.status === "pass" ? byMoves : byResult;
}

function judge(followed: Followed[], assignment: Assignment, rules: Rules): Ruling {
  const [counts, verdicts] = [countsAsked(assignment), verdictsAsked(assignment, rules)];
  const slots = slotsIn(followed);
  const finishes = finishesIn(followed);
  const ofRounds = roundResultsIn(followed);
  const fault = worst([
    ...slots.map((slot) => slotFault(slot, slots, counts)),
    ...finishes.map((finish) => verdictFault(finish, verdictsAt(finish, ofRounds), verdicts)),
  ]);
  if (fault) return fault;
  if (finishes.length === 0) return unreached("The end of a game");
  const unshown = counts.find((name) => !slots.some((slot) => tracks(slot, name)));
  if (unshown) return missingCount(unshown, slots, finishes);
  const unseen = verdicts.find((outcome) => !finishes.some(({ due }) => due.verdict === outcome));
  if (unseen !== undefined) return unreached(`A game that you ${VERDICT_NAMES[unseen]}`);
  return pass("Every count and verdict was right.");
}

function finishesIn(followed: Followed[]): Finish[] {
  return followed.flatMap((due, i) => {
    if (due.verdict === undefined) return [];
    if (due.turn.answer.kind === "no") return { due, beside: followed[i - 1] };
    const next = followed[i + 1];
    return { due, beside: next?.turn.answer.kind === "no" ? next : undefined };
  });
}

function missingCount(name: CountName, slots: Slot[], finishes: Finish[]): Ruling {
  const turn = finishes[0]?.due.turn;
  // A score may be drawn, as a row of stars. That makes many lines that differ.
  const shapes = new Set(finishes.flatMap(({ due }) => due.turn.lines.map(({ shape }) => shape)));
  const isSure = !slots.some(varies) && finishes.length >= SEVERAL && shapes.size <= FEW_LINES;
  if (isSure) return fail(`${COUNT_WORDS[name]} was not shown.`, turn);
  return unknown(`${COUNT_WORDS[name]} was not shown, or could not be read.`, turn);
}

function verdictFault(finish: Finish, claims: Said["claims"], asked: Outcome[]) {
  const { turn, counts, verdict } = finish.due;
  if (asked.length === 0 || claims.some(({ outcome }) => outcome === verdict)) return undefined;
  const standing = `You won ${counts.wins} and the computer won ${counts.losses}`;
  const claim = claims.findLast(({ isSure }) => isSure) ?? claims.at(-1);
  if (claim) {
    const said = `the program's verdict was that ${OUTCOME_WORDS[claim.outcome]}`;
    return misspoke(`${standing}, but ${said}.`, turn, claim.isSure);
  }
  const hasHadItsSay = turn.said.next === "again" ? finish.beside !== undefined : isWhole(turn);
  if (!hasHadItsSay || !asked.includes(verdict as Outcome)) return undefined;
  return omitted(`${standing}, but the program did not say who won the game.`, turn);
}

function verdictsAt({ due, beside }: Finish, ofRounds: Set<string>): Said["claims"] {
  const own = afterResult(due);
  if (own.length > 0) return own;
  // After several games, a farewell may be about them all.
  const near = beside && isFirstGame(due) ? afterResult(beside) : [];
  if (near.length > 0) return near;
  // The last round may give the verdict in place of its result.
  return due.turn.said.claims.filter((c) => c.outcome === due.verdict && !ofRounds.has(c.shape));
}

/** What is claimed after a round's own result. */
function afterResult({ turn }: Followed): Said["claims"] {
  return turn.said.claims.slice(turn.answer.kind === "move" ? 1 : 0);
}

/** The shapes of the claims that are made in mid-game, and so are no verdicts. */
function roundResultsIn(followed: Followed[]): Set<string> {
  const midGame = followed.filter(({ verdict }) => verdict === undefined);
  return new Set(midGame.flatMap(({ turn }) => turn.said.claims.map(({ shape }) => shape)));
}
