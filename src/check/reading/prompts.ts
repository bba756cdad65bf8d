// Which question a waiting program has asked.

import { tidy } from "../../core/answers.ts";
import { offersIn } from "./english/keys.ts";
import { type Asked, askedIn, yesOrNo } from "./english/prompts.ts";
import type { Lexicon, Line } from "./lexicon.ts";

export interface Prompt extends Asked {
  /** The same each time that this question is asked. */
  id: string;
}

/** A menu may stand between a question and its answer. */
const LINES_READ = 12;

export class Prompts {
  private readonly known = new Map<string, Prompt>();
  /** Questions that were taken for a move's, until play showed otherwise. */
  private readonly corrected = new Map<string, Asked>();

  constructor(private readonly lexicon: Lexicon) {}

  /** `before` is the question that was last answered. */
  at(output: string, before: Prompt | undefined): Prompt {
    const lines = this.lexicon.linesOf(output).filter(({ text }) => /[\p{L}\d]/u.test(text));
    const prompt = this.known.get(output) ?? this.read(lines.slice(-LINES_READ));
    this.known.set(output, prompt);
    const isComplaint = lines.at(-1)?.clauses.some((clause) => clause.isComplaint);
    const isSilent = lines.length === 0 && before?.kind !== "aside";
    if (before && (isSilent || (isComplaint && !prompt.isClear))) return before;
    return { ...prompt, ...this.corrected.get(prompt.id) };
  }

  /** It is not for a move. After a round it is whether to play on, and before one, anything. */
  correct({ id }: Prompt, kind: "again" | "aside"): void {
    const asked = yesOrNo(offersIn(id), id);
    const go = kind === "aside" ? ["7", ...asked.go] : asked.go;
    this.corrected.set(id, { ...asked, kind, go, isClear: false });
  }

  private read(lines: Line[]): Prompt {
    const hasResult = ({ clauses }: Line) =>
      clauses.some(({ claim, clue }) => claim?.isSure || clue?.isSure);
    const since = lines.slice(lines.slice(0, -1).findLastIndex(hasResult) + 1);
    // "Computer: 0" is a score, and no line of a menu.
    const asking = since.filter(
      (line) => line === lines.at(-1) || !line.figures.some((f) => f.label),
    );
    const english = askedIn(asking.map(({ text }) => text.trim()));
    const asked = this.asAssigned(lines.at(-1), english);
    const id = `${asked.kind} ${lines.at(-1)?.shape ?? ""}`;
    return { ...asked, id, go: [...new Set(asked.go)], stop: [...new Set(asked.stop)] };
  }

  private asAssigned(last: Line | undefined, english: Asked): Asked {
    const { assignment } = this.lexicon;
    if (!assignment) return english;
    const phrase = last?.alike.find(({ name }) => /^(ask|retry|again|answer)$/.test(name));
    // A line that is only like a prompt of the assignment's may be another, such as one for a name.
    const isIt = phrase && (last?.exact.includes(phrase) || !english.isClear);
    if (isIt && phrase.name === "answer") {
      return { kind: "aside", go: [phrase.typed ?? ""], stop: [], isClear: true };
    }
    const kind = isIt ? (phrase.name === "again" ? "again" : "move") : english.kind;
    const isClear = Boolean(isIt) || english.isClear;
    if (kind !== "again") {
      const quits = kind === "move" && !assignment.has("again") ? assignment.texts("no-key") : [];
      return { ...english, kind, isClear, stop: [...english.stop, ...quits] };
    }
    const usual = english.kind === "again" ? english : yesOrNo([], "");
    const withAssigned = (keys: string[], name: string) => {
      const assigned = assignment.texts(name);
      const isLikely = isIt || keys.map(tidy).includes(tidy(`${assigned[0]}`));
      return isLikely ? [...assigned, ...keys] : [...keys, ...assigned];
    };
    const [go, stop] = [withAssigned(usual.go, "yes-key"), withAssigned(usual.stop, "no-key")];
    return { kind, isClear, go, stop };
  }
}
