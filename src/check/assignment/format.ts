// The text of an assignment file: lines of "name = text", in sections that explain themselves.

import { tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Rules } from "./rules.ts";

/** One line of the file. */
export interface Phrase {
  name: string;
  text: string;
  /** What to type, where the name is `answer`. */
  typed?: string | undefined;
  /** The file and line, for a message. */
  place?: string;
}

interface Section {
  game?: Rules["game"];
  /** Its lines are rules and keys, and not what a program prints. */
  isSetting?: true;
  names: string;
  comment: string;
}

const HEADER = `# An assignment, for: rps check THIS-FILE PROGRAM
#
# Each line is "name = text". A name with nothing after "=" is something that your version does not
# have. Repeat a name to allow other texts, or for a message of several lines.
`;

const SECTIONS: Section[] = [
  { isSetting: true, names: "game", comment: "rock-paper-scissors or guess" },
  {
    isSetting: true,
    names: "words",
    comment:
      '"exact", or "free" to let students choose their own, which leaves out the check wording',
  },
  {
    game: "moves",
    isSetting: true,
    names: "rounds ties",
    comment: `A number, "first to 3", "best of 5", "until a win", "until the player wins" or "until quit".
Write "asked" for a number that the player gives. Ties are "counted" as rounds, or "replayed":
a "best of 3" with ties replayed is "first to 2".`,
  },
  {
    game: "numbers",
    isSetting: true,
    names: "min max guesses",
    comment: 'The ends of the range, each a number or "asked", and any limit on guesses',
  },
  {
    game: "moves",
    isSetting: true,
    names: "rock-key paper-key scissors-key",
    comment: "What is typed for each move",
  },
  {
    isSetting: true,
    names: "yes-key no-key case",
    comment: `What is typed to play on, and to stop. With no "again", the no-key is typed for a move.
The case in which keys must be taken is "either" or "as written".`,
  },
  {
    isSetting: true,
    names: "bad-key",
    comment: `What must be asked again, if anything. {empty} is an empty line, and {below} and {above}
are the numbers just outside the menu or the range.`,
  },
  {
    game: "moves",
    isSetting: true,
    names: "rock paper scissors",
    comment: "How a move is printed, in place of {player} and {computer}",
  },
  {
    names: "ask retry again",
    comment: `The last line of each prompt: for an answer, for one after bad input if that differs,
and to play again. In any message, {any} stands for any text.`,
  },
  {
    game: "moves",
    names: "invalid moves win loss tie",
    comment: "After bad input; the moves of a round; and its result for the player",
  },
  {
    game: "moves",
    names: "score totals",
    comment:
      "The score after each round, and at the end, with {round}, {wins}, {losses} and {ties}",
  },
  { game: "moves", names: "won lost tied", comment: "The game is won, lost or tied by the player" },
  {
    game: "numbers",
    names: "invalid too-high too-low correct lost",
    comment: `After bad input, a guess, and the last guess that is allowed, with {secret} and {guesses}.
A blank such as {guess/guesses} suits the number before it.`,
  },
  {
    names: "extra answer",
    comment: `Other lines that a program may print, such as a welcome. "extra = {any}" allows all.
For another question, write what to type after "answer": answer Sam = What is your name?`,
  },
  {
    isSetting: true,
    names: "function-lines must-use must-not-use",
    comment: `Rules for the code, which --code checks. The most lines in a function leaves out comments,
blank lines and lone braces. The other two are lists, with commas, of: heading (a comment), while,
do-while, while-true, break, boolean, constant, function, function NAME, call NAME, array,
collection, class. A rule may be for one language, as in "must-use = while, call nextInt in Java".`,
  },
  {
    isSetting: true,
    names: "points",
    comment:
      'Each check is worth 1 point, unless you say otherwise, as in "points = results 3, code 2"',
  },
];

function sectionsOf(game: Rules["game"]): Section[] {
  return SECTIONS.filter((section) => (section.game ?? game) === game);
}

export function namesIn(game: Rules["game"]): string[] {
  return sectionsOf(game).flatMap(({ names }) => names.split(" "));
}

const SETTINGS = SECTIONS.flatMap(({ isSetting, names }) => (isSetting ? names.split(" ") : []));

export function isMessage({ name }: Phrase): boolean {
  return !SETTINGS.includes(name);
}

export function parsePhrases(file: string, source: string): Phrase[] {
  return source.split(/\r\n?|\n/).flatMap((line, i) => {
    const place = `${file}:${i + 1}`;
    if (/^\s*(#|$)/.test(line)) return [];
    if (/[\0\uFFFD]/.test(line))
      refuse({ place }, "this is not UTF-8 text. Save the file as UTF-8");
    const equals = line.indexOf("=");
    const [name, ...typed] = line.slice(0, Math.max(equals, 0)).trim().split(/\s+/);
    if (!name) refuse({ place }, "expected 'name = text'");
    const phrase = {
      name: tidy(name),
      text: line.slice(equals + 1),
      typed: typed.join(" "),
      place,
    };
    // In a message, what looks like a comment may be meant, so both are allowed.
    const bare = phrase.text.replace(/\s#\s.*/, "");
    const texts = isMessage(phrase) && bare !== phrase.text ? [bare, phrase.text] : [bare];
    return texts.map((text) => ({ ...phrase, text: text.trim().replace(/^["“](.*)["”]$/, "$1") }));
  });
}

export function formatPhrases(game: Rules["game"], phrases: Phrase[]): string {
  const linesFor = (name: string) => {
    const named = phrases.filter((phrase) => phrase.name === name);
    return (named.length > 0 || name === "answer" ? named : [{ name, text: "" }]).map(formatPhrase);
  };
  const sections = sectionsOf(game).map(({ names, comment }) => {
    const lines = [comment.replace(/^/gm, "# "), ...names.split(" ").flatMap(linesFor)];
    return `${lines.join("\n")}\n`;
  });
  return [HEADER, ...sections].join("\n");
}

function formatPhrase({ name, text, typed }: Phrase): string {
  const needsQuotes = /^["“]|\s$/.test(text);
  return [name, typed, "=", needsQuotes ? `"${text}"` : text].filter(Boolean).join(" ");
}

export function refuse({ place }: { place?: string }, mistake: string): never {
  throw new Refusal(`${place}: ${mistake}.`);
}
