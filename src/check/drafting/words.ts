// An answer's own lines as an assignment's messages: each gets its blanks, and then its name.

import { MOVE_NAMES } from "../../core/move.ts";
import type { Phrase } from "../assignment/format.ts";
import { COUNT_NAMES } from "../assignment/rules.ts";
import type { Evidence } from "../judging/evidence.ts";
import { tracks, VERDICT_NAMES } from "../judging/score.ts";
import { type Cue, cuesIn } from "../judging/wording.ts";
import { isClosingPause } from "../reading/english/prompts.ts";
import { moveSpelt } from "../reading/english/words.ts";
import { HINT_NAMES, type Line, OUTCOME_NAMES } from "../reading/lexicon.ts";
import { groupBy } from "../reading/turn.ts";

interface Printed {
  line: Line;
  cue: Cue;
}

/** A file with more lines than this for one name would not be short. */
const MOST_EXTRAS = 40;

export function wordsOf(evidence: Evidence): Phrase[] {
  const cues = cuesIn(evidence);
  const printed = cues.flatMap((cue) => cue.turn.lines.map((line) => ({ line, cue })));
  const kept = printed.filter(
    ({ line, cue }) => !(cue.turn.stop === "exited" && isClosingPause(line.text)),
  );
  const named = [...groupBy(kept, ({ line }) => line.shape).values()].flatMap((alike) => {
    const textOf = withBlanks(alike);
    return alike.map((each) => ({ ...each, ...phraseFor(each, textOf(each.line), alike) }));
  });
  // A message that the answer itself leaves out at times cannot be asked of a student.
  const isSteady = ([name, lines]: [string, Printed[]]) => {
    const seen = new Set(lines.map(({ cue }) => cue));
    return (
      /^(ask|again|answer)$/.test(name) ||
      cues.every((cue) => !cue.names.includes(name) || seen.has(cue))
    );
  };
  const steady = new Map([...groupBy(named, ({ name }) => name)].filter(isSteady));
  const phrases = distinct(
    named.map(({ name, text, typed }) => ({
      name: steady.has(name) ? name : "extra",
      text,
      typed,
    })),
  );
  const messages = phrases.filter(({ name }) => name !== "extra");
  const extras = phrases.filter(
    ({ name, text }) => name === "extra" && !messages.some((each) => each.text === text),
  );
  const spellings = evidence.rules.game === "moves" ? spellingsIn(named) : [];
  return [
    ...spellings,
    ...messages,
    ...(extras.length > MOST_EXTRAS ? [{ name: "extra", text: "{any}" }] : extras),
  ];
}

function distinct(phrases: Phrase[]): Phrase[] {
  return [...groupBy(phrases, ({ name, text }) => `${name} ${text}`).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

function partsOf({ text }: Line): string[] {
  return text.trim().split(/(\d+|\p{L}+)/u);
}

function spellingsIn(named: (Printed & Phrase)[]): Phrase[] {
  const words = named
    .filter(({ text }) => /\{(player|computer)\}/.test(text))
    .flatMap(({ line }) => partsOf(line));
  return MOVE_NAMES.flatMap((name, move) => {
    const spellings = [...new Set(words)].filter((word) => moveSpelt(word.toLowerCase()) === move);
    return (spellings.length > 0 ? spellings : [name]).map((text) => ({ name, text }));
  });
}

/** `alike` differ only in their moves and numbers. Returns how to write one of them. */
function withBlanks(alike: Printed[]): (line: Line) => string {
  const parts = alike.map(({ line }) => partsOf(line));
  const blanks: (string | undefined)[] = [];
  for (const place of parts[0]?.keys() ?? []) {
    const values = parts.map((each) => `${each[place]}`);
    blanks.push(new Set(values).size > 1 ? blankFor(alike, values, blanks) : undefined);
  }
  return (line) => {
    const text = partsOf(line)
      .map((part, place) => (blanks[place] ? `\0${blanks[place]}\0` : part))
      .join("");
    // The answer's own braces must not be taken for blanks.
    return text.replace(/\{[^{}\0]*\}/g, "{any}").replace(/\0(\w+)\0/g, "{$1}");
  };
}

function blankFor(
  alike: Printed[],
  values: string[],
  taken: (string | undefined)[],
): string | undefined {
  const holds = (test: (cue: Cue, value: string) => boolean) =>
    alike.every(({ cue }, i) => test(cue, `${values[i]}`));
  if (!/^\d/.test(`${values[0]}`)) {
    const move = (value: string) => moveSpelt(value.toLowerCase());
    const isPlayer = holds(
      ({ turn: { answer } }, value) => answer.kind === "move" && answer.move === move(value),
    );
    const isComputer = holds(({ turn }, value) => turn.said.computer === move(value));
    if (isPlayer && !(isComputer && taken.includes("player"))) return "player";
    return isComputer ? "computer" : undefined;
  }
  const slot = alike.flatMap(({ cue: { due } }, i) =>
    due
      ? { due, figure: { slot: "", value: Number(values[i]), label: undefined, isSure: false } }
      : [],
  );
  const count = COUNT_NAMES.find((name) => tracks(slot, name));
  const isSecret = holds(
    ({ turn: { answer, said } }, value) =>
      answer.kind === "guess" &&
      (said.secret ?? (said.clue?.hint === "correct" && answer.guess)) === Number(value),
  );
  return count ?? (isSecret ? "secret" : new Set(values).size > 3 ? "any" : undefined);
}

function phraseFor({ line, cue }: Printed, text: string, alike: Printed[]): Phrase {
  const { turn } = cue;
  const aside = turn.asides.find((each) => each.line === line.text);
  if (aside) return { name: "answer", text, typed: aside.typed };
  const isLast = turn.stop === "waiting" && line === turn.lines.at(-1);
  const isAfterBad = alike.every((each) => each.cue.turn.answer.kind === "bad");
  const message = resultName(line, cue);
  if (message) return { name: message, text };
  if (isLast)
    return { name: turn.prompt?.kind === "again" ? "again" : isAfterBad ? "retry" : "ask", text };
  if (isAfterBad) return { name: "invalid", text };
  const isAtEnd = alike.every((each) => each.cue.due?.verdict !== undefined);
  if (/\{(wins|losses|ties)\}/.test(text)) return { name: isAtEnd ? "totals" : "score", text };
  return { name: /\{(player|computer)\}/.test(text) ? "moves" : "extra", text };
}

function resultName(line: Line, { turn: { answer, said }, due, names }: Cue): string | undefined {
  if (answer.kind === "guess") {
    const isHint = line.clauses.some(({ clue }) => clue && clue.hint === said.clue?.hint);
    return isHint ? names.find((name) => name in HINT_NAMES) : undefined;
  }
  const place = said.claims.findIndex(
    (claim) =>
      claim.shape === line.shape || line.clauses.some(({ shape }) => shape === claim.shape),
  );
  const claim = said.claims[place];
  if (!claim) return undefined;
  if (place === 0 && answer.kind === "move") return names.find((name) => name in OUTCOME_NAMES);
  return due?.verdict === claim.outcome ? VERDICT_NAMES[claim.outcome] : undefined;
}
