// A scenario: the course that a game is to take, and what is printed along the way.

import { tidy } from "../../core/answers.ts";
import { LOSS, type Outcome, TIE, WIN } from "../../core/move.ts";
import type { Range } from "../../games/guess.ts";
import { refuse } from "./format.ts";

export const ROUND_ACTIONS = { win: WIN, tie: TIE, lose: LOSS } satisfies Record<string, Outcome>;
export const GUESS_ACTIONS = ["low", "correct", "high"] as const;
const TYPED_ACTIONS = ["again", "stop", "bad"] as const;

const TITLE_STEPS = 10;

/** A round or a guess, by how it is to turn out. */
export type Play = keyof typeof ROUND_ACTIONS | (typeof GUESS_ACTIONS)[number];
export type Action = "start" | "answer" | Play | (typeof TYPED_ACTIONS)[number];

/** Stands for any number of lines. */
export const GAP = "...";

export interface Line {
  /** What may be printed, with blanks. Only named messages give more than one text. */
  texts: string[];
  /** It need not come in this step, so long as it comes in some step. */
  isLoose?: boolean;
}

export interface Step {
  action: Action;
  /** What the teacher's answer takes for it. */
  typed?: string | undefined;
  /** The text that offers `typed`, by which it is found in a program with other words or keys. */
  question?: string | undefined;
  /** With none, what is printed here is not compared. */
  lines: Line[];
}

export interface Scenario {
  title: string;
  range?: Range | undefined;
  /** The first is the program's start. */
  steps: Step[];
  /** The program must end after the last step. */
  ends: boolean;
  /** The rounds in each game, if that does not depend on who wins them. */
  rounds?: number | undefined;
  /** The same scenario if a step were to turn out otherwise, where rules can say what follows. */
  revised?: (index: number, play: Play) => Scenario;
}

export function isPlay(action: Action | undefined): action is Play {
  return `${action}` in ROUND_ACTIONS || GUESS_ACTIONS.some((each) => each === action);
}

export function isMiss(action: Action | undefined): boolean {
  return action === "high" || action === "low";
}

/** Its course in short, such as "easy, high, low, correct". */
export function titleOf(steps: Step[]): string {
  const course = steps
    .slice(1)
    .map(({ action, typed }) => (action === "answer" ? typed || "Enter" : action));
  return course.length > TITLE_STEPS
    ? `${course.slice(0, TITLE_STEPS - 2).join(", ")} and so on`
    : course.join(", ");
}

/** What a step prints, with its blanks. */
export function textOf({ lines }: Step): string {
  return lines.map(({ texts }) => texts[0]).join("\n");
}

/** The number of rounds that every game has, if a game with a tie and a clean sweep both have it. */
export function fixedRoundsIn(scenarios: Scenario[]): number | undefined {
  const games: Play[][] = [];
  for (const { action } of scenarios.flatMap(({ steps }) => steps)) {
    if (action === "start" || action === "again") games.push([]);
    if (isPlay(action)) games.at(-1)?.push(action);
  }
  const lengths = new Set(games.map(({ length }) => length).filter((length) => length > 0));
  const isSweep = (game: Play[]) => game.length > 0 && game.every((play) => play === "win");
  const isFixed = lengths.size === 1 && games.some(isSweep) && games.flat().includes("tie");
  return isFixed ? [...lengths][0] : undefined;
}

export function hasBadInput({ steps }: Scenario): boolean {
  return steps.some(({ action }) => action === "bad");
}

/** Adds a line that begins with "|" or ">" to a scenario. `plays` are those that its game has. */
export function extend(scenario: Scenario, line: string, place: string, plays: string[]): void {
  if (scenario.ends) refuse({ place }, "nothing can follow {end}");
  const text = line.slice(1).trim();
  if (line.startsWith("|")) {
    if (text !== "") scenario.steps.at(-1)?.lines.push({ texts: [text] });
    return;
  }
  const [, typed = "", name = "answer"] = text.match(/^(.*?)\s*(?:\{([^{}]*)\})?$/) ?? [];
  const action = tidy(name);
  const known = [...plays, ...TYPED_ACTIONS, "end"];
  if (action !== "answer" && !known.includes(action)) {
    refuse({ place }, `unknown step {${name}}. Steps: {${known.join("}, {")}}`);
  }
  if (/[{}]/.test(typed)) refuse({ place }, `a brace is missing in '${text}'`);
  if (action === "answer" && plays.includes(tidy(typed)) && isPlay(scenario.steps.at(-1)?.action)) {
    refuse({ place }, `write {${typed}} in braces`);
  }
  if (typed !== "" && plays.includes(action)) {
    refuse({ place }, `{${action}} stands alone, since what to type depends on the draw`);
  }
  const isTyped = typed !== "" || action === "bad" || action === "answer";
  if (action === "end") scenario.ends = true;
  else
    scenario.steps.push({
      action: action as Action,
      typed: isTyped ? typed : undefined,
      lines: [],
    });
}

/** `usual` is the range that the file gives for all its scenarios. */
export function formatScenario({ title, range, steps, ends }: Scenario, usual?: Range): string {
  const typedLine = ({ action, typed }: Step) =>
    [">", typed, action === "answer" ? "" : `{${action}}`].filter(Boolean).join(" ");
  const lines = steps.flatMap((step) => [
    ...(step.action === "start" ? [] : [typedLine(step)]),
    ...step.lines.map(({ texts }) => `| ${texts[0]}`),
  ]);
  const isOwn = range && (range.min !== usual?.min || range.max !== usual.max);
  const bounds = isOwn ? [`min = ${range.min}`, `max = ${range.max}`] : [];
  return [`scenario = ${title}`, ...bounds, ...lines, ...(ends ? ["> {end}"] : []), ""].join("\n");
}
