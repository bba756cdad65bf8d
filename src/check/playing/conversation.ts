// Takes turns with a program. A tactic plays the game, and other questions are answered on the way.

import type { Lexicon } from "../reading/lexicon.ts";
import { type Prompt, Prompts } from "../reading/prompts.ts";
import type { Answer, Run, Turn } from "../reading/turn.ts";
import type { Reply, Running, Startable } from "../running/run.ts";
import { type Intent, Trials } from "./trials.ts";

/**
 * Chooses what to type next: an answer, or an intent for which the program's own key is typed.
 * Nothing leaves the run.
 */
export type Tactic = (last: Turn, run: Run) => Answer | Intent | undefined;

const START: Answer = { kind: "start", text: "" };
/** A program that asks more on the way to one move is going in circles. */
const MAX_ASIDES = 12;
/** A stack that overflows after so many answers is full of our games, which no person would play. */
const DEEP = 100;
/** Each of these takes a while to find, so a program is not started again after so many. */
const PATIENCE: Partial<Record<Turn["stop"], number>> = {
  hung: 3,
  flooded: 25,
  "out-of-time": 1,
  unfit: 1,
};

export class Conversation {
  readonly prompts: Prompts;
  private readonly trials = new Trials();
  private readonly mishaps = new Map<Turn["stop"], number>();

  constructor(
    private readonly program: Startable,
    readonly lexicon: Lexicon,
  ) {
    this.prompts = new Prompts(lexicon);
  }

  get isSpent(): boolean {
    return [...this.mishaps].some(([stop, count]) => count >= (PATIENCE[stop] ?? Infinity));
  }

  /** What one kind of play has met does not stop the next. */
  forgive(): void {
    for (const stop of ["hung", "flooded"] as const) this.mishaps.delete(stop);
  }

  /** Starts again as often as it takes to find the answers that lead to the game. */
  async play(tactic: Tactic): Promise<Run> {
    while (true) {
      const { failures } = this.trials;
      const running = await this.program.start();
      const run = await this.converse(running, tactic).finally(() => running.end());
      const { stop } = run.at(-1) as Turn;
      if (stop !== "waiting") this.mishaps.set(stop, (this.mishaps.get(stop) ?? 0) + 1);
      if (run.length > 1 || stop !== "stuck" || failures === this.trials.failures) return run;
    }
  }

  private async converse(running: Running, tactic: Tactic): Promise<Run> {
    let last = await this.finishTurn(running, running.opening, START, undefined);
    const run = [last];
    while (last.prompt) {
      const choice = tactic(last, run);
      const answer = typeof choice === "string" ? this.keyFor(choice, last.prompt) : choice;
      if (!answer) break;
      const reply = await running.type(answer.text);
      if (reply.stop === "too-deep" && run.length > DEEP) break;
      const hasWorked = () => this.hasWorked(last.prompt as Prompt, choice as Intent, reply, false);
      if (typeof choice === "string" && !this.trials.report(last.prompt, choice, hasWorked()))
        break;
      last = await this.finishTurn(running, reply, answer, last);
      run.push(last);
    }
    return run;
  }

  private keyFor(intent: Intent, prompt: Prompt): Answer | undefined {
    const text = this.trials.answerTo(prompt, intent);
    return text === undefined ? undefined : { kind: intent === "go" ? "yes" : "no", text };
  }

  /** Answers each aside, up to the game's next question. */
  private async finishTurn(
    running: Running,
    first: Reply,
    answer: Answer,
    previous: Turn | undefined,
  ): Promise<Turn> {
    const turn: Turn = {
      answer,
      lines: [],
      asides: [],
      screen: "",
      stop: "stuck",
      log: "",
      prompt: undefined,
      previous,
    };
    let [reply, asked] = [first, previous?.prompt];
    while (true) {
      const lines = this.lexicon.linesOf(
        reply.output,
        answer.kind === "move" ? answer.move : undefined,
      );
      turn.lines.push(...lines);
      turn.screen += reply.output;
      if (reply.stop !== "waiting") return { ...turn, stop: reply.stop, log: reply.log };
      const prompt = this.prompts.at(reply.output, asked);
      // Before a game, or after a "no", a question of yes or no is not whether to play again.
      const isAfterPlay = !["start", "yes", "no"].includes(answer.kind);
      const isAside =
        prompt.kind === "aside" ||
        (prompt.kind === "again" && !isAfterPlay && prompt.id !== previous?.prompt?.id);
      if (!isAside) return { ...turn, stop: "waiting", prompt };

      const intent = answer.kind === "no" && prompt.stop.length > 0 ? "stop" : "go";
      const typed = this.trials.answerTo(prompt, intent);
      if (typed === undefined || turn.asides.length >= MAX_ASIDES) return turn;
      [reply, asked] = [await running.type(typed), prompt];
      const mayEnd = answer.kind !== "start" && answer.kind !== "yes";
      if (!this.trials.report(prompt, intent, this.hasWorked(prompt, intent, reply, mayEnd)))
        return turn;
      turn.asides.push({ line: lines.at(-1)?.text ?? "", typed });
      turn.screen += `${typed}\n`;
    }
  }

  private hasWorked(
    asked: Prompt,
    intent: Intent,
    { output, stop }: Reply,
    mayEnd: boolean,
  ): boolean {
    if (stop === "exited") return intent === "stop" || mayEnd;
    if (stop !== "waiting") return stop === "hung" || stop === "out-of-time" || stop === "unfit";
    const prompt = this.prompts.at(output, asked);
    const complains = this.lexicon
      .linesOf(output)
      .some(({ clauses }) => clauses.some(({ isComplaint }) => isComplaint));
    // A program may pause twice over.
    const isPause = asked.go[0] === "" && output.trim() !== "";
    if (complains || (prompt.id === asked.id && !isPause)) return false;
    return intent === "go" || prompt.kind !== "move";
  }
}
