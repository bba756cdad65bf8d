// Finds the three keys at a prompt, and which of them is rock.

import { sharedBy, without } from "../../core/lists.ts";
import { MOVE_NAMES, MOVES, type Move } from "../../core/move.ts";
import {
  loneKeysIn,
  movesListed,
  moveWordsIn,
  optionsIn,
  wordsNearPrompt,
} from "../reading/offers.ts";
import { clausesOf, splitClauses, tokensOf } from "../reading/text.ts";
import {
  isBroken,
  isLooping,
  printedSince,
  replyAt,
  type Turn,
  withoutEchoes,
} from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { isResult, outcomeVote } from "../reading/votes.ts";
import type { Player } from "./player.ts";
import { CASES, inEachCase } from "./questions.ts";

/** A fair computer draws one move this many times running for 1 sample in 2,000. */
const TRIALS = 8;
const MAX_UNMARKED_KEYS = 40;

/** Three keys, with how many of them the program takes. */
export interface KeySet {
  keys: string[];
  taken: number;
  /** The program shows these very keys to the player. */
  isOffered: boolean;
}

export class KeySearch {
  private readonly rows = new Map<string, Turn[]>();
  /** All that the program has said of its keys. */
  private text: string;
  private readonly language: Language;
  /** A letter that is surely no key. */
  private readonly nonsense: string;

  constructor(
    private readonly player: Player,
    private readonly prompt: Turn,
    private readonly path: string[],
    private readonly seeds: number[],
  ) {
    this.text = printedSince(undefined, prompt);
    this.language = player.language;
    const shown = tokensOf(this.text);
    this.nonsense = [..."zwvu"].find((letter) => !shown.includes(letter)) ?? "z";
  }

  /** Sets of keys that may be the program's, likeliest first. */
  async *keySets(assigned: string[][]): AsyncGenerator<KeySet> {
    // Some programs list their keys only after a wrong one.
    const [refusal] = await this.row(this.nonsense, 1);
    if (refusal && !moveWordsIn(this.text, this.language)) this.text += `\n${replyAt(refusal)}`;
    const shown = new Set([...loneKeysIn(this.text), ...wordsNearPrompt(this.text)].map(lower));
    const isOffered = (keys: string[]) => keys.every((key) => shown.has(lower(key)));
    const listed = optionsIn(replyAt(this.prompt), this.language).slice(0, 3);
    const isListed = listed.length === 3 && movesListed(this.text, listed, this.language);
    const usual = [...this.usualKeys(), ...(isListed ? [listed] : [])];
    const sets = [...assigned, ...usual.filter(isOffered), ...usual];
    for (const keys of new Map(sets.map((set) => [`${set}`, set])).values()) {
      let taken = 0;
      for (const key of keys) taken += Number(await this.takes(key));
      yield { keys, taken, isOffered: isOffered(keys) };
    }
    const keys = await this.unmarkedKeys();
    if (keys.length === 3) yield { keys, taken: 3, isOffered: isOffered(keys) };
  }

  /** The move that each key is: by the program's echo of it, its own name, or the menu. */
  async movesOf(keys: string[]): Promise<Move[] | undefined> {
    const { language } = this;
    const always: Move[][] = [];
    for (const key of keys) {
      const row = (await this.row(key, TRIALS)).filter((turn) => !isBroken(turn));
      always.push(sharedBy(row.map((turn) => language.movesIn(replyAt(turn)))));
    }
    const echoed = always.map((moves) => new Set(without(moves, sharedBy(always))));
    const shown = moveWordsIn(this.text, language);
    const spellings = shown ? [shown] : [MOVE_NAMES, movesOfLanguage(this.spoken)];
    const byInitial = (words: readonly string[]) =>
      keys.map((key) => MOVES.find((move) => lower(`${words[move]}`).startsWith(lower(key))));
    const readings = [
      keys.map((key) => language.movesIn(key)[0]),
      echoed.map((moves) => (moves.size === 1 ? [...moves][0] : undefined)),
      ...spellings.map(byInitial),
      movesListed(this.text.replace(/\p{Extended_Pictographic}/gu, " "), keys, language) ?? [],
      withThird(keys.map((key) => this.moveBeside(key))),
    ];
    return readings.find((moves) => MOVES.every((move) => moves.includes(move))) as Move[];
  }

  private moveBeside(key: string): Move | undefined {
    const clauses = splitClauses(this.text).flatMap((each) => each.split("\t"));
    const offersOnlyIt = (text: string) =>
      [loneKeysIn(text), optionsIn(text, this.language)].some((keys) => `${keys}` === key);
    const clause = clauses.findLast(offersOnlyIt);
    const [move, ...others] = this.language.movesIn(clause ?? "");
    return others.length === 0 ? move : undefined;
  }

  /** The replies to one key, each from a start of its own. */
  async row(key: string, count: number): Promise<Turn[]> {
    const row = this.rows.get(key) ?? [];
    this.rows.set(key, row);
    for (const seed of this.seeds.slice(row.length, count)) {
      row.push(await this.player.try(await this.player.start(seed, this.path), key));
    }
    return row.slice(0, count);
  }

  /** The reply to an answer that is like these keys, and is none of them. */
  async refusalFor(keys: string[]): Promise<Turn | undefined> {
    return (await this.row(this.nonsenseLike(`${keys[0]}`), 1))[0];
  }

  private nonsenseLike(key: string): string {
    return /^\d+$/.test(key) ? "7" : this.nonsense;
  }

  /** A loop is slow to find, and one is enough. */
  private async trials(key: string): Promise<Turn[]> {
    const first = await this.row(key, 1);
    return first.some(isLooping) ? first : this.row(key, TRIALS);
  }

  private get spoken(): Language {
    return this.player.vocabulary.languageOf(this.text);
  }

  private usualKeys(): string[][] {
    const { language, spoken } = this;
    const shown = moveWordsIn(this.text, language);
    // A prompt may inflect a word that must be typed as the dictionary has it.
    const listed = movesOfLanguage(spoken);
    // A prompt that names no move may be too short to show its language.
    const foreign = shown || !this.player.isSeeded ? [] : this.player.vocabulary.choices;
    const words = shown ?? listed;
    const initials = words.map((word) => word.charAt(0));
    const digits = [
      ["0", "1", "2"],
      ["1", "2", "3"],
      ["a", "b", "c"],
    ];
    if (loneKeysIn(replyAt(this.prompt)).includes("3")) digits.unshift(["1", "2", "3"]);
    const spellings = [words[0], ...spoken.wordsFor("rock")].flatMap((rock) =>
      spoken.wordsFor("scissors").map((scissors) => [rock, words[1], scissors] as string[]),
    );
    const sets = [
      ...digits,
      initials,
      words,
      listed,
      ...spellings,
      [...MOVE_NAMES],
      ["r", "p", "s"],
      ...foreign.map(movesOfLanguage),
    ];
    const cased = sets.flatMap((set) => CASES.map((change) => set.map(change)));
    return cased.filter((set) => new Set(set).size === 3);
  }

  /** Any three words near the prompt that are taken, each in a way of its own. */
  private async unmarkedKeys(): Promise<string[]> {
    const words = wordsNearPrompt(this.text);
    const options = optionsIn(replyAt(this.prompt), this.language);
    const keys: string[] = [];
    for (const key of inEachCase([...options, ...words.filter(isLetter), ...words]).slice(
      0,
      MAX_UNMARKED_KEYS,
    )) {
      if (keys.length === 3 || !(await this.takes(key)) || !(await this.varies(key))) continue;
      let isNew = true;
      for (const other of keys)
        isNew &&= lower(other) !== lower(key) && (await this.differ(key, other));
      if (isNew) keys.push(key);
    }
    return keys;
  }

  async varies(key: string): Promise<boolean> {
    return new Set((await this.trials(key)).map(replyAt)).size > 1;
  }

  /** A key is not answered as nonsense is, and gets a reply that varies or has a result. */
  private async takes(key: string): Promise<boolean> {
    const nonsense = this.nonsenseLike(key);
    const [refusal] = await this.row(this.nonsense, 1);
    if (nonsense === this.nonsense && refusal && isLooping(refusal)) return false;
    if (!(await this.differ(key, nonsense))) return false;
    const refusals = (await this.trials(nonsense)).flatMap((turn) => clausesOf(replyAt(turn)));
    const replies = (await this.trials(key)).filter((turn) => !isBroken(turn)).map(replyAt);
    const own = replies.flatMap(clausesOf).filter((clause) => !refusals.includes(clause));
    return new Set(replies).size > 1 || own.some((clause) => this.isResult(clause));
  }

  /** Whether two answers get different replies, apart from any echo of them. */
  private async differ(key: string, other: string): Promise<boolean> {
    const form = (turn: Turn) => withoutEchoes(turn, [key, other]);
    const theirs = (await this.trials(other)).map(form);
    // One trial will do where the other answer is simply refused.
    const mayPlay = new Set(theirs).size > 1 || this.isResult(`${theirs[0]}`);
    const own = (await (mayPlay ? this.trials(key) : this.row(key, 1))).map(form);
    const isPaired = this.player.isSeeded;
    return own.some((each, i) => (isPaired ? each !== theirs[i] : !theirs.includes(each)));
  }

  private isResult(clause: string): boolean {
    return isResult(clause, this.language) && outcomeVote(clause, this.language) !== undefined;
  }
}

function movesOfLanguage(language: Language): string[] {
  return MOVE_NAMES.map((name) => `${language.wordsFor(name)[0]}`);
}

/** A move that is misspelt is the one that the other two keys leave. */
function withThird(moves: (Move | undefined)[]): (Move | undefined)[] {
  const left = MOVES.find((move) => !moves.includes(move));
  return moves.map((move) => move ?? left);
}

function isLetter(word: string): boolean {
  return word.length === 1;
}

function lower(text: string): string {
  return text.toLowerCase();
}
