// What a run changes in a saved contest, in words.

import { everyoneIn } from "../identity.ts";
import type { Settings } from "../schedule.ts";

/** A sentence for each kind of change. */
export function changesBetween(before: Settings, after: Settings): string[] {
  const [come, gone] = [playingOnlyIn(after, before), playingOnlyIn(before, after)];
  const [wasBroken, isBroken] = [leftOutOf(before), leftOutOf(after)];
  const kinds = {
    Added: without(come, gone, wasBroken),
    Replaced: come.filter((name) => gone.includes(name)),
    Mended: come.filter((name) => wasBroken.includes(name)),
    "Cannot start": without(isBroken, wasBroken),
    Withdrawn: without([...gone, ...wasBroken], come, isBroken),
  };
  const sentences = Object.entries(kinds)
    .filter(([, names]) => names.length > 0)
    .map(([kind, names]) => `${kind}: ${names.join(", ")}.`);
  if (before.matches !== after.matches)
    sentences.push(`--matches was ${before.matches}, and is now ${after.matches}.`);
  return sentences;
}

/** A host who names only a late entry does not mean to withdraw the rest of a class. */
export function withdrawsAll(before: Settings, after: Settings): boolean {
  const students = everyoneIn(before).flatMap(({ student }) => student ?? []);
  return (
    students.length > 1 &&
    everyoneIn(after).every(({ student }) => !student || !students.includes(student))
  );
}

function playingOnlyIn(ours: Settings, theirs: Settings): string[] {
  const ids = theirs.bots.map(({ id }) => id);
  return ours.bots.filter(({ id }) => !ids.includes(id)).map(({ name }) => name);
}

function leftOutOf({ leftOut = [] }: Settings): string[] {
  return leftOut.map(({ name }) => name);
}

function without(names: string[], ...lists: string[][]): string[] {
  return names.filter((name) => !lists.some((list) => list.includes(name)));
}
