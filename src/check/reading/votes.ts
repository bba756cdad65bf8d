// What the words of one clause suggest. No vote decides anything alone.

import { LOSS, MOVE_NAMES, type Outcome, type Round, TIE, WIN } from "../../core/move.ts";
import { type Found, type Language, moveNamed } from "./vocabulary.ts";

export interface Vote<Choice> {
  for: Choice;
  /** The clause names its subject, so it has no other reading. */
  isPlain: boolean;
}

/** Where a guess lies, beside the number. */
export type Side = "low" | "correct" | "high";

const SUBJECTS = ["you", "computer", "me", ...MOVE_NAMES] as const;
const RESULTS = ["winner", "win", "lose", "you-win", "you-lose", "tie"] as const;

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
  return { for: outcome, isPlain: vote.isPlain && !isNegated && !tokens.some(isNumber) };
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
  const parties = subjects.filter(
    (each) => each.start < start && moveNamed(each.meaning) === undefined,
  );
  // With both parties before it, the verb's subject is sure only if it stands right there.
  const isSure = parties.every((each) => each.meaning === before?.meaning) || before?.end === start;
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
  const isGood = mood.meaning === "good" && !language.has(clause, "not");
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
  const words = language.find(clause, ["high", "low", "higher", "lower"]);
  // In "plus petit", the second word gives the direction.
  const word = words.find(({ end }) => !words.some(({ start }) => start === end));
  const has = (meaning: string) => words.some((each) => each.meaning === meaning);
  if (!word || (has("high") && has("low")) || language.has(clause, "or")) return undefined;
  const before = (...meanings: Parameters<Language["find"]>[1]) =>
    language.find(clause, meanings).findLast(({ start }) => start < word.start);
  const isComparison = word.meaning.endsWith("er") || before("more")?.end === word.start;
  const subject =
    before("guess-is", "number-is")?.meaning ?? impliedSubject(clause, word, language);
  // "Enter a small number" says where the number is, and "that is small" says where the guess is.
  const isAdvice =
    subject === "number-is" &&
    !language.has(clause, "too") &&
    word.end < language.tokensOf(clause).length;
  const isOfGuess = isComparison ? subject === "guess-is" : !isAdvice;
  const isUp = word.meaning.startsWith("high") !== (before("not") !== undefined);
  const isPlain = isComparison ? subject !== undefined : language.has(clause, "too");
  return { for: isUp === isOfGuess ? "high" : "low", isPlain };
}

/** In "50 is higher than my number", the subject is whatever it is not compared with. */
function impliedSubject(clause: string, word: Found, language: Language) {
  const after = language.find(clause, ["guess-is", "number-is"]).find((f) => f.start > word.start);
  if (after) return after.meaning === "guess-is" ? "number-is" : "guess-is";
  return language.tokensOf(clause).slice(0, word.start).some(isNumber) ? "guess-is" : undefined;
}

/** The sum of votes for one choice, less those for its opposite. A plain vote counts double. */
export function lead<Choice>(votes: Vote<Choice>[], one: Choice, other: Choice): number {
  const weight = (choice: Choice) =>
    votes.reduce((sum, vote) => sum + (vote.for === choice ? 1 + Number(vote.isPlain) : 0), 0);
  return weight(one) - weight(other);
}
