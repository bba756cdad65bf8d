import { MOVE_NAMES } from "../../core/move.ts";
import { type Assignment, outcomeNamed, VERDICT_NAMES } from "../assignment/assignment.ts";
import { isMessage } from "../assignment/format.ts";
import { filled, likeness } from "../assignment/template.ts";
import { isClosingPause } from "../reading/english/prompts.ts";
import type { Line } from "../reading/lexicon.ts";
import type { Turn } from "../reading/turn.ts";
import { type Cue, cuesIn } from "./cues.ts";
import { type Evidence, fail, pass, quote, type Ruling, unknown, unreached } from "./evidence.ts";

/** A file cannot say when its other messages come, so those need only come at some time. */
const EVERY_TIME = ["moves", "win", "loss", "tie", "score", "too-high", "too-low", "correct"];
const ANY_TIME = ["extra", "answer"];
/** A line that is less like a message than this is not an attempt at it. */
const RELATED = 0.3;

export function wording(evidence: Evidence): Ruling {
  const assignment = evidence.assignment as Assignment;
  const cues = cuesIn(evidence).map((cue) => ({ ...cue, names: namesIn(assignment, cue.names) }));
  const garbled = cues.find(({ turn }) => turn.screen.includes("\uFFFD"));
  if (garbled)
    return unknown("Some letters could not be read. Save the program as UTF-8.", garbled.turn);

  const { hasOurWords } = assignment;
  const printed = new Set(cues.flatMap(({ turn }) => turn.lines.flatMap(namesOf)));
  for (const cue of cues) {
    const isPresent = (name: string) =>
      hasOurWords || EVERY_TIME.includes(name) ? isIn(cue, name, hasOurWords) : printed.has(name);
    const missing = cue.names.filter((name) => !isPresent(name));
    const fault = textFault(cue, missing, assignment) ?? (hasOurWords && layoutFault(cue));
    if (fault) return fail(fault, cue.turn);
  }
  const hasEnded = evidence.plain.some((run) => run.length > 1 && run.at(-1)?.stop !== "waiting");
  const isWhole = hasEnded || cues.some(({ due }) => due?.verdict !== undefined);
  return isWhole ? pass("Every line was as in the assignment.") : unreached("The end of a game");
}

/** Less the echo of a raw key, and a closing "Press Enter", which only keeps a window open. */
export function ownLines({ answer, lines, stop }: Turn): Line[] {
  const isEcho = answer.text.length === 1 && lines[0]?.text === answer.text;
  const own = lines.slice(isEcho ? 1 : 0);
  return stop === "exited" ? own.filter(({ text }) => !isClosingPause(text)) : own;
}

/** Those that the assignment has. Its one prompt may serve after bad input too. */
function namesIn(assignment: Assignment, names: string[]): string[] {
  const meant = names.map((name) => (name === "retry" && !assignment.has(name) ? "ask" : name));
  return meant.filter((name) => assignment.has(name));
}

function namesOf({ exact }: Line): string[] {
  return exact.map(({ name }) => name);
}

/** In a course's own words, the verdict may stand for the last round's result. */
function isIn({ turn, due }: Cue, name: string, hasOurWords: boolean): boolean {
  const printed = turn.lines.flatMap(namesOf);
  if (printed.includes(name)) return true;
  const outcome = outcomeNamed(name);
  if (hasOurWords || due?.verdict === undefined || outcome === undefined) return false;
  return printed.includes(VERDICT_NAMES[outcome]);
}

function textFault(cue: Cue, missing: string[], assignment: Assignment): string | undefined {
  const isStrict = cue.names.length > 0 && (missing.length > 0 || assignment.hasOurWords);
  const isDue = (name: string) => cue.names.includes(name) || ANY_TIME.includes(name);
  const isOdd = (line: Line) => (isStrict ? !namesOf(line).some(isDue) : line.exact.length === 0);
  const odd = ownLines(cue.turn).find(isOdd);
  if (!odd && missing.length === 0) return undefined;

  const expected = expectedTexts(cue, missing, assignment);
  if (!odd) return `The program did not print ${quote(`${expected[0]}`)}.`;
  const came = odd.text.trim();
  const [nearest] = [...expected, ...assignment.texts("extra").filter(isLike(came))].sort(
    (a, b) => likeness(came, b) - likeness(came, a),
  );
  if (nearest !== undefined && (missing.length === 1 || likeness(came, nearest) >= RELATED)) {
    return difference(nearest, came);
  }
  return `The line ${quote(came)} is not ${odd.exact.length > 0 ? "due here" : "part of the game"}.`;
}

/** The missing messages as they should have been printed. Where none is known to be due, all. */
function expectedTexts(cue: Cue, missing: string[], assignment: Assignment): string[] {
  const messages = assignment.phrases.filter(isMessage);
  const due = messages.filter(({ name }) => cue.names.length === 0 || missing.includes(name));
  return due.map(({ text }) => filled(text.trim(), valuesIn(cue, assignment)));
}

function isLike(came: string): (text: string) => boolean {
  return (text) => likeness(came, text) >= RELATED;
}

function valuesIn({ turn: { answer, said }, due }: Cue, assignment: Assignment) {
  const counts = Object.entries(due?.counts ?? {});
  const values = new Map(counts.map(([name, count]) => [name, `${count}`]));
  if (answer.kind === "guess") values.set("secret", answer.text);
  if (answer.kind === "move") values.set("player", assignment.text(MOVE_NAMES[answer.move]));
  if (said.computer !== undefined)
    values.set("computer", assignment.text(MOVE_NAMES[said.computer]));
  return values;
}

function difference(expected: string, came: string): string {
  const column = [...`${came}\n`].findIndex((letter, i) => letter !== [...expected][i]);
  const caret = `${" ".repeat("Expected: ".length + column)}^`;
  return ["A line differs.", `Expected: ${expected}`, `Came:     ${came}`, caret].join("\n");
}

/** Our handouts also say where the cursor waits, and in what order the lines come. */
function layoutFault({ turn, names }: Cue): string | undefined {
  const prompt = turn.lines.at(-1)?.exact[0]?.text;
  if (turn.stop === "waiting" && prompt?.endsWith(" ") && !/\S $/.test(turn.screen)) {
    return `The prompt ${quote(prompt)} should end in one space, with the answer on the same line.`;
  }
  let reached = -1;
  for (const line of turn.lines) {
    const place = names.findIndex((name) => namesOf(line).includes(name));
    if (place >= 0 && place <= reached) return `The line ${quote(line.text)} is out of place.`;
    reached = Math.max(reached, place);
  }
  return undefined;
}
