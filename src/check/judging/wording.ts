import { MOVE_NAMES } from "../../core/move.ts";
import type { Assignment } from "../assignment/assignment.ts";
import { isMessage } from "../assignment/format.ts";
import { isOpenEnded, type Rules } from "../assignment/rules.ts";
import { filled, likeness } from "../assignment/template.ts";
import { isClosingPause } from "../reading/english/prompts.ts";
import { HINT_NAMES, type Line, OUTCOME_NAMES } from "../reading/lexicon.ts";
import { isHeeded, isWhole, type ReadTurn } from "../reading/turn.ts";
import { type Evidence, fail, pass, quote, type Ruling, unknown, unreached } from "./evidence.ts";
import { type Followed, follow } from "./follow.ts";
import { VERDICT_NAMES } from "./score.ts";

/** A file cannot say when its other messages come, so those need only come at some time. */
const EVERY_TIME = /^(moves|win|loss|tie|score|too-high|too-low|correct)$/;
/** A line that is less like a message than this is not an attempt at it. */
const RELATED = 0.3;

/** One turn, and the messages that are due in it, in order. Off the rules' path, none is known. */
export interface Cue {
  turn: ReadTurn;
  due: Followed | undefined;
  names: string[];
}

export function wording(evidence: Evidence): Ruling {
  const assignment = evidence.assignment as Assignment;
  const cues = cuesIn(evidence).map((cue) => ({ ...cue, names: namesIn(assignment, cue.names) }));
  const garbled = cues.find(({ turn }) => turn.screen.includes("\uFFFD"));
  if (garbled)
    return unknown("Some letters could not be read. Save the program as UTF-8.", garbled.turn);
  const { hasOurWords } = assignment;
  const printed = new Set(cues.flatMap(({ turn }) => turn.lines.flatMap(namesOf)));
  for (const cue of cues) {
    const isMissing = (name: string) =>
      hasOurWords || EVERY_TIME.test(name)
        ? !isPrinted(name, cue, hasOurWords)
        : !printed.has(name);
    const difference =
      differenceIn(cue, cue.names.filter(isMissing), assignment) ??
      (hasOurWords ? layoutFault(cue) : undefined);
    if (difference) return fail(difference, cue.turn);
  }
  const hasEnded = cues.some(
    ({ due, turn }) => due?.verdict !== undefined || (turn.stop === "exited" && turn.previous),
  );
  return hasEnded ? pass("Every line was as in the assignment.") : unreached("The end of a game");
}

/** Every plain turn, and each refusal of bad input. */
export function cuesIn({ plain, probes, rules }: Evidence): Cue[] {
  const played = plain.flatMap((run) => {
    const followed = follow(run, rules);
    return run.filter(isWhole).map((turn, i): Cue => {
      const due = followed[i]?.instead ? undefined : followed[i];
      return { turn, due, names: due ? namesDue(due, rules) : [] };
    });
  });
  const isRefusal = (turn: ReadTurn) =>
    turn.answer.kind === "bad" &&
    turn.prompt?.kind === "move" &&
    !isHeeded(turn) &&
    turn.lines.length > 0;
  const refusals = probes.flat().filter(isRefusal);
  return [
    ...played,
    ...refusals.map((turn) => ({ turn, due: undefined, names: ["invalid", "retry"] })),
  ];
}

/** A result goes by what the program claimed, since a wrong one is a fault of another check. */
function namesDue({ turn, verdict, next }: Followed, rules: Rules): string[] {
  const { answer, said, stop } = turn;
  const nameOf = <Fact>(names: Record<string, Fact>, fact: Fact | undefined) =>
    Object.keys(names)
      .filter((name) => names[name] === fact)
      .slice(0, 1);
  const prompt = stop !== "waiting" || next === "end" ? [] : [next === "again" ? "again" : "ask"];
  if (answer.kind === "guess") {
    if (said.complains && !said.clue) return ["invalid", "retry"];
    const isLost = verdict !== undefined && said.clue?.hint !== "correct";
    return [...(isLost ? [] : nameOf(HINT_NAMES, said.clue?.hint)), ...prompt];
  }
  const isRound = answer.kind === "move";
  const round = isRound ? ["moves", ...nameOf(OUTCOME_NAMES, said.claims[0]?.outcome)] : [];
  if (verdict === undefined || rules.game === "numbers")
    return [...round, ...(isRound ? ["score"] : []), ...prompt];
  const claim = said.claims.slice(Number(isRound)).at(-1);
  const isScored = isRound && !isOpenEnded(rules);
  return [
    ...round,
    ...(isScored || !isRound ? ["totals"] : []),
    ...(claim ? [VERDICT_NAMES[claim.outcome]] : []),
    ...prompt,
  ];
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
function isPrinted(name: string, { turn, due }: Cue, hasOurWords: boolean): boolean {
  const outcome = OUTCOME_NAMES[name];
  const standIn =
    !hasOurWords && due?.verdict !== undefined && outcome !== undefined && VERDICT_NAMES[outcome];
  return turn.lines.flatMap(namesOf).some((printed) => printed === name || printed === standIn);
}

function differenceIn(cue: Cue, missing: string[], assignment: Assignment): string | undefined {
  const { turn, names } = cue;
  const lines = turn.lines.filter((line) => !(turn.stop === "exited" && isClosingPause(line.text)));
  const isUndue = (line: Line) =>
    names.length > 0 &&
    namesOf(line).every((name) => !names.includes(name) && !/extra|answer/.test(name));
  const odd = lines.find(
    (line) =>
      line.exact.length === 0 || ((missing.length > 0 || assignment.hasOurWords) && isUndue(line)),
  );
  const candidates = assignment.phrases.filter(
    (phrase) =>
      isMessage(phrase) &&
      (missing.length > 0 ? missing : names.length > 0 ? [] : [phrase.name]).includes(phrase.name),
  );
  const expected = candidates.map(({ text }) => filled(text.trim(), valuesIn(cue, assignment)));
  if (!odd)
    return missing.length > 0 ? `The program did not print ${quote(`${expected[0]}`)}.` : undefined;
  const came = odd.text.trim();
  const [nearest] = expected.toSorted((a, b) => likeness(came, b) - likeness(came, a));
  if (nearest === undefined || (likeness(came, nearest) < RELATED && missing.length !== 1)) {
    return `The line ${quote(came)} is not ${odd.exact.length > 0 ? "due here" : "part of the game"}.`;
  }
  const column = [...`${came} `].findIndex((letter, i) => letter !== [...nearest][i]);
  return `A line differs.\nExpected: ${nearest}\nCame:     ${came}\n          ${" ".repeat(Math.max(column, 0))}^`;
}

function valuesIn(
  { turn: { answer, said }, due }: Cue,
  assignment: Assignment,
): Map<string, string> {
  const values = new Map(
    Object.entries(due?.counts ?? {}).map(([name, count]) => [name, `${count}`]),
  );
  if (answer.kind === "guess") values.set("secret", answer.text);
  if (answer.kind === "move") values.set("player", assignment.text(MOVE_NAMES[answer.move]));
  if (said.computer !== undefined)
    values.set("computer", assignment.text(MOVE_NAMES[said.computer]));
  return values;
}

function layoutFault({ turn, names }: Cue): string | undefined {
  const prompt = turn.lines.at(-1)?.exact[0]?.text;
  if (turn.stop === "waiting" && prompt?.endsWith(" ") && !/\S $/.test(turn.screen)) {
    return `The prompt ${quote(prompt)} should end in one space, with the answer typed on the same line.`;
  }
  const places = turn.lines.map((line) => names.findIndex((name) => namesOf(line).includes(name)));
  const misplaced = turn.lines.find(
    (_, i) =>
      (places[i] ?? -1) >= 0 && places.slice(0, i).some((place) => place >= (places[i] ?? 0)),
  );
  return misplaced && `The line ${quote(misplaced.text)} is out of place.`;
}
