import { MOVE_NAMES } from "../../core/move.ts";
import {
  type Evidence,
  type Finding,
  fail,
  pass,
  quote,
  unknown,
  unreached,
  wholeTurns,
} from "../evidence.ts";
import { follow } from "../oracle.ts";
import { PROMPTS } from "../reading/prompts.ts";
import type { Reader } from "../reading/reader.ts";
import type { Line } from "../reading/template.ts";
import type { Run, Turn } from "../running/runner.ts";

/** Within one reply, our games say things in this order, and ask one question. */
const ORDER = [
  "invalid",
  "moves",
  "win loss tie",
  "score totals",
  "won lost tied",
  "ask retry again",
];
/** The messages that can stand in one another's place. */
const PLACES = [...ORDER, "too-high too-low correct"].map((names) => names.split(" "));
/** A line that is less like any message than this is not an attempt at one. */
const RELATED = 0.3;

export function wording(evidence: Evidence): Finding {
  const { plain, probes, reader } = evidence;
  const isRefusal = ({ answer, said }: Turn) =>
    answer.kind === "bad" &&
    said.prompt?.asks === "move" &&
    !said.hint &&
    said.outcomes.length === 0;
  const refusals = probes.flatMap(wholeTurns).filter(isRefusal);
  const turns = [...plain.flatMap(wholeTurns), ...refusals];
  const garbled = turns.find(({ output }) => output.includes("\uFFFD"));
  if (garbled)
    return unknown("Some letters could not be read. Save the program as UTF-8.", garbled);
  for (const turn of turns) {
    const difference = differenceIn(turn, reader);
    if (difference) return fail(difference, turn);
  }
  if (!plain.some((run) => hasEnded(run, evidence))) return unreached("The end of a game");

  const printed = new Set(
    turns.flatMap(({ said }) => said.lines.map(({ text }) => text.trim().normalize())),
  );
  const due = ["moves", "score", "totals", ...(refusals.length > 0 ? ["invalid", "retry"] : [])];
  for (const name of due.filter((name) => reader.wording.has(name))) {
    const templates = reader.templates.filter(({ phrase }) => phrase.name === name);
    if ([...printed].some((text) => templates.some(({ exact }) => exact.test(text)))) continue;
    const turn = name === "invalid" || name === "retry" ? refusals[0] : plain[0]?.turns.at(-1);
    return fail(`The program never printed ${quote(reader.wording.text(name))}.`, turn);
  }
  return pass("Every line was as in the wording.");
}

/** A program that hangs when its game is over has said all that it will. */
function hasEnded(run: Run, evidence: Evidence): boolean {
  if (run.end === "exited") return run.turns.length > 1;
  return run.end === "hung" && follow(run, evidence).at(-1)?.next === "end";
}

function differenceIn(turn: Turn, reader: Reader): string | undefined {
  const { lines } = turn.said;
  const stray = lines.find(({ exact }) => !exact);
  if (stray) return compare(stray, turn, reader);
  // A wording file does not say how its lines are laid out.
  if (!reader.wording.isOurs) return undefined;

  const prompt = lines.at(-1)?.exact?.phrase;
  const needsSpace = prompt && PROMPTS.includes(prompt.name) && prompt.text.endsWith(" ");
  if (needsSpace && !/\S $/.test(turn.output)) {
    return `The prompt ${quote(prompt.text)} should end in one space, with the answer typed on the same line.`;
  }
  const places = lines.map(({ exact }) => placeOf(`${exact?.phrase.name}`));
  const lastPlace = ORDER.length - 1;
  const early = lines.find((_, i) => {
    const [place = 0, next] = places.slice(i);
    return next !== undefined && place <= lastPlace && (place > next || place === lastPlace);
  });
  return early && `The line ${quote(early.text)} is out of place.`;
}

function placeOf(name: string): number {
  return PLACES.findIndex((names) => names.includes(name));
}

function compare(line: Line, turn: Turn, reader: Reader): string {
  const expected = expectedFor(line, turn, reader);
  if (expected === undefined) return `The line ${quote(line.text)} is not part of the game.`;
  const came = line.text.trim();
  const column = [...`${came} `].findIndex((letter, i) => letter !== [...expected][i]);
  const caret = `${" ".repeat(Math.max(column, 0))}^`;
  return `A line differs.\nExpected: ${expected}\nCame:     ${came}\n          ${caret}`;
}

/** The message that a line was meant to be, with the program's own moves and numbers in it. */
function expectedFor(line: Line, { said }: Turn, reader: Reader): string | undefined {
  const names = line.sightings.flatMap(({ name }) => SYNONYMS[name] ?? name);
  const isPrompt = line === said.lines.at(-1) && said.prompt;
  if (isPrompt) names.push(...(said.prompt?.asks === "again" ? ["again"] : ["ask", "retry"]));
  const meant = reader.templates.filter(({ phrase }) => names.includes(phrase.name));
  const nearest = reader.nearest(line.text, meant.length > 0 ? meant : undefined);
  if (!nearest || (meant.length === 0 && nearest.score < RELATED)) return undefined;

  const values = new Map(said.counts.map(([blank, count]) => [blank, `${count}`]));
  for (const side of ["player", "computer"] as const) {
    const move = said[side];
    if (move !== undefined) values.set(side, reader.wording.text(MOVE_NAMES[move]));
  }
  return nearest.template.phrase.text
    .trim()
    .replace(/\{(\w+)\}/g, (_, blank) => values.get(blank) ?? "…");
}

/** Plain English does not tell a round from a game. */
const SYNONYMS: Record<string, string[]> = {
  win: ["win", "won"],
  loss: ["loss", "lost"],
  tie: ["tie", "tied"],
  score: ["score", "totals"],
};
