// What the words of one clause suggest. No vote decides anything alone.

import { LOSS, MOVE_NAMES, type Outcome, type Round, TIE, WIN } from "../../core/move.ts";
import { type Found, type Language, type Meaning, moveNamed } from "./vocabulary.ts";

export interface Vote<Choice> {
  for: Choice;
  /** The clause names its subject, so it has no other reading. */
  isPlain: boolean;
}

/** Where a guess lies, beside the number. */
export type Side = "low" | "correct" | "high";

const SUBJECTS = ["you", "computer", "me", ...MOVE_NAMES] as const;
const RESULTS = ["winner", "win", "lose", "you-win", "you-lose", "tie"] as const;
const DIRECTIONS = ["high", "low", "higher", "lower"] as const;
const CUES = ["guess-is", "number-is", "advice"] as const;

/** Whether a clause has a word for a win, a loss or a tie. */
export function isResult(clause: string, language: Language): boolean {
  return language.has(clause, ...RESULTS);
}

/** Who won, by a clause such as "the computer wins". `round` tells whose move "rock" is. */
export function outcomeVote(
  clause: string,
  language: Language,
  round?: Partial<Round>,
): Vote<Outcome> | undefined {
  const results = language.find(clause, RESULTS);
  const result = results.find(({ meaning }) => meaning === "winner") ?? results[0];
  const subjects = subjectsIn(clause, language);
  const tokens = language.tokensOf(clause);
  if (!result) return scoreVote(tokens, subjects) ?? moodVote(clause, language);
  const isCount = [tokens[result.start - 1], tokens[result.end]].find(isNumber);
  if (isCount === "0") return undefined;
  const isNegated = language.find(clause, ["not"]).some(({ start }) => start < result.start);
  const vote = resultVote(result, subjects, round);
  if (!vote) return undefined;
  const outcome = (isNegated ? -vote.for || TIE : vote.for) as Outcome;
  const isPlain = vote.isPlain && !isNegated && !tokens.some(isNumber);
  // A word that we do not know may turn the verb round, as in "you got crushed" or "you almost won".
  const subject = subjects.findLast(({ start }) => start < result.start);
  const between = tokens.slice(subject?.end ?? result.start, result.start);
  return {
    for: outcome,
    isPlain: isPlain && between.every((word) => language.has(word, "have", "against", "computer")),
  };
}

/** Not the computer of "you have won against the computer". */
function subjectsIn(clause: string, language: Language): Found[] {
  const against = language.find(clause, ["against"]);
  const isObject = ({ start }: Found) =>
    against.some(({ end }) => start === end || start === end + 1);
  return language.find(clause, SUBJECTS).filter((subject) => !isObject(subject));
}

function resultVote(result: Found, subjects: Found[], round?: Partial<Round>) {
  const { meaning, start } = result;
  if (meaning === "tie") return { for: TIE, isPlain: true };
  if (meaning === "you-win") return { for: WIN, isPlain: true };
  if (meaning === "you-lose") return { for: LOSS, isPlain: true };
  const before = subjects.findLast((subject) => subject.start < start);
  // The winner is named after the word, and the subject of a verb before it.
  const after = meaning === "winner" ? subjects.find((each) => each.start > start) : undefined;
  const subject = after ?? before ?? subjects[0];
  const party = subject ? partyOf(subject, round) : WIN;
  // In "the computer chose rock so you win", the move ends what is said of the computer.
  const isParty = (each: Found) => moveNamed(each.meaning) === undefined;
  const move = subjects.findLastIndex((each) => each.start < start && !isParty(each));
  const parties = subjects.slice(move + 1).filter(isParty);
  // With both parties, only grammar tells "you defeated me" from "you were defeated by me".
  const isSure = parties.every((each) => each.meaning === before?.meaning);
  const isPlain = isSure && (before?.meaning === "you" || before?.meaning === "computer");
  return party && { for: meaning === "lose" ? -party : party, isPlain: isPlain && !after };
}

/** WIN for the player, and LOSS for the computer. */
function partyOf({ meaning }: Found, round?: Partial<Round>): Outcome | undefined {
  const move = moveNamed(meaning);
  if (move === undefined) return meaning === "you" ? WIN : LOSS;
  if (!round || round.player === round.computer) return undefined;
  return move === round.player ? WIN : LOSS;
}

/** In a first round, "computer 1" shows who won it. */
function scoreVote(tokens: string[], subjects: Found[]): Vote<Outcome> | undefined {
  const place = tokens.indexOf("1");
  // The other side of "You 0 - 1 CPU" has its name after it.
  const after = subjects.find(({ start, end }) => start === place + 1 && end === tokens.length);
  const owner = (place > 0 && after) || subjects.findLast(({ start }) => start < place);
  const party = owner && partyOf(owner);
  return party ? { for: party, isPlain: false } : undefined;
}

function moodVote(clause: string, language: Language): Vote<Outcome> | undefined {
  const [mood] = language.find(clause, ["good", "bad"]);
  if (!mood) return undefined;
  const isGood = !language.has(clause, "bad", "not");
  const subject = language
    .find(clause, ["you", "computer"])
    .findLast(({ start }) => start < mood.start);
  return { for: isGood === (subject?.meaning !== "computer") ? WIN : LOSS, isPlain: false };
}

function isNumber(token = ""): boolean {
  return /^\d/.test(token);
}

/** Whether a guess was too low or too high, by a clause such as "my number is bigger". */
export function hintVote(clause: string, language: Language): Vote<Side> | undefined {
  const words = language.find(clause, DIRECTIONS);
  // In "plus petit", the second word gives the direction.
  const word = words.find(({ end }) => !words.some(({ start }) => start === end));
  const has = (meaning: Meaning) => words.some((each) => each.meaning === meaning);
  if (!word || (has("high") && has("low")) || language.has(clause, "or")) return undefined;
  const before = (meaning: Meaning) =>
    language.find(clause, [meaning]).findLast(({ start }) => start < word.start);
  const isComparison = word.meaning.endsWith("er") || before("more")?.end === word.start;
  const not = before("not");
  const isNegated = not !== undefined && word.start - not.end <= 3;
  const { isOfGuess, isPlain } = (isComparison ? comparison : description)(clause, word, language);
  const isUp = word.meaning.startsWith("high") !== isNegated;
  return { for: isUp === isOfGuess ? "high" : "low", isPlain: isPlain && !not };
}

/** "That is small" says where the guess is, and "try a small number" says where the number is. */
function description(clause: string, word: Found, language: Language) {
  const isPlain = language.has(clause, "too");
  const isAdvice = cuesBefore(word, clause, language).at(-1)?.meaning === "advice";
  return { isOfGuess: isPlain || !isAdvice, isPlain };
}

/**
 * "Higher" can be said of the guess or of the number, and one small word can decide which. So a
 * comparison is plain only if every word of it is known, and all its cues agree.
 */
function comparison(clause: string, word: Found, language: Language) {
  const tokens = language.tokensOf(clause);
  const cues = language.find(clause, CUES);
  const isGuess = ({ meaning }: Found) => meaning === "guess-is";
  const objects = cues.filter(({ start, meaning }) => start > word.start && meaning !== "advice");
  const before = cuesBefore(word, clause, language);
  // Whether it speaks of the guess, by the surest cue first.
  const readings = [
    ...objects.map((object) => !isGuess(object)),
    ...before.filter(({ meaning }) => meaning === "advice").map(isGuess),
    ...before.toReversed().map(isGuess),
    ...tokens.flatMap((token, place) => (isNumber(token) ? place < word.start : [])),
    ...cues.filter(({ start }) => start < word.start).map(isGuess),
  ];
  const known = language.find(clause, [...CUES, ...DIRECTIONS, "too", "more", "neutral"]);
  const isKnown = (token: string, place: number) =>
    isNumber(token) || known.some(({ start, end }) => place >= start && place < end);
  const isPlain = new Set(readings).size === 1 && tokens.every(isKnown);
  return { isOfGuess: readings[0] ?? false, isPlain };
}

/** Less the noun of "your try" or "my guess", which means what its owner does. */
function cuesBefore(word: Found, clause: string, language: Language): Found[] {
  const cues = language.find(clause, CUES).filter(({ start }) => start < word.start);
  const isWord = ({ start, end }: Found) => end === start + 1;
  const owners = cues.filter((cue) => cue.meaning !== "advice" && isWord(cue));
  const mayBeNoun = (cue: Found) => cue.meaning !== "advice" || isWord(cue);
  return cues.filter((cue) => !(mayBeNoun(cue) && owners.some(({ end }) => end === cue.start)));
}

/** The sum of votes for one choice, less those for its opposite. A plain vote counts double. */
export function lead<Choice>(votes: Vote<Choice>[], one: Choice, other: Choice): number {
  const weight = (choice: Choice) =>
    votes.reduce((sum, vote) => sum + (vote.for === choice ? 1 + Number(vote.isPlain) : 0), 0);
  return weight(one) - weight(other);
}
