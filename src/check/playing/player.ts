// Types at a program as a person would: passing its pauses, and giving a name when asked.

import { promptOf, splitClauses } from "../reading/text.ts";
import { isBroken, questionAt, type Turn } from "../reading/turn.ts";
import type { Language, Vocabulary } from "../reading/vocabulary.ts";
import type { Runner } from "../running/run.ts";
import { Replayer } from "./replayer.ts";

/** english.txt lists it as a word for the player. */
export const NAME = "Sam";
/** An answer that no program means to take. */
export const NONSENSE = "zz";
const OTHER_NAME = "Alex";
const MAX_PAUSES = 12;

export class Player {
  /** Where the program crashed, hung or flooded though all that was typed was valid. */
  readonly breakdowns: Turn[] = [];
  /** Where it first ran out of memory, whatever was typed. */
  outOfMemory: Turn | undefined;
  /** Where the last answer led. */
  latest: Turn | undefined;
  readonly replayer: Replayer;
  readonly language: Language;
  /** Each round or game gets a second of its own, for a program that may seed from the clock. */
  isPaced = false;
  private readonly formalities = new Map<string, string | undefined>();

  constructor(
    private readonly runner: Runner,
    readonly vocabulary: Vocabulary,
  ) {
    this.replayer = new Replayer(runner);
    this.language = vocabulary.all;
  }

  get isSeeded(): boolean {
    return this.replayer.isSeeded;
  }

  /** Starts the program, and answers its opening questions. */
  async start(seed: number, answers: string[] = []): Promise<Turn> {
    let turn = this.noted(await this.pastFormalities(await this.replayer.start(seed)));
    for (const answer of answers) turn = await this.try(turn, answer);
    return turn;
  }

  /** Types what may not be valid, so nothing that comes of it is held against the program. */
  async try(turn: Turn, answer: string | number): Promise<Turn> {
    this.latest = await this.pastFormalities(await this.replayer.after(turn, `${answer}`));
    if (this.latest.stop === "out-of-memory") this.outOfMemory ??= this.latest;
    return this.latest;
  }

  /** Types what is known to be valid. */
  async type(turn: Turn, answer: string | number): Promise<Turn> {
    return turn.stop === "waiting" ? this.noted(await this.try(turn, answer)) : turn;
  }

  async nextSecond(): Promise<void> {
    await this.runner.nextSecond?.();
  }

  /** Call before a round or a game, so that it gets a draw of its own. */
  async pace(): Promise<void> {
    if (this.isPaced) await this.nextSecond();
  }

  /** From now on, this turn's question is answered so, as a pause is. */
  passOver({ output }: Turn, answer: string): void {
    this.formalities.set(promptOf(output), answer);
  }

  noted(turn: Turn): Turn {
    if (isBroken(turn) || turn.stop === "unfit") this.breakdowns.push(turn);
    return turn;
  }

  private async pastFormalities(first: Turn): Promise<Turn> {
    let turn = first;
    for (let count = 0; count < MAX_PAUSES && turn.stop === "waiting"; count++) {
      const prompt = promptOf(turn.output);
      if (!this.formalities.has(prompt)) this.formalities.set(prompt, this.formalAnswer(prompt));
      const answer = this.formalities.get(prompt);
      if (answer === undefined) break;
      const next = await this.replayer.after(turn, answer, true);
      const isRefused =
        answer !== "" && (next.stop !== "waiting" || questionAt(next) === questionAt(turn));
      const isIgnored = next.stop === "waiting" && next.output.trim() === "";
      if (isRefused || isIgnored) this.formalities.set(prompt, undefined);
      else turn = next;
    }
    return turn;
  }

  /** What passes a prompt that decides nothing, if this is one. */
  private formalAnswer(prompt: string): string | undefined {
    const { language } = this;
    const clauses = splitClauses(prompt).filter((clause) => /\p{L}/u.test(clause));
    const last = clauses.at(-1) ?? "";
    if (language.has(last, "name") && language.movesIn(last).length === 0) {
      const isPlayers =
        !language.has(last, "computer") && ![...this.formalities.values()].includes(NAME);
      return isPlayers ? NAME : OTHER_NAME;
    }
    // "Type your guess and press Enter" is no pause, and nor is "Press Y, or any key to stop".
    const isPause = language.find(last, ["pause"]).some(({ start }) => start <= 2);
    const offersMore = language.has(prompt, "or", "yes") || /\d/.test(prompt);
    return isPause && !offersMore ? "" : undefined;
  }
}
