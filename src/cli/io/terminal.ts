import { styleText } from "node:util";
import { readLines } from "../../core/lines.ts";
import { LOSS, TIE, WIN } from "../../core/move.ts";
import type { GameEvent, Question } from "../../games/steps.ts";
import type { Player } from "../../session/player.ts";
import { keepPace, write } from "./output.ts";

const COLOURS = { [WIN]: "green", [TIE]: "yellow", [LOSS]: "red" } as const;

/** The person at standard input and output. */
export class Terminal implements Player {
  private readonly answers = readLines(process.stdin.setEncoding("utf8"));
  private isAtPrompt = false;

  async ask({ prompt }: Question): Promise<string | null> {
    write(prompt);
    this.isAtPrompt = true;
    await keepPace();
    const answer = await this.answers.next();
    this.isAtPrompt = false;
    if (answer.done) write("\n");
    return answer.done ? null : answer.value;
  }

  show(event: GameEvent): void {
    // After Ctrl-C, nobody has ended the prompt's line.
    if (this.isAtPrompt) write("\n");
    const colour = colourOf(event);
    write(`${colour ? styleText(colour, event.text) : event.text}\n`);
  }
}

function colourOf(event: GameEvent) {
  if (event.kind === "guess") return event.hint === "correct" ? COLOURS[WIN] : undefined;
  if (event.kind !== "message" && event.kind !== "verdict") return undefined;
  return event.outcome === undefined ? undefined : COLOURS[event.outcome];
}
