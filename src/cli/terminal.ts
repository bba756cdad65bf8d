import { styleText } from "node:util";
import { readLines } from "../core/lines.ts";
import { LOSS, TIE, WIN } from "../core/move.ts";
import type { GameEvent } from "../games/steps.ts";
import type { Player } from "../session/play.ts";
import { keepPace, write } from "./output.ts";

const COLOURS = { [WIN]: "green", [TIE]: "yellow", [LOSS]: "red" } as const;

/** The person at standard input and output. */
export function terminalPlayer(): Player {
  const answers = readLines(process.stdin.setEncoding("utf8"));
  const coloured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return {
    async ask({ prompt }) {
      write(prompt);
      await keepPace();
      const answer = await answers.next();
      if (answer.done) write("\n");
      return answer.done ? null : answer.value;
    },
    show: (event) => write(`${coloured ? paint(event) : event.text}\n`),
  };
}

function paint(event: GameEvent): string {
  const colour = colourOf(event);
  return colour ? styleText(colour, event.text, { validateStream: false }) : event.text;
}

function colourOf(event: GameEvent) {
  if (event.kind === "guess") return event.hint === "correct" ? COLOURS[WIN] : undefined;
  if (event.kind !== "message" && event.kind !== "verdict") return undefined;
  return event.outcome === undefined ? undefined : COLOURS[event.outcome];
}
