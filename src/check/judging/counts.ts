// The numbers that a program shows, held against the counts that the rules give.

import { groupBy } from "../../core/groups.ts";
import type { CountName } from "../assignment/rules.ts";
import type { Figure } from "../reading/lexicon.ts";
import { fail, misspoke, type Ruling } from "./evidence.ts";
import { type Followed, isFirstGame } from "./follow.ts";

interface Showing {
  figure: Figure;
  due: Followed;
}

/** Each time that one number of one line was shown. */
export type Slot = Showing[];

export const COUNT_WORDS: Record<CountName, string> = {
  round: "The round's number",
  wins: "Your score",
  losses: "The computer's score",
  ties: "The number of ties",
  guesses: "The number of guesses",
};

export function slotsIn(followed: Followed[]): Slot[] {
  const showings = followed
    .filter((due) => !maySumAllGames(due))
    .flatMap((due) =>
      due.turn.lines.flatMap((line) => line.figures.map((figure) => ({ figure, due }))),
    );
  return [...groupBy(showings, ({ figure }) => figure.slot).values()];
}

function maySumAllGames(due: Followed): boolean {
  return due.turn.answer.kind === "no" && due.verdict === undefined && !isFirstGame(due);
}

export function varies(slot: Slot): boolean {
  return slot.some(({ figure }) => figure.value !== slot[0]?.figure.value);
}

/** Whether a slot always shows this count. */
export function tracks(slot: Slot, name: CountName): boolean {
  const { label = name } = slot[0]?.figure ?? {};
  return label === name && !firstSlip(slot, name) && slot.some(({ due }) => due.counts[name] > 0);
}

/** A label in English counts only where the count is asked for, and no other slot has it right. */
export function slotFault(slot: Slot, all: Slot[], asked: CountName[]): Ruling | undefined {
  const { label, isSure } = (slot[0] as Showing).figure;
  const slip = label && firstSlip(slot, label);
  if (!slip) return undefined;
  const matters = isSure || (asked.includes(label) && !all.some((other) => tracks(other, label)));
  return matters ? misspoke(describe(slip), slip.due.turn, isSure || varies(slot)) : undefined;
}

/** Where the only wrong counts are those that a restart did not set back to 0, the first of them. */
export function carriedOver(followed: Followed[]): Ruling | undefined {
  const slips = slotsIn(followed).flatMap((slot) => {
    const { label, isSure } = (slot[0] as Showing).figure;
    return (isSure && label && firstSlip(slot, label)) || [];
  });
  const carried = slips.find(isCarried);
  if (!carried || slips.some(({ due }) => isFirstGame(due))) return undefined;
  return fail(`A restart should begin from 0. ${describe(carried)}`, carried.due.turn);
}

function isCarried({ figure: { label, value }, due: { counts, earlier } }: Showing): boolean {
  return label !== undefined && earlier[label] > 0 && value === counts[label] + earlier[label];
}

/** Where a slot first differs from a count. A round's number may count the ties that are replayed. */
function firstSlip(slot: Slot, name: CountName): Showing | undefined {
  // A heading, which is shown before any play, numbers the round or the guess to come.
  const isHeading =
    (name === "round" || name === "guesses") &&
    slot.some(({ due }) => due.turn.answer.kind === "start");
  const slipFrom = (count: (due: Followed) => number) =>
    slot.find(({ figure, due }) => {
      const ahead = isHeading && due.next === "move" ? 1 : 0;
      return figure.value !== count(due) + ahead;
    });
  const played = ({ counts }: Followed) => counts.wins + counts.losses + counts.ties;
  return name === "round" && !slipFrom(played) ? undefined : slipFrom(({ counts }) => counts[name]);
}

function describe({ figure: { label, value }, due }: Showing): string {
  const name = label as CountName;
  return `${COUNT_WORDS[name]} should be ${due.counts[name]}, but the program said ${value}.`;
}
