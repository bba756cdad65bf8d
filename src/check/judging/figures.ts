// Compares the numbers that a program prints with those in its assignment's scenarios.

import { groupBy } from "../../core/groups.ts";
import type { Scenario, Step } from "../assignment/scenario.ts";
import { linesOf, numberOf, numbersIn, splitClauses, withoutNumbers } from "../reading/text.ts";
import type { Language } from "../reading/vocabulary.ts";
import { outcomeVote } from "../reading/votes.ts";
import type { Compared } from "./compared.ts";
import { type Finding, finding } from "./finding.ts";

/** One number in one step's lines. */
interface Shown {
  /** Its line without numbers, and its place there. It is the same figure wherever that is the same. */
  slot: string;
  line: string;
  written: string;
}

/** One figure of the assignment, where a step of a program should show it. */
interface Due extends Shown {
  at: Compared;
}

function shownIn(lines: string[]): Shown[] {
  return lines.flatMap((line, i) => {
    const form = withoutNumbers(line);
    const repeats = lines.slice(0, i).filter((earlier) => withoutNumbers(earlier) === form).length;
    return numbersIn(line).map((written, place) => ({
      slot: `${form} ${place} ${repeats}`,
      line,
      written,
    }));
  });
}

function shownBy({ lines, action }: Step): Shown[] {
  return action === "bad" ? [] : shownIn(lines.flatMap(({ texts }) => texts));
}

/** The slots whose number changes with the course of a game, and is not just a level's range. */
export function figuresOf(scenarios: Scenario[]): Set<string> {
  const all = scenarios.flatMap(({ steps, range }) => {
    const given = [
      range?.min,
      range?.max,
      ...steps.map(({ action, typed }) => action === "answer" && Number(typed)),
    ];
    return steps
      .flatMap(shownBy)
      .map((each) => ({ ...each, isGiven: given.includes(numberOf(each.written)) }));
  });
  const varies = (values: typeof all) => new Set(values.map(({ written }) => written)).size > 1;
  const slots = [...groupBy(all, ({ slot }) => slot)];
  return new Set(
    slots
      .filter(([, each]) => varies(each) && !each.every(({ isGiven }) => isGiven))
      .map(([slot]) => slot),
  );
}

/**
 * Each step in which a figure is wrong or missing, and a doubt for each figure that was not reached.
 * `language` is for a game with two sides, whose scores could be swapped.
 */
export function figureFindings(steps: Compared[], figures: Set<string>, language?: Language) {
  const due = steps.flatMap((at) => shownBy(at.step).map((each): Due => ({ ...each, at })));
  const wrong: Due[] = [];
  const doubts: Finding[] = [];
  for (const [slot, places] of groupBy(due, ({ slot }) => slot)) {
    const inSameWords = places.filter((place) =>
      ownValues(place, 0).some(([own, value]) => own === slot && !agrees(value, place)),
    );
    const isCount =
      figures.has(slot) ||
      places.every(({ at, line }) => at.step.action !== "start" && at.isLast && line);
    if (isCount && inSameWords.length > 0) wrong.push(...inSameWords);
    else if (figures.has(slot)) wrong.push(...unmatched(places, language));
  }
  for (const slot of figures) {
    const isSeen = (place: Due) =>
      place.at.isWhole || ownValues(place, 0).some(([, value]) => agrees(value, place));
    if (!due.some((each) => each.slot === slot && isSeen(each))) {
      doubts.push(finding("figure-unclear", { line: slot.replace(/ \d+ \d+$/, "") }));
    }
  }
  const faults = wrong
    .filter(({ at }) => at.isWhole)
    .map(({ at, line, written }) => ({
      at,
      finding: finding("wrong-figure", { line: line.trim(), value: written }, at.turn),
    }));
  return { faults, doubts };
}

export function hasOtherNumbers({ step, text }: Compared): boolean {
  const printed = numbersIn(text);
  return shownBy(step).some(({ written }) => !printed.includes(written));
}

/** A program may show a figure a step sooner or later, such as before it asks to play again. */
const SHIFTS = [0, 1, -1];

/** The places of one figure that the program misses, unless it shows that figure in most of them. */
function unmatched(places: Due[], language: Language | undefined): Due[] {
  const whole = places.filter(({ at }) => at.isWhole);
  const misses = SHIFTS.map((shift) => {
    const pairs = whole.flatMap((place) =>
      ownValues(place, shift).map(([slot, value]) => ({ slot, value, place })),
    );
    const slots = [...groupBy(pairs, ({ slot }) => slot).values()];
    const agreeing = slots.filter((each) =>
      each.every(
        ({ value, place }) =>
          agrees(value, place) && !(language && isOtherSides(value, place, language)),
      ),
    );
    return whole.filter((place) => !agreeing.flat().some((pair) => pair.place === place));
  });
  // "First try!" may stand for 1, and a count of 0 may go unsaid.
  const counted = (some: Due[]) => some.filter(({ written }) => numberOf(written) > 1);
  const isShown = (missed: Due[]) =>
    counted(missed).length <= counted(whole).length / 3 && missed.length < whole.length;
  if (whole.length === 0 || misses.some(isShown)) return [];
  const isAbsent = (place: Due) => !ownValues(place, 0).some(([, value]) => agrees(value, place));
  const [missed = []] = misses;
  return [...counted(missed).filter(isAbsent), ...missed.filter(isAbsent), ...missed];
}

function ownValues({ at }: Due, shift: number): [slot: string, value: Shown][] {
  const step = at.siblings[at.siblings.indexOf(at) + shift];
  return shownIn(linesOf(step?.text ?? "")).map((each) => [each.slot, each]);
}

/** To the precision of whichever has fewer decimals, rounded or cut short. */
function agrees({ written }: Shown, due: Shown): boolean {
  const decimals = (text: string) =>
    Number.isInteger(numberOf(text)) && !/[.,]0{1,2}$/.test(text)
      ? 0
      : (text.split(/[.,]/)[1]?.length ?? 0);
  const [own, theirs] = [decimals(written), decimals(due.written)];
  const unit = 10 ** -Math.min(own, theirs);
  const [coarse, fine] = (own < theirs ? [written, due.written] : [due.written, written]).map(
    numberOf,
  );
  const gap = Number(fine) - Number(coarse);
  return theirs === 0
    ? gap === 0
    : gap >= -unit / 2 - 1e-9 && gap < unit + (own === theirs ? 1e-9 : -1e-9);
}

/** Whether one calls the number the player's score, and the other the computer's. */
function isOtherSides(own: Shown, due: Shown, language: Language): boolean {
  const [ours, theirs] = [own, due].map(({ line, written }) => {
    const clauses = splitClauses(line).filter((clause) => numbersIn(clause).includes(written));
    const [clause] = clauses;
    const isAlone = clause && clauses.length === 1 && numbersIn(clause).length === 1;
    const names = isAlone && language.find(clause, ["you", "computer", "me"]).length === 1;
    return names ? outcomeVote(clause.replace(written, "1"), language)?.for : undefined;
  });
  return Boolean(ours && theirs && ours === -theirs);
}
