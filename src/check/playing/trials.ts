// Finds by trial what a question takes for an answer.

import type { Prompt } from "../reading/prompts.ts";

export type Intent = "go" | "stop";

interface Trial {
  /** How many answers have failed. */
  failures: number;
  isSettled: boolean;
}

export class Trials {
  /** Goes up with each answer that fails, so that a run can be seen to have taught something. */
  failures = 0;
  private readonly trials = new Map<string, Trial>();

  /**
   * If all have failed at a clear question, the likeliest stands, and what comes of it is the
   * program's doing. At any other, there is nothing left to type.
   */
  answerTo(prompt: Prompt, intent: Intent): string | undefined {
    const answers = prompt[intent];
    return (
      answers[this.trial(prompt, intent).failures] ?? (prompt.isClear ? answers[0] : undefined)
    );
  }

  /** Returns whether the answer stands. One that does not is never held against the program. */
  report(prompt: Prompt, intent: Intent, hasWorked: boolean): boolean {
    const trial = this.trial(prompt, intent);
    trial.isSettled ||= hasWorked || trial.failures >= prompt[intent].length;
    if (trial.isSettled) return true;
    trial.failures++;
    this.failures++;
    return false;
  }

  private trial({ id }: Prompt, intent: Intent): Trial {
    const key = `${intent} ${id}`;
    const trial = this.trials.get(key) ?? { failures: 0, isSettled: false };
    this.trials.set(key, trial);
    return trial;
  }
}
