// A match's line in a saved file. It is checked by hand, as a schema costs more than parsing it.

import type { Side } from "../match.ts";
import type { MatchRecord } from "../schedule.ts";

type Unchecked<Shape> = { [Field in keyof Shape]?: unknown } | null | undefined;

/** The tag is that of the settings in which its places count. */
type MatchLine = MatchRecord & { tag?: string };

const UNSCORED = "-".charCodeAt(0);

export function formatMatch({ places, match, sides }: MatchRecord, tag?: string): string {
  return JSON.stringify({ places, match, sides, tag }, (name, value) =>
    name === "mayBeLoad" ? undefined : value,
  );
}

/** Nothing, if the fields are not those of a whole match. */
export function matchIn(fields: Unchecked<MatchLine>): MatchLine | undefined {
  if (!isMatch(fields)) return undefined;
  const [first, second] = fields.sides;
  // Earlier releases did not save them.
  first.ties ??= countTies(first.moves, second.moves);
  second.ties = first.ties;
  return fields;
}

function isMatch(fields: Unchecked<MatchLine>): fields is MatchLine {
  const { tag = "", places, match, sides } = fields ?? {};
  const isNumbered = isPair(places) && places.every(isCount) && isCount(match) && match > 0;
  return isText(tag) && isNumbered && isPair(sides) && sides.every(isSide);
}

function isSide(side: unknown): boolean {
  const fields = (side as Unchecked<Side>) ?? {};
  const { score, forfeit, moves = "", log = "", note = "" } = fields;
  const { ties = 0, nonMoves = 0, slowMoves = 0 } = fields;
  const hasTexts = isText(moves) && isText(log) && isText(note);
  const hasCounts = isCount(ties) && isCount(nonMoves) && isCount(slowMoves);
  return (
    typeof score === "number" &&
    hasTexts &&
    hasCounts &&
    (forfeit === undefined || isForfeit(forfeit))
  );
}

function isForfeit(forfeit: unknown): boolean {
  const { round, reason } = (forfeit as Unchecked<NonNullable<Side["forfeit"]>>) ?? {};
  return isCount(round) && round > 0 && isText(reason);
}

function isPair(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length === 2;
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

/** On bytes and with no branch, as a large contest has a hundred million rounds. */
function countTies(own = "", other = ""): number {
  const bytes = Buffer.from(own + other, "latin1");
  let ties = 0;
  for (let round = 0; round < own.length; round++) {
    const ours = bytes[round];
    const theirs = bytes[own.length + round];
    ties += Number(ours === theirs) | Number(ours === UNSCORED) | Number(theirs === UNSCORED);
  }
  return ties;
}
