// The settings of an assignment file: lines of "name = text", in sections that explain themselves.

import { parseWholeNumber, tidy } from "../../core/answers.ts";
import { Refusal } from "../../core/refusal.ts";

export const GAME_NAMES = { moves: "rock-paper-scissors", guess: "guess" } as const;
export type GameKind = keyof typeof GAME_NAMES;

export const KEY_NAMES = ["rock-key", "paper-key", "scissors-key"];

/** One line of the file. */
export interface Setting {
  name: string;
  text: string;
  /** What stands between the name and "=": the typed text of `answer`, or the meaning of `word`. */
  argument?: string | undefined;
  /** The file and line, for a message. */
  place?: string;
}

interface Section {
  game?: GameKind;
  /** Scenarios do its job, so a file that has them leaves it out. */
  isNamed?: true;
  /** Its lines are what a program prints. */
  isPrinted?: true;
  names: string;
  comment: string;
}

const HEADER = `# An assignment, for: rps check THIS-FILE PROGRAM
#
# Each setting is "name = text", and one with nothing after "=" is not asked for. Repeat a name to
# allow other texts.
`;

const SECTIONS: Section[] = [
  { names: "game", comment: "rock-paper-scissors or guess" },
  {
    names: "words keys",
    comment: `Each is "exact", or "free" to let students choose their own. With free words, only the
figures and verdicts that are printed must agree.`,
  },
  {
    isNamed: true,
    names: "layout",
    comment: `"exact" also asks for the messages in order, and the space that ends a prompt. A --wording
file that changes a message makes it "free", unless it says otherwise.`,
  },
  {
    game: "moves",
    isNamed: true,
    names: "rounds ties",
    comment: `A number, "first to 3", "best of 5", "until a win", "until the player wins" or "until quit".
Write "asked" for a number that the player gives. Ties are "counted" as rounds, or "replayed":
a "best of 3" with ties replayed is "first to 2".`,
  },
  { game: "guess", names: "min max", comment: "The ends of the range" },
  { game: "guess", isNamed: true, names: "guesses", comment: "Any limit on guesses" },
  { game: "moves", names: KEY_NAMES.join(" "), comment: "What is typed for each move" },
  {
    isNamed: true,
    names: "yes-key no-key",
    comment:
      'What is typed to play on, and to stop. With no "again", the no-key is typed for a move.',
  },
  { names: "case", comment: 'Keys must be taken in "either" case, or only "as written"' },
  {
    isNamed: true,
    names: "bad-key",
    comment: `What must be asked again, if anything. {empty} is an empty line, and {below} and {above}
are the numbers just outside the menu or the range.`,
  },
  {
    game: "moves",
    names: "rock paper scissors",
    comment: "How a move is printed, in place of {player} and {computer}",
  },
  {
    isNamed: true,
    isPrinted: true,
    names: "ask retry again",
    comment: `The last line of each prompt: for an answer, for one after bad input if that differs,
and to play again. In any message, {any} stands for any text.`,
  },
  {
    game: "moves",
    isNamed: true,
    isPrinted: true,
    names: "invalid moves win loss tie score totals won lost tied",
    comment: `After bad input; the moves of a round; its result for the player; the score after it and at
the end, with {round}, {wins}, {losses} and {ties}; and the verdict on the game`,
  },
  {
    game: "guess",
    isNamed: true,
    isPrinted: true,
    names: "invalid too-high too-low correct lost",
    comment: `After bad input, a guess, and the last guess that is allowed, with {secret} and {guesses}.
A blank such as {guess/guesses} suits the number before it.`,
  },
  {
    isNamed: true,
    isPrinted: true,
    names: "extra answer",
    comment: `Other lines that a program may print, such as a welcome. "extra = {any}" allows all.
For another question, write what to type after "answer": answer Sam = What is your name?`,
  },
  {
    names: "word",
    comment: "Words of a language that the marker lacks, as in: word win = wygrana",
  },
  {
    names: "function-lines must-use must-not-use",
    comment: `Rules for the code, which --code checks. The most lines in a function leaves out comments,
blank lines and lone braces. The other two are lists, with commas, of: heading (a comment), while,
do-while, while-true, break, boolean, constant, function, function NAME, call NAME, array,
collection, class. A rule may be for one language, as in "must-use = while, call nextInt in Java".`,
  },
  {
    names: "points",
    comment:
      'Each check is worth 1 point, unless you say otherwise, as in "points = results 3, code 2"',
  },
];

export const TAKES_ARGUMENT = ["answer", "word"];

const namesOf = (sections: Section[]) => sections.flatMap(({ names }) => names.split(" "));
const PRINTED = namesOf(SECTIONS.filter(({ isPrinted }) => isPrinted));

export function isMessage({ name }: Setting): boolean {
  return PRINTED.includes(name);
}

/** A file with scenarios has no named rules or messages, but may still allow `extra` lines. */
export function namesIn(game: GameKind, hasScenarios: boolean): string[] {
  return [...new Set([...namesOf(sectionsOf(game, hasScenarios)), "extra", "answer"])];
}

function sectionsOf(game: GameKind, hasScenarios: boolean): Section[] {
  const own = SECTIONS.filter((section) => (section.game ?? game) === game);
  return own.filter(({ isNamed }) => !(isNamed && hasScenarios));
}

export function parseSetting(line: string, place: string): Setting[] {
  const equals = line.indexOf("=");
  const [name, ...argument] = line.slice(0, Math.max(equals, 0)).trim().split(/\s+/);
  if (!name) refuse({ place }, "expected 'name = text'");
  const setting = {
    name: tidy(name),
    text: line.slice(equals + 1),
    argument: argument.join(" "),
    place,
  };
  // In a message, what looks like a comment may be meant, so both are allowed.
  const bare = setting.text.replace(/\s#\s.*/, "");
  const texts = isMessage(setting) && bare !== setting.text ? [bare, setting.text] : [bare];
  return texts.map((text) => ({ ...setting, text: text.trim().replace(/^["“](.*)["”]$/, "$1") }));
}

export function refuse({ place }: { place?: string }, mistake: string): never {
  throw new Refusal(`${place}: ${mistake}.`);
}

export class Settings {
  /** Those that have a text. */
  readonly all: Setting[];
  readonly game: GameKind;

  constructor(settings: Setting[]) {
    this.all = settings.filter(({ text }) => text !== "");
    this.game = this.choice("game", Object.values(GAME_NAMES)) === "guess" ? "guess" : "moves";
  }

  get keys(): string[] | undefined {
    return this.game === "moves" ? KEY_NAMES.map((name) => this.text(name)) : undefined;
  }

  get hasExactLayout(): boolean {
    return this.choice("layout", ["free", "exact"]) === "exact";
  }

  named(...names: string[]): Setting[] {
    return this.all.filter(({ name }) => names.includes(name));
  }

  has(name: string): boolean {
    return this.named(name).length > 0;
  }

  texts(name: string): string[] {
    return this.named(name).map(({ text }) => text);
  }

  text(name: string): string {
    return this.texts(name)[0] ?? "";
  }

  value(name: string): string {
    return tidy(this.text(name)).replace(/\s+/g, " ");
  }

  /** The first choice is the default. */
  choice(name: string, choices: string[]): string {
    const value = this.value(name) || `${choices[0]}`;
    return choices.includes(value) ? value : this.refuse(name, `'${choices.join("' or '")}'`);
  }

  number(name: string, min: number, max: number): number {
    const number = parseWholeNumber(this.text(name), min, max);
    return number ?? this.refuse(name, `a whole number from ${min} to ${max}`);
  }

  refuse(name: string, expected: string): never {
    return refuse(this.named(name)[0] ?? {}, `'${name}' must be ${expected}`);
  }

  format(hasScenarios: boolean): string {
    const linesFor = (name: string) =>
      (this.has(name) || TAKES_ARGUMENT.includes(name)
        ? this.named(name)
        : [{ name, text: "" }]
      ).map(formatSetting);
    const sections = sectionsOf(this.game, hasScenarios).map(({ names, comment }) => {
      const lines = [comment.replace(/^/gm, "# "), ...names.split(" ").flatMap(linesFor)];
      return `${lines.join("\n")}\n`;
    });
    return [HEADER, ...sections].join("\n");
  }
}

function formatSetting({ name, text, argument }: Setting): string {
  const needsQuotes = /^["“]|\s$/.test(text);
  return [name, argument, "=", needsQuotes ? `"${text}"` : text].filter(Boolean).join(" ");
}
