import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { COUNT_NAMES, type CountName, isOpenEnded, type Rules } from "../assignment/rules.ts";
import type { Figure } from "../reading/lexicon.ts";
import { groupBy, isWhole } from "../reading/turn.ts";
import {
  type Evidence,
  fail,
  misspoke,
  omitted,
  pass,
  type Ruling,
  unknown,
  unreached,
  worst,
} from "./evidence.ts";
import { BELIEFS, type Followed, follow } from "./follow.ts";
import { OUTCOME_WORDS } from "./results.ts";

export const VERDICT_NAMES = { [WIN]: "won", [LOSS]: "lost", [TIE]: "tied" };
const OUTCOMES: Outcome[] = [WIN, LOSS, TIE];
const COUNT_WORDS: Record<CountName, string> = {
  round: "The round's number",
  wins: "Your score",
  losses: "The computer's score",
  ties: "The number of ties",
  guesses: "The number of guesses",
};

/** Each time that one number of one line was shown. */
export type Slot = { figure: Figure; due: Followed }[];

/** The counts that an assignment asks for. A round's number may be no more than a heading. */
function countsAsked(assignment: Assignment): CountName[] {
  return COUNT_NAMES.filter((name) => name !== "round" && assignment.shows(name));
}

/** The verdicts that it asks for. A game that the first win decides has its result for one. */
function verdictsAsked(assignment: Assignment, rules: Rules): Outcome[] {
  if (rules.game === "moves" && rules.until === "first to" && rules.count === 1) return [WIN, LOSS];
  return OUTCOMES.filter((outcome) => assignment.has(VERDICT_NAMES[outcome]));
}

export function asksForScore(assignment: Assignment): boolean {
  return (
    countsAsked(assignment).length + verdictsAsked(assignment, assignment.rules([])).length > 0
  );
}

export function score(evidence: Evidence): Ruling {
  // A misjudged round is a fault of `results`. The score may go by either reading of it.
  const [byResult, byMoves] = BELIEFS.map((belief) => {
    const followed = evidence.plain.flatMap((run) => follow(run, evidence.rules, belief));
    const onPath = followed.filter(({ instead }) => !instead);
    const isFirstGame = ({ earlier }: Followed) => earlier.round + earlier.guesses === 0;
    return judge(carriedOver(onPath) ? onPath.filter(isFirstGame) : onPath, evidence);
  }) as [Ruling, Ruling];
  return byResult.status !== "pass" && byMoves.status === "pass" ? byMoves : byResult;
}

function judge(followed: Followed[], { assignment, rules }: Evidence): Ruling {
  const [counts, verdicts] = assignment
    ? [countsAsked(assignment), verdictsAsked(assignment, rules)]
    : [[], []];
  const slots = slotsIn(followed);
  const endings = followed.filter(({ verdict }) => verdict !== undefined);
  const fault = worst([
    ...slots.map((slot) => slotFault(slot, slots, counts)),
    ...endings.map((due) => verdictFault(due, verdicts, followed, rules)),
  ]);
  if (fault) return fault;
  if (endings.length === 0) return unreached("The end of a game");
  const unshown = counts.find((name) => !slots.some((slot) => tracks(slot, name)));
  if (unshown) {
    const message = `${COUNT_WORDS[unshown]} was not shown.`;
    const isNumberless = slots.every(
      (slot) => groupBy(slot, ({ figure }) => figure.value).size === 1,
    );
    return isNumberless && endings.length > 3
      ? fail(message, endings[0]?.turn)
      : unknown(`${message} Or it could not be read.`, endings[0]?.turn);
  }
  const isPossible = (outcome: Outcome) =>
    outcome !== TIE || rules.game === "numbers" || rules.until !== "first to";
  const unseen = verdicts
    .filter(isPossible)
    .find((outcome) => !endings.some(({ verdict }) => verdict === outcome));
  return unseen === undefined
    ? pass("Every count and verdict was right.")
    : unreached(`A game that you ${VERDICT_NAMES[unseen]}`);
}

export function slotsIn(followed: Followed[]): Slot[] {
  const shown = followed.flatMap((due) => {
    // A farewell may sum up all the games.
    const isFarewell =
      due.turn.answer.kind === "no" &&
      due.verdict === undefined &&
      due.earlier.round + due.earlier.guesses > 0;
    return isFarewell
      ? []
      : due.turn.lines.flatMap(({ figures }) => figures.map((figure) => ({ figure, due })));
  });
  return [...groupBy(shown, ({ figure }) => figure.slot).values()];
}

/** Where a slot first differs from a count. A heading may number the round or guess to come. */
function firstSlip(slot: Slot, name: CountName): Slot[number] | undefined {
  const isHeading =
    slot.some(({ due }) => due.turn.answer.kind === "start") && /round|guesses/.test(name);
  const slipFrom = (count: (due: Followed) => number) =>
    slot.find(
      ({ figure, due }) => figure.value !== count(due) + Number(isHeading && due.next === "move"),
    );
  const played = ({ counts: { wins, losses, ties } }: Followed) => wins + losses + ties;
  return name === "round" && !slipFrom(played) ? undefined : slipFrom(({ counts }) => counts[name]);
}

export function tracks(slot: Slot, name: CountName): boolean {
  const { label = name } = slot[0]?.figure ?? {};
  return label === name && !firstSlip(slot, name) && slot.some(({ figure }) => figure.value > 0);
}

/** A label in English counts only where the count is asked for, and no other number has it right. */
function slotFault(slot: Slot, all: Slot[], asked: CountName[]): Ruling | undefined {
  const { label, isSure } = (slot[0] as Slot[number]).figure;
  const slip = label && firstSlip(slot, label);
  if (!slip || !(isSure || (asked.includes(label) && !all.some((other) => tracks(other, label)))))
    return undefined;
  const isSteady = groupBy(slot, ({ figure }) => figure.value).size === 1;
  return misspoke(describe(slip), slip.due.turn, isSure || !isSteady);
}

function describe({ figure: { label, value }, due }: Slot[number]): string {
  const name = label as CountName;
  return `${COUNT_WORDS[name]} should be ${due.counts[name]}, but the program said ${value}.`;
}

function verdictFault(
  due: Followed,
  asked: Outcome[],
  all: Followed[],
  rules: Rules,
): Ruling | undefined {
  const { turn, counts, verdict } = due;
  if (asked.length === 0 || verdict === undefined) return undefined;
  const claims = verdictsAt(due, all, rules);
  if (claims.some(({ outcome }) => outcome === verdict)) return undefined;
  const standing = `You won ${counts.wins} and the computer won ${counts.losses}`;
  const claim = claims.findLast(({ isSure }) => isSure) ?? claims.at(-1);
  if (claim)
    return misspoke(
      `${standing}, but the program's verdict was that ${OUTCOME_WORDS[claim.outcome]}.`,
      turn,
      claim.isSure,
    );
  const isDue = asked.includes(verdict) && isWhole(turn) && turn.said.next !== "again";
  const isNeverSaid =
    turn.said.next === "again" &&
    asked.includes(verdict) &&
    all[all.indexOf(due) + 1]?.turn.answer.kind === "no";
  return isDue || isNeverSaid
    ? omitted(`${standing}, but the program did not say who won the game.`, turn)
    : undefined;
}

/** What is claimed after a round's own result, on either side of the question whether to go on. */
function verdictsAt(due: Followed, all: Followed[], rules: Rules) {
  const afterResult = (each: Followed | undefined) =>
    each?.turn.said.claims.slice(Number(each.turn.answer.kind === "move")) ?? [];
  const own = afterResult(due);
  if (own.length > 0) return own;
  const neighbour = all[all.indexOf(due) + (due.turn.answer.kind === "no" ? -1 : 1)];
  const isBeside =
    due.turn.answer.kind === "no" ||
    (neighbour?.turn.answer.kind === "no" && due.earlier.round === 0);
  const beside = isBeside ? afterResult(neighbour) : [];
  // Where a win ends the game, its result may stand for the verdict.
  const isDecider =
    rules.game === "moves" &&
    !isOpenEnded(rules) &&
    (rules.until !== "rounds" || rules.count === 1);
  const result = due.turn.said.claims.filter(({ outcome }) => isDecider && outcome === due.verdict);
  return beside.length > 0 ? beside : result;
}

/** Where the only wrong counts are those that a restart did not set back to 0, the first of them. */
export function carriedOver(followed: Followed[]): Ruling | undefined {
  const slots = slotsIn(followed).filter(([first]) => first?.figure.isSure);
  const slips = slots.flatMap((slot) => firstSlip(slot, slot[0]?.figure.label as CountName) ?? []);
  const isCarried = ({ figure: { label, value }, due }: Slot[number]) =>
    label && due.earlier[label] > 0 && value === due.counts[label] + due.earlier[label];
  const first = slips.find(isCarried);
  if (!first || slips.some(({ due }) => due.earlier.round + due.earlier.guesses === 0))
    return undefined;
  return fail(`A restart should begin from 0. ${describe(first)}`, first.due.turn);
}
