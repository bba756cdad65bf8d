// What one line says: by the assignment's words where it is one of them, and else as English.

import { MOVE_NAMES, MOVES, type Move } from "../../core/move.ts";
import { type Assignment, hintNamed, outcomeNamed } from "../assignment/assignment.ts";
import { isMessage, type Phrase } from "../assignment/format.ts";
import { COUNT_NAMES, type CountName } from "../assignment/rules.ts";
import { type Filling, likeness, simplify, Template } from "../assignment/template.ts";
import { labelOf } from "./english/figures.ts";
import { type Clue, clueIn, secretIn } from "./english/guesses.ts";
import { type Claim, claimIn, moveShownIn, OTHER_ROUNDS, victorIn } from "./english/rounds.ts";
import { COMPLAINT, moveSpelt } from "./english/words.ts";
import { onlyOne } from "./said.ts";

/** The smallest part of a line that can say something. */
export interface Clause {
  /** Its words, with "#" for each number. */
  shape: string;
  claim?: Claim | undefined;
  clue?: Clue | undefined;
  secret?: number | undefined;
  /** Every move that it names, and those that it gives a part. */
  moves: Move[];
  player?: Move | undefined;
  computer?: Move | undefined;
  victor?: Move | undefined;
  isComplaint?: boolean;
}

/** A number in a line. */
export interface Figure {
  /** The same wherever that line has a number at that place. */
  slot: string;
  value: number;
  label: CountName | undefined;
  /** The assignment gives the label, and not our English. */
  isSure: boolean;
}

export interface Line {
  text: string;
  /** Its text, with "#" for each number and "@" for each move. */
  shape: string;
  /** The assignment's messages that it is, to the letter, and those that it is or is like. */
  exact: Phrase[];
  alike: Phrase[];
  clauses: Clause[];
  figures: Figure[];
}

/** How like a message a line must be, to be taken for a misspelling of it. */
const ALIKE = 0.7;
/** No message is longer, and patterns take their time over a long line. */
const MAX_LINE = 500;

/** A message of the assignment's that a line fits. */
interface Fit {
  phrase: Phrase;
  filling: Filling;
}

export class Lexicon {
  private readonly moveNames: string[][];
  private readonly templates;
  private readonly known = new Map<string, Line>();

  constructor(readonly assignment?: Assignment) {
    const names = MOVE_NAMES.map((name) => assignment?.texts(name) ?? []);
    this.moveNames = names.map((texts) => texts.map(simplify));
    this.templates = (assignment?.phrases.filter(isMessage) ?? []).map((phrase) => ({
      phrase,
      exact: Template.exact(phrase.text, names.flat()),
      loose: Template.loose(phrase.text, names.flat()),
    }));
  }

  /** `typed` tells "{player} beats {computer}" from "{computer} beats {player}". */
  linesOf(output: string, typed?: Move): Line[] {
    const texts = output.split("\n").filter((text) => text.trim() !== "");
    return texts.map((text) => {
      const key = `${typed} ${text}`;
      const line = this.known.get(key) ?? this.read(text.slice(0, MAX_LINE), typed);
      this.known.set(key, line);
      return line;
    });
  }

  moveNamed(word = ""): Move | undefined {
    const name = simplify(word);
    return MOVES.find((move) => this.moveNames[move]?.includes(name)) ?? moveSpelt(name);
  }

  private read(text: string, typed: Move | undefined): Line {
    const exact = this.matches(text, "exact");
    const matches = [...exact, ...this.matches(text, "loose")].filter(hasWords);
    const isAssigned = matches.length > 0;
    const english = clausesOf(text).map((clause) => this.inEnglish(clause));
    const isMove = this.moveNamed(text) !== undefined;
    const isRead = isAssigned || isMove || english.some(({ claim, clue }) => claim ?? clue);
    const alike = isRead ? matches : this.nearest(text);
    const told = this.asTold(text, alike, typed, isAssigned);
    // The assignment's word comes first. "You won 3" in its score is no result.
    const hasClaim = told.claim !== undefined || matches.some(isScore);
    const rest = english.map((clause) => ({
      ...clause,
      claim: hasClaim ? undefined : clause.claim,
      clue: told.clue ? undefined : clause.clue,
    }));
    return {
      text,
      shape: this.shapeOf(text),
      exact: exact.map(({ phrase }) => phrase),
      alike: alike.map(({ phrase }) => phrase),
      clauses: [told, ...rest],
      figures: [...matches.slice(0, 1).flatMap(figuresTold), ...this.figuresIn(text, isAssigned)],
    };
  }

  private shapeOf(text: string): string {
    const mask = (word: string) => (this.moveNamed(word) === undefined ? word : "@");
    const numberless = text.trim().replace(/\d+/g, "#");
    return numberless.replace(/\p{L}+/gu, mask);
  }

  private matches(text: string, kind: "exact" | "loose"): Fit[] {
    return this.templates.flatMap(({ phrase, [kind]: template }) => {
      const filling = template.match(text);
      return filling ? { phrase, filling } : [];
    });
  }

  private nearest(text: string): Fit[] {
    const scored = this.templates.map(({ phrase }) => ({
      phrase,
      score: likeness(text, phrase.text),
    }));
    const [best] = scored.sort((a, b) => b.score - a.score);
    return best && best.score >= ALIKE ? [{ phrase: best.phrase, filling: [] }] : [];
  }

  /** What the assignment says that the line means. Where its messages disagree, it says nothing. */
  private asTold(text: string, all: Fit[], typed: Move | undefined, isSure: boolean): Clause {
    const shown = ({ filling }: Fit, side: string) => this.moveNamed(new Map(filling).get(side));
    const agreeing = all.filter((match) => (shown(match, "player") ?? typed) === typed);
    const matches = agreeing.length > 0 ? agreeing : all;
    const told = <Fact>(fact: (match: Fit) => Fact | undefined) =>
      onlyOne(matches.flatMap((match) => fact(match) ?? []));
    const outcome = told(({ phrase }) => outcomeNamed(phrase.name));
    const hint = told(({ phrase }) => hintNamed(phrase.name));
    const secret = told(({ filling }) => new Map(filling).get("secret"));
    return {
      shape: simplify(text).replace(/\d+/g, "#"),
      claim: outcome === undefined ? undefined : { outcome, isSure },
      clue: hint && { hint, isSure },
      secret: secret === undefined ? undefined : Number(secret),
      moves: [],
      player: told((match) => shown(match, "player")),
      computer: told((match) => shown(match, "computer")),
      isComplaint: matches.some(({ phrase }) => phrase.name === "invalid"),
    };
  }

  private inEnglish(text: string): Clause {
    const clause = simplify(text);
    const ofThisRound = OTHER_ROUNDS.test(clause) ? "" : clause;
    const moves = ofThisRound.split(" ").flatMap((word) => this.moveNamed(word) ?? []);
    const shape = clause.replace(/\d+/g, "#");
    // A question claims nothing, and a clause with all three moves is a menu.
    if (text.includes("?") || new Set(moves).size === 3) return { shape, moves: [] };
    return {
      shape,
      claim: claimIn(clause),
      clue: clueIn(clause),
      secret: secretIn(clause),
      moves,
      player: moveShownIn(ofThisRound, "player"),
      computer: moveShownIn(ofThisRound, "computer"),
      victor: victorIn(clause),
      isComplaint: COMPLAINT.test(clause),
    };
  }

  private figuresIn(text: string, isAssigned: boolean): Figure[] {
    const line = simplify(text).split(" ");
    const isNumber = (word: string) => /^\d{1,10}$/.test(word);
    const masked = line.map((word) =>
      isNumber(word) || this.moveNamed(word) !== undefined ? "#" : word,
    );
    return line.flatMap((word, place) => {
      if (!isNumber(word)) return [];
      const label = isAssigned ? undefined : labelOf(line, place);
      return { slot: `${masked.join(" ")} ${place}`, value: Number(word), label, isSure: false };
    });
  }
}

function hasWords({ phrase }: Fit): boolean {
  return phrase.text.replaceAll("{any}", "").trim() !== "";
}

function isScore({ phrase: { name, text } }: Fit): boolean {
  return (name === "score" || name === "totals") && !text.includes("{any}");
}

function clausesOf(text: string): string[] {
  return text
    .split(/(?<=[!?;,]|[^.]\.)(?![!?.])|\s[-|]+\s/)
    .filter((clause) => simplify(clause) !== "");
}

function figuresTold({ phrase, filling }: Fit): Figure[] {
  return filling.flatMap(([blank, value]) => {
    const label = COUNT_NAMES.find((name) => name === blank);
    const slot = `${phrase.text} ${blank}`;
    return label ? { slot, value: Number(value), label, isSure: true } : [];
  });
}
