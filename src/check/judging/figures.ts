// Compares the numbers that a program prints with those in its assignment's scenarios.

import { groupBy } from "../../core/groups.ts";
import { isMiss, isPlay, type Scenario, type Step } from "../assignment/scenario.ts";
import { linesOf, numberOf, numbersIn, splitClauses, withoutNumbers } from "../reading/text.ts";
import type { Language } from "../reading/vocabulary.ts";
import { outcomeVote } from "../reading/votes.ts";
import { type Compared, next, previous } from "./compared.ts";
import { type Finding, finding } from "./finding.ts";

const ROUNDING_ERROR = 1e-9;

/** One number in one step's lines. */
interface Shown {
  /** Its line without numbers, and its place there. Numbers in one slot are the same figure. */
  slot: string;
  line: string;
  written: string;
}

/** A number of the assignment's, and the step of a program that should show it. */
interface Due extends Shown {
  at: Compared;
}

function shownIn(lines: string[]): Shown[] {
  const forms = lines.map(withoutNumbers);
  return lines.flatMap((line, i) => {
    const repeats = forms.slice(0, i).filter((form) => form === forms[i]).length;
    const slotAt = (place: number) => `${forms[i]} ${place} ${repeats}`;
    return numbersIn(line).map((written, place) => ({ slot: slotAt(place), line, written }));
  });
}

export function shownBy({ lines, action }: Step): Shown[] {
  return action === "bad" ? [] : shownIn(lines.flatMap(({ texts }) => texts));
}

/** The slots whose number changes with the course of a game, and does not just repeat its level. */
export function figuresOf(scenarios: Scenario[]): Set<string> {
  const figures = new Set<string>();
  for (const [slot, numbers] of groupBy(scenarios.flatMap(numbersOf), ({ slot }) => slot)) {
    const varies = new Set(numbers.map(({ written }) => written)).size > 1;
    if (varies && !numbers.every(({ isOfLevel }) => isOfLevel)) figures.add(slot);
  }
  return figures;
}

function numbersOf({ steps, range }: Scenario) {
  const answers = steps.filter(({ action }) => action === "answer");
  const level = [range?.min, range?.max, ...answers.map(({ typed }) => Number(typed))];
  const isOfLevel = ({ written }: Shown) => level.includes(numberOf(written));
  return steps.flatMap(shownBy).map((each) => ({ ...each, isOfLevel: isOfLevel(each) }));
}

/**
 * Each step in which a figure is wrong or missing, and a doubt for each figure that was not reached.
 * `language` is for a game with two sides, whose scores could be swapped.
 */
export function figureFindings(steps: Compared[], figures: Set<string>, language?: Language) {
  const due = steps.flatMap((at) => shownBy(at.step).map((each): Due => ({ ...each, at })));
  const slots = groupBy(due, ({ slot }) => slot);
  const faults: ReturnType<typeof faultAt>[] = [];
  const doubts: Finding[] = [];
  for (const [slot, places] of slots) {
    const wrong = wrongAmong(places, figures.has(slot), language).filter(({ at }) => at.isWhole);
    const [first] = wrong;
    if (first && mayBeInWords(wrong, places, language))
      doubts.push(finding("figure-unread", { line: first.line.trim() }, first.at.turn));
    else faults.push(...wrong.map(faultAt));
  }
  const isReached = (place: Due) => place.at.isWhole || isShown(place);
  for (const slot of [...figures].filter((each) => !slots.get(each)?.some(isReached)))
    doubts.push(finding("figure-unclear", { line: slot.replace(/ \d+ \d+$/, "") }));
  return { faults, doubts };
}

/** "Final round" or a row of hearts: the steps that lack a number have other words for each value. */
function mayBeInWords(wrong: Due[], places: Due[], language: Language | undefined): boolean {
  const wordsAt = ({ at }: Due) => withoutNumbers(language?.withoutMoves(at.text) ?? at.text);
  const kindOf = ({ at }: Due) => `${at.step.action} ${at.isLast}`;
  const differences = wrong
    .filter(({ at }) => isPlay(at.step.action))
    .flatMap((place) =>
      places
        .filter((other) => kindOf(other) === kindOf(place) && other.written !== place.written)
        .map((other) => wordsAt(other) !== wordsAt(place)),
    );
  const lacksNumber = ({ at }: Due) => numbersIn(at.text).length < shownBy(at.step).length;
  return differences.length > 0 && differences.every(Boolean) && wrong.every(lacksNumber);
}

function faultAt({ at, line, written }: Due) {
  const facts = { line: line.trim(), value: written, typed: at.turn.typed };
  return { at, finding: finding("wrong-figure", facts, at.turn) };
}

export function hasOtherNumbers({ step, text }: Compared): boolean {
  const printed = numbersIn(text);
  return shownBy(step).some(({ written }) => !printed.includes(written));
}

/** The places of one slot where the program has another number in the same words, or lacks it. */
function wrongAmong(places: Due[], isFigure: boolean, language: Language | undefined): Due[] {
  const differs = (place: Due) =>
    printedIn(place.at).some((own) => own.slot === place.slot && !agrees(own, place));
  // A line that comes at just one kind of ending has a count too, though it never changes.
  const endsGame = places.every(({ at }) => at.isLast && at.step.action !== "start");
  const inSameWords = isFigure || endsGame ? places.filter(differs) : [];
  if (inSameWords.length > 0 || !isFigure) return inSameWords;
  const whole = places.filter((place) => place.at.isWhole && !wasInOpening(place));
  const misses = timingsOf(whole).map((timing) => unmatched(whole, timing, language));
  const isDue = (place: Due) => isAboveOne(place) && !isUnchanged(place, whole);
  if (misses.some((missed) => missed.length < whole.length && !missed.some(isDue))) return [];
  // The first is the one that the student is shown, so the plainest come first.
  const [missed = []] = misses;
  const due = missed.some(isDue) ? missed.filter(isDue) : missed;
  return due.toSorted((a, b) => Number(isShown(a)) - Number(isShown(b)));
}

/** What a level gives, such as its guesses, is shown as a game begins or is lost. The opening will do. */
function wasInOpening(place: Due): boolean {
  const { step, siblings } = place.at;
  const isStart = !isPlay(step.action) && step.action !== "stop";
  const isLost = isMiss(step.action) && !isPlay(next(place.at)?.step.action);
  if (!isStart && !isLost) return false;
  const firstPlay = siblings.findIndex((at) => isPlay(at.step.action));
  const opening = siblings.slice(0, firstPlay).flatMap(printedIn);
  return opening.some((own) => agrees(own, place));
}

/** The step in which a program shows what the assignment shows in this one. */
type Timing = (at: Compared) => Compared | undefined;

/**
 * A figure may stand on either side of a question such as "Play again?". One that comes a round or
 * a guess late is wrong, unless it numbers them: "Round 2" may come before the move or after it.
 */
function timingsOf(places: Due[]): Timing[] {
  const isAcrossPlay = (at: Compared | undefined) => isPlay(at?.step.action);
  if (numbersPlays(places)) return [(at) => at, next, previous];
  return [
    (at) => at,
    (at) => (isAcrossPlay(next(at)) ? at : next(at)),
    (at) => (isAcrossPlay(at) ? at : previous(at)),
  ];
}

/** Whether each round or guess adds one. A tie may be replayed. */
function numbersPlays(places: Due[]): boolean {
  return places.every(({ at, written }) => {
    const before = places.find((place) => place.at === previous(at));
    const isCounted = isPlay(at.step.action) && at.step.action !== "tie";
    return !before || !isCounted || numberOf(written) === numberOf(before.written) + 1;
  });
}

/** The places that are left when each slot of the program's that never disagrees is counted. */
function unmatched(places: Due[], timing: Timing, language: Language | undefined): Due[] {
  const pairs = places.flatMap((place) =>
    printedIn(timing(place.at)).map((own) => ({ own, place })),
  );
  const fits = ({ own, place }: (typeof pairs)[number]) =>
    agrees(own, place) && !(language && isOtherSides(own, place, language));
  const slots = [...groupBy(pairs, ({ own }) => own.slot).values()];
  const matched = slots.filter((slot) => slot.every(fits)).flat();
  return places.filter((place) => !matched.some((pair) => pair.place === place));
}

/** "First try!" may stand for 1, and a count of 0 may go unsaid. */
function isAboveOne({ written }: Shown): boolean {
  return numberOf(written) > 1;
}

/** A score that a round has not changed need not be shown again. */
function isUnchanged({ at, written }: Due, places: Due[]): boolean {
  const before = places.find((place) => place.at === previous(at));
  return !at.isLast && before?.written === written;
}

function printedIn(at: Compared | undefined): Shown[] {
  return shownIn(linesOf(at?.text ?? ""));
}

function isShown(place: Due): boolean {
  return printedIn(place.at).some((own) => agrees(own, place));
}

/** A whole number must be equal. Otherwise the shorter may be the longer, rounded or cut short. */
function agrees(own: Shown, due: Shown): boolean {
  const [ownPlaces, duePlaces] = [decimalsIn(own.written), decimalsIn(due.written)];
  const difference = numberOf(due.written) - numberOf(own.written);
  if (duePlaces === 0) return difference === 0;
  const unit = 10 ** -Math.min(ownPlaces, duePlaces);
  const cut = ownPlaces > duePlaces ? -difference : difference;
  const most = ownPlaces === duePlaces ? unit + ROUNDING_ERROR : unit - ROUNDING_ERROR;
  return cut >= -unit / 2 - ROUNDING_ERROR && cut < most;
}

/** The comma of "1,000" is no decimal point. */
function decimalsIn(written: string): number {
  return /^\d{1,3}(,\d{3})+$/.test(written) ? 0 : (written.split(/[.,]/)[1]?.length ?? 0);
}

/** Whether one calls the number the player's score, and the other the computer's. */
function isOtherSides(own: Shown, due: Shown, language: Language): boolean {
  const [ours, theirs] = [sideOf(own, language), sideOf(due, language)];
  return Boolean(ours && theirs && ours === -theirs);
}

/** Only where a clause has this number alone, and names one party. */
function sideOf({ line, written }: Shown, language: Language) {
  const [clause, ...others] = splitClauses(line).filter((each) =>
    numbersIn(each).includes(written),
  );
  if (clause === undefined || others.length > 0 || numbersIn(clause).length > 1) return undefined;
  if (language.find(clause, ["you", "computer", "me"]).length !== 1) return undefined;
  return outcomeVote(clause.replace(written, "1"), language)?.for;
}
