// An answer's own lines as an assignment's messages: each gets its blanks, and then its name.

import { groupBy } from "../../core/groups.ts";
import { LOSS, MOVE_NAMES } from "../../core/move.ts";
import { HINT_NAMES, OUTCOME_NAMES, VERDICT_NAMES } from "../assignment/assignment.ts";
import type { Phrase } from "../assignment/format.ts";
import { type Cue, cuesIn } from "../judging/cues.ts";
import type { Evidence } from "../judging/evidence.ts";
import { ownLines } from "../judging/wording.ts";
import { moveSpelt } from "../reading/english/words.ts";
import { truthOf } from "../reading/turn.ts";
import { type Printed, partsOf, withBlanks } from "./blanks.ts";

type Named = Printed & Phrase;

/** A file with more lines than this for one name would not be short. */
const MOST_EXTRAS = 40;
const QUESTIONS = ["ask", "again", "answer"];
const SHOWS_MOVE = /\{(player|computer)\}/;
const SHOWS_SCORE = /\{(wins|losses|ties)\}/;

export function messagesOf(evidence: Evidence): Phrase[] {
  const cues = cuesIn(evidence);
  const printed = cues.flatMap((cue) => ownLines(cue.turn).map((line) => ({ line, cue })));
  const named = [...groupBy(printed, kindOf).values()].flatMap(nameAll);
  const byName = [...groupBy(named, ({ name }) => name)];
  const steady = byName.flatMap(([name, lines]) => (isSteady(name, lines, cues) ? lines : []));
  const messages = distinct(steady);
  const isMessage = ({ text }: Phrase) => messages.some((message) => message.text === text);
  const extras = distinct(named.map(({ text }) => ({ name: "extra", text })));
  const others = extras.filter((extra) => !isMessage(extra));
  return [
    ...(evidence.rules.game === "moves" ? spellingsIn(named) : []),
    ...messages,
    ...(others.length > MOST_EXTRAS ? [{ name: "extra", text: "{any}" }] : others),
  ];
}

/** "Paper beats rock" begins with the player's move after a win, and the computer's after a loss. */
function kindOf({ line, cue }: Printed): string {
  const namesVictor = line.clauses.some(({ victor }) => victor !== undefined);
  return namesVictor ? `${line.shape} ${truthOf(cue.turn)}` : line.shape;
}

/** A message that the answer itself leaves out at times cannot be asked of a student. */
function isSteady(name: string, lines: Printed[], cues: Cue[]): boolean {
  if (name === "extra" || QUESTIONS.includes(name)) return name !== "extra";
  const seen = new Set(lines.map(({ cue }) => cue));
  return cues.every((cue) => seen.has(cue) || !cue.names.includes(name));
}

function distinct(phrases: Phrase[]): Phrase[] {
  const bare = phrases.map(({ name, text, typed }) => ({ name, text, typed }));
  return [...new Map(bare.map((phrase) => [`${phrase.name} ${phrase.text}`, phrase])).values()];
}

function spellingsIn(named: Named[]): Phrase[] {
  const lines = new Set(named.filter(({ text }) => SHOWS_MOVE.test(text)).map(({ line }) => line));
  const words = [...new Set([...lines].flatMap(partsOf))];
  return MOVE_NAMES.flatMap((name, move) => {
    const spellings = words.filter((word) => moveSpelt(word) === move);
    return (spellings.length > 0 ? spellings : [name]).map((text) => ({ name, text }));
  });
}

/** `alike` differ only in their moves and numbers. */
function nameAll(alike: Printed[]): Named[] {
  const textOf = withBlanks(alike);
  const isAfterBad = alike.every(({ cue }) => cue.turn.answer.kind === "bad");
  const isOutOfGuesses = alike.every(
    ({ cue }) => cue.due?.counts.guesses && cue.due.verdict === LOSS,
  );
  const isAtEnd = alike.every(({ cue }) => cue.due?.verdict !== undefined);
  function nameOf(printed: Printed, text: string): string {
    const { prompt, lines } = printed.cue.turn;
    if (prompt && printed.line === lines.at(-1)) {
      if (prompt.kind === "again") return "again";
      return isAfterBad ? "retry" : "ask";
    }
    if (isAfterBad) return "invalid";
    if (isOutOfGuesses) return "lost";
    if (SHOWS_SCORE.test(text)) return isAtEnd ? "totals" : "score";
    return SHOWS_MOVE.test(text) ? "moves" : "extra";
  }
  return alike.map((printed) => {
    const text = textOf(printed.line);
    const aside = printed.cue.turn.asides.find(({ line }) => line === printed.line.text);
    if (aside) return { ...printed, name: "answer", text, typed: aside.typed };
    const name = hintName(printed) ?? resultName(printed) ?? nameOf(printed, text);
    return { ...printed, name, text };
  });
}

function hintName({ line, cue }: Printed): string | undefined {
  const hint = cue.turn.said.clue?.hint;
  if (cue.turn.answer.kind !== "guess" || !hint || hint === "wrong") return undefined;
  return line.clauses.some(({ clue }) => clue?.hint === hint) ? HINT_NAMES[hint] : undefined;
}

function resultName({ line, cue: { turn, due } }: Printed): string | undefined {
  const shapes = [line, ...line.clauses].map(({ shape }) => shape);
  const claim = turn.said.claims.find(({ shape }) => shapes.includes(shape));
  if (!claim || !due || turn.answer.kind === "guess") return undefined;
  const isResult = turn.answer.kind === "move" && claim === turn.said.claims[0];
  if (isResult) return OUTCOME_NAMES[claim.outcome];
  return due.verdict === claim.outcome ? VERDICT_NAMES[claim.outcome] : undefined;
}
