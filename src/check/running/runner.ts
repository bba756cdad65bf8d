// Takes turns with a program: waits until it asks, types an answer, and keeps what came of it.

import type { Move } from "../../core/move.ts";
import type { Reader, Said } from "../reading/reader.ts";
import type { Screen } from "./screen.ts";

export type Answer = { text: string } & (
  | { kind: "start" | "bad" | "yes" | "no" }
  | { kind: "move"; move: Move }
  | { kind: "guess"; guess: number }
);

export interface Turn {
  answer: Answer;
  output: string;
  said: Said;
  /** When the answer was typed, and when the reply was complete. */
  began: number;
  ended: number;
  previous: Turn | undefined;
}

/**
 * Why a run is over. It is "stuck" at a question that we do not know, and "left" if we had no more
 * to type.
 */
export type End = "exited" | "crashed" | "hung" | "flooded" | "stuck" | "out-of-time" | "left";

/** One start of a program. */
export interface Run {
  turns: Turn[];
  end: End;
}

/** Chooses what to type next, or nothing, to leave. */
export type Tactic = (turns: Turn[], last: Turn) => Answer | undefined;

/** A prompt that is new to us may be followed by more. */
const SETTLE_MS = 150;
/** Silence for this long is not a pause for effect. */
export const PATIENCE_MS = 5000;
/** Once a program has been found silent, it is not given all that time again. */
const IMPATIENCE_MS = 700;
const ERROR_WORDS = /Traceback|Exception|Error\b|error:/;

export class Runner {
  /** The last lines after which this program has been seen to wait. */
  private readonly waitsAt = new Set<string>();
  private patience = PATIENCE_MS;

  constructor(
    private readonly open: () => Screen,
    private readonly reader: Reader,
    readonly deadline: number,
  ) {}

  async run(tactic: Tactic): Promise<Run> {
    const turns: Turn[] = [];
    let began = Date.now();
    const screen = this.open();
    let answer: Answer | undefined = { kind: "start", text: "" };
    try {
      while (answer) {
        const { output, said, end } = await this.reply(screen, answer);
        const turn = { answer, output, said, began, ended: Date.now(), previous: turns.at(-1) };
        turns.push(turn);
        if (end) return { turns, end };
        answer = tactic(turns, turn);
        began = Date.now();
        if (answer) await screen.type(answer.text);
      }
      return { turns, end: "left" };
    } finally {
      screen.close();
    }
  }

  /** All that is printed up to the game's next prompt. Other questions are answered on the way. */
  private async reply(screen: Screen, answer: Answer) {
    let output = "";
    while (true) {
      const end = await this.waitForPrompt(screen, answer);
      output += screen.text;
      const said = this.read(output, answer);
      const asks = said.prompt?.asks;
      if (end === "exited") return { output, said: { ...said, prompt: undefined }, end };
      if (end === "stuck")
        return { output, said: { ...said, prompt: undefined }, end: await this.prod(screen) };
      if (end || typeof asks !== "object") return { output, said, end };
      output += "\n";
      await screen.type(asks.reply);
    }
  }

  private read(text: string, answer: Answer): Said {
    return this.reader.read(text, answer.kind === "move" ? answer.move : undefined);
  }

  private async waitForPrompt(screen: Screen, answer: Answer): Promise<End | undefined> {
    while (true) {
      const { text, exit } = screen;
      if (screen.isFlooded) return "flooded";
      // A C program with `void main` ends with any code at all.
      const hasCrashed = exit?.signal || (exit?.exitCode && ERROR_WORDS.test(text));
      if (exit) return hasCrashed ? "crashed" : "exited";
      const timeLeft = this.deadline - Date.now();
      if (timeLeft <= 0) return "out-of-time";

      // After "no", a program that stays silent has failed to end.
      const { prompt } = this.read(text, answer);
      const reading =
        prompt?.reading === "may" && answer.kind === "no" ? undefined : prompt?.reading;
      const place = placeOf(text, answer);
      const isKnown = this.waitsAt.has(place);
      if (reading === "is" && isKnown) return undefined;

      const silence = text.trim() === "" ? PATIENCE_MS : this.patience;
      const quiet = reading && (reading !== "may" || isKnown) ? SETTLE_MS : silence;
      if ((await screen.changes(Math.min(quiet, timeLeft))) || quiet > timeLeft) continue;
      if (!reading) return "stuck";
      if (reading === "may") this.patience = IMPATIENCE_MS;
      this.waitsAt.add(place);
      return undefined;
    }
  }

  /** A program that is silent may be waiting for an answer. One that ignores it has hung. */
  private async prod(screen: Screen): Promise<End> {
    const until = Math.min(this.deadline, Date.now() + this.patience);
    this.patience = IMPATIENCE_MS;
    await screen.type("1");
    while (!screen.exit && screen.text.trim() === "" && Date.now() < until) {
      await screen.changes(until - Date.now());
    }
    if (screen.exit || screen.text.trim() !== "") return "stuck";
    return until === this.deadline ? "out-of-time" : "hung";
  }
}

/** Where a program stands: its last line, and what led there. Each bad answer may lead elsewhere. */
function placeOf(text: string, answer: Answer): string {
  const lastLine = text.slice(text.trimEnd().lastIndexOf("\n") + 1);
  return `${answer.kind === "bad" ? answer.text : answer.kind} ${lastLine.replace(/\d+/g, "")}`;
}
