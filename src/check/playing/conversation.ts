// Takes turns with a program. A tactic plays the game, and other questions are answered on the way.

import type { Lexicon } from "../reading/lexicon.ts";
import { type Prompt, Prompts } from "../reading/prompts.ts";
import { type Answer, moveTyped, type Run, type Turn } from "../reading/turn.ts";
import type { Reply, Runner, Running } from "../running/run.ts";
import { type Intent, Trials } from "./trials.ts";

/**
 * Chooses what to type next: an answer, or an intent for which the program's own key is typed.
 * Nothing leaves the run.
 */
export type Tactic = (last: Turn, run: Run) => Answer | Intent | undefined;

const START: Answer = { kind: "start", text: "" };
/** A program that asks more on the way to one move is going in circles. */
const MAX_ASIDES = 12;
/** A stack that overflows after so many answers is full of more games than a person would play. */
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
  private readonly endings = new Map<Turn["stop"], number>();

  constructor(
    private readonly program: Runner,
    readonly lexicon: Lexicon,
  ) {
    this.prompts = new Prompts(lexicon);
  }

  get isSpent(): boolean {
    return [...this.endings].some(([stop, count]) => count >= (PATIENCE[stop] ?? Infinity));
  }

  /** What one kind of play has met does not stop the next. */
  forgive(): void {
    this.endings.delete("hung");
    this.endings.delete("flooded");
  }

  /** All up to the game's first question. */
  async opening(): Promise<Turn> {
    const [opening] = await this.play(() => undefined);
    return opening as Turn;
  }

  /** Starts again as often as it takes to find the answers that lead to the game. */
  async play(tactic: Tactic): Promise<Run> {
    while (true) {
      const { failures } = this.trials;
      const running = await this.program.start(Math.floor(Math.random() * 2 ** 32));
      const run = await this.converse(running, tactic).finally(() => running.end());
      const { stop } = run.at(-1) as Turn;
      this.endings.set(stop, (this.endings.get(stop) ?? 0) + 1);
      const hasMoreToTry = stop === "stuck" && this.trials.failures > failures;
      if (run.length > 1 || !hasMoreToTry) return run;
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
      if (typeof choice === "string" && !this.stands(last.prompt, choice, reply, false)) break;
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
  private async finishTurn(running: Running, reply: Reply, answer: Answer, previous?: Turn) {
    const turn = emptyTurn(answer, previous);
    const mayEnd = answer.kind !== "start" && answer.kind !== "yes";
    let prompt = previous?.prompt;
    while (true) {
      const lines = this.lexicon.linesOf(reply.output, moveTyped(turn));
      turn.lines.push(...lines);
      turn.screen += reply.output;
      if (reply.stop !== "waiting") return { ...turn, stop: reply.stop, log: reply.log };
      prompt = this.prompts.at(reply.output, prompt);
      if (!isAside(prompt, turn)) return { ...turn, stop: reply.stop, prompt };

      const intent = answer.kind === "no" && prompt.stop.length > 0 ? "stop" : "go";
      const typed = this.trials.answerTo(prompt, intent);
      if (typed === undefined || turn.asides.length >= MAX_ASIDES) return turn;
      reply = await running.type(typed);
      if (!this.stands(prompt, intent, reply, mayEnd)) return turn;
      turn.asides.push({ line: lines.at(-1)?.text ?? "", typed });
      turn.screen += `${typed}\n`;
    }
  }

  /** Whether what came of an answer is the program's doing, and not our wrong guess at a key. */
  private stands(prompt: Prompt, intent: Intent, reply: Reply, mayEnd: boolean): boolean {
    return this.trials.report(prompt, intent, this.hasWorked(prompt, intent, reply, mayEnd));
  }

  private hasWorked(asked: Prompt, intent: Intent, reply: Reply, mayEnd: boolean): boolean {
    const { output, stop } = reply;
    if (stop === "exited") return intent === "stop" || mayEnd;
    if (stop === "hung") return asked.isClear;
    if (stop !== "waiting") return stop === "out-of-time" || stop === "unfit";
    const clauses = this.lexicon.linesOf(output).flatMap((line) => line.clauses);
    if (clauses.some(({ isComplaint }) => isComplaint)) return false;
    const prompt = this.prompts.at(output, asked);
    const isSecondPause = asked.go[0] === "" && output.trim() !== "";
    if (prompt.id === asked.id && !isSecondPause) return false;
    return intent === "go" || prompt.kind !== "move";
  }
}

function emptyTurn(answer: Answer, previous: Turn | undefined): Turn {
  const printed = { lines: [], asides: [], screen: "", log: "" };
  return { answer, ...printed, stop: "stuck", prompt: undefined, previous };
}

/** Before a game, or after a "no", a new question of yes or no is not whether to play again. */
function isAside({ kind, id }: Prompt, { answer, previous }: Turn): boolean {
  if (kind !== "again") return kind === "aside";
  return ["start", "yes", "no"].includes(answer.kind) && id !== previous?.prompt?.id;
}
