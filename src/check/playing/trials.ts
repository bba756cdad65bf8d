// Finds by trial what a question takes for an answer.

import type { Prompt } from "../reading/prompts.ts";

export type Intent = "go" | "stop";

interface Trial {
  /** The answers that have not failed, the likeliest first. */
  left: string[];
  /** What stands if they all do. */
  last: string | undefined;
  isSettled: boolean;
}

export class Trials {
  /** Goes up with each answer that fails, so that a run can be seen to have taught something. */
  failures = 0;
  private readonly trials = new Map<string, Trial>();

  answerTo(prompt: Prompt, intent: Intent): string | undefined {
    const { left, last } = this.trial(prompt, intent);
    return left[0] ?? last;
  }

  /** Returns whether the answer stands. One that does not is never held against the program. */
  report(prompt: Prompt, intent: Intent, hasWorked: boolean): boolean {
    const trial = this.trial(prompt, intent);
    trial.isSettled ||= hasWorked || trial.left.length === 0;
    if (trial.isSettled) return true;
    trial.left.shift();
    this.failures++;
    return false;
  }

  /** If all fail at a clear question, what comes of the likeliest is the program's own doing. */
  private trial(prompt: Prompt, intent: Intent): Trial {
    const key = `${intent} ${prompt.kind} ${prompt.id}`;
    const answers = prompt[intent];
    const last = prompt.isClear ? answers[0] : undefined;
    const trial = this.trials.get(key) ?? { left: [...answers], last, isSettled: false };
    this.trials.set(key, trial);
    return trial;
  }
}
