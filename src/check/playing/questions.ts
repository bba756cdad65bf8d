// The questions around a game, such as its level or whether to play again. Answers are found by trial.

import { loneKeysIn, menuIn, optionsIn, wordsNearPrompt, yesAndNoIn } from "../reading/offers.ts";
import { promptOf } from "../reading/text.ts";
import type { Turn } from "../reading/turn.ts";
import {
  answersUpTo,
  isBroken,
  isLooping,
  longQuestionAt,
  printedSince,
  questionAt,
  replyAt,
  runUpTo,
} from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { NAME, type Player } from "./player.ts";

/** Questions in a row, as in "Play again?" and then "Which level?". */
const MAX_DEPTH = 4;
/** Each number is above the one before, since the two may be the ends of a range. */
const NUMBERS = ["20", "50", "100"];

export type Wish = "again" | "stop";

/** What a program is doing: asking for a move or a guess, asking something else, or neither. */
export type State = "playing" | "asking" | "over";

export class Questions {
  /** The same for two turns that ask the same question. */
  readonly idOf: (turn: Turn) => string;
  private readonly playsAt = new Map<string, boolean>();
  private readonly refusals = new WeakMap<Turn, boolean>();
  private readonly answers = {
    again: new Map<string, string | undefined>(),
    stop: new Map<string, string | undefined>(),
  };

  /** `first` asks for the first move or guess. `plays` finds by trial whether another turn does. */
  constructor(
    private readonly player: Player,
    private readonly first: Turn,
    private readonly plays: (turn: Turn) => Promise<boolean>,
    private readonly keys: string[] = [],
  ) {
    const opening = runUpTo(first).map(questionAt);
    const shared = opening.filter((each, i) => each !== "" && opening.indexOf(each) < i);
    this.idOf = (turn) => (shared.includes(questionAt(turn)) ? longQuestionAt : questionAt)(turn);
    for (let turn = first; turn.previous; turn = turn.previous) {
      this.playsAt.set(this.idOf(turn.previous), false);
      this.answers.again.set(this.idOf(turn.previous), turn.typed);
    }
    this.playsAt.set(this.idOf(first), true);
  }

  async stateAt(turn: Turn): Promise<State> {
    if (turn.stop !== "waiting") return "over";
    const question = this.idOf(turn);
    if (!this.playsAt.has(question)) this.playsAt.set(question, await this.asksForPlay(turn));
    return (this.refusals.get(turn) ?? this.playsAt.get(question)) ? "playing" : "asking";
  }

  /** One refusal, such as "Enter a number", may serve two questions. So it is tried where it stands. */
  async noteRefusal(asked: Turn, refusal: Turn): Promise<void> {
    if (!this.player.isSeeded || refusal.stop !== "waiting") return;
    if ((await this.stateAt(refusal)) !== (await this.stateAt(asked)))
      this.refusals.set(refusal, await this.asksForPlay(refusal));
  }

  private async asksForPlay(turn: Turn): Promise<boolean> {
    return !yesAndNoIn(promptOf(turn.output), this.player.language) && this.plays(turn);
  }

  /** Some question has been met whose answers lead to the game and away from it. */
  get offersAnotherGame(): boolean {
    const { again, stop } = this.answers;
    const isChoice = (question: string) =>
      !this.playsAt.get(question) && stop.get(question) !== undefined;
    return [...again].some(([question, answer]) => answer !== undefined && isChoice(question));
  }

  /** Answers questions until the wish is met, or cannot be. */
  async pursue(from: Turn, wish: Wish): Promise<Turn> {
    let turn = from;
    for (let count = 0; count < MAX_DEPTH; count++) {
      if (wish === "again" && (await this.stateAt(turn)) !== "asking") break;
      const answer = await this.answerFor(turn, wish);
      if (answer === undefined) break;
      turn = await this.player.type(turn, answer);
    }
    return turn;
  }

  /** The answer that leads on to the game, or to the program's end. */
  async answerFor(turn: Turn, wish: Wish, asked: string[] = []): Promise<string | undefined> {
    if (turn.stop !== "waiting") return undefined;
    const question = this.idOf(turn);
    const known = this.answers[wish];
    if (known.has(question)) return known.get(question);
    if (asked.includes(question) || asked.length >= MAX_DEPTH) return undefined;
    const answer = await this.search(turn, wish, [...asked, question]);
    if (answer !== null) known.set(question, answer);
    return answer ?? undefined;
  }

  /** Whether an answer, typed here, meets the wish at once or by way of other questions. */
  async leadsTo(next: Turn, wish: Wish, asked: string[]): Promise<boolean> {
    const state = await this.stateAt(next);
    if (state === "playing") return wish === "again";
    if (state === "over") return wish === "stop" && next.stop === "exited";
    if (asked.includes(this.idOf(next))) return false;
    return (await this.answerFor(next, wish, asked)) !== undefined;
  }

  /** Null where the trial was cut short, and so proves nothing. */
  private async search(turn: Turn, wish: Wish, asked: string[]) {
    const { language } = this.player;
    const offered = yesAndNoIn(replyAt(turn), language)?.[wish === "again" ? 0 : 1];
    const isPlaying = (await this.stateAt(turn)) === "playing";
    const stops = isPlaying ? quitKeys(turn, language, this.keys) : waysToStop(turn, language);
    const replies: Turn[] = [];
    let breaks: string | undefined;
    // A question that follows "Play again?" most likely sets the game up, as at the start.
    const likely = asked.length === 1 ? ["y", "1"] : answersUpTo(this.first, true);
    for (const answer of wish === "again" ? waysOn(turn, language, likely) : stops) {
      if (!isWorthTrying(answer, replies)) continue;
      const next = await this.player.try(turn, answer);
      replies.push(next);
      if (next.stop === "out-of-time") return breaks ?? null;
      if (await this.leadsTo(next, wish, asked)) return answer;
      if (isBroken(next) && answer === offered) breaks = answer;
    }
    return breaks;
  }
}

/** A program that reads a number with `scanf` loops on every word, and each loop takes time. */
export function isWorthTrying(answer: string, replies: Turn[]): boolean {
  const isWord = (text = "") => /\D/.test(text);
  return (
    !isWord(answer) || replies.filter((turn) => isWord(turn.typed) && isLooping(turn)).length < 2
  );
}

export const CASES = [
  (text: string) => text.toLowerCase(),
  (text: string) => text,
  (text: string) => text.charAt(0).toUpperCase() + text.slice(1).toLowerCase(),
  (text: string) => text.toUpperCase(),
];

/** As written first, since a program may do anything with a form that it did not offer. */
export function inEachCase(words: string[]): string[] {
  return [...new Set([...words, ...CASES.flatMap((change) => words.map(change))])];
}

/** Answers that may lead toward the game, likeliest first. */
export function waysOn(turn: Turn, language: Language, likely: string[] = []): string[] {
  const text = replyAt(turn);
  const yes = yesAndNoIn(text, language) ?? [];
  const given = answersUpTo(turn).filter((answer) => NUMBERS.includes(answer)).length;
  const isOfRounds = language.movesIn(printedSince(undefined, turn)).length > 1;
  const numbers = [isOfRounds ? "3" : (NUMBERS[given] ?? "10"), "5", "1"];
  // A menu in prose, such as "press 1 to play, or press 2", may have its keys on several lines.
  const digits = ["1", "2"].every((key) => loneKeysIn(text).includes(key)) ? ["1", "2"] : [];
  const offered = inEachCase([...yes, ...optionsIn(text, language), ...digits]);
  const names = [...menuIn(text).values()].flatMap((words) => words.slice(0, 1));
  const usual = [...inEachCase(language.wordsFor("yes")), "", NAME, "1 20"];
  const near = wordsNearPrompt(text).slice(0, 15);
  const unmarked = [...near, ...near.map((word) => word.toLowerCase())];
  const answers = [...offered, ...names, ...likely, ...numbers, ...usual, ...unmarked];
  return [...new Set(answers)].filter((answer) => language.movesIn(answer).length === 0);
}

function waysToStop(turn: Turn, language: Language): string[] {
  const text = replyAt(turn);
  const no = yesAndNoIn(text, language)?.slice(1) ?? [];
  // A menu's way out is most often its last choice.
  const options = optionsIn(text, language).reverse();
  const usual = [...language.wordsFor("no"), ...language.wordsFor("quit"), "0", "2"];
  return [...new Set([...inEachCase(no), ...inEachCase(options), ...inEachCase(usual)])];
}

/** Only what the program has offered: at a prompt for a move, any other word is bad input. */
function quitKeys(turn: Turn, language: Language, keys: string[]): string[] {
  const text = printedSince(undefined, turn);
  const words = text.replace(/[()[\]]/g, "").match(/\p{L}+/gu) ?? [];
  const quits = words.filter((word) => language.has(word, "quit"));
  if (quits.length === 0) return [];
  const initials = quits.map((word) => word.charAt(0));
  const offered = optionsIn(replyAt(turn), language).reverse();
  const isMove = (word: string) =>
    language.movesIn(word).length > 0 || inEachCase(keys).some((key) => key.startsWith(word));
  return inEachCase([...quits, ...initials, ...offered]).filter((word) => !isMove(word));
}
