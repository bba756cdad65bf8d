// The record format: JSON Lines, one line for each round. See docs/records.md.

import * as v from "valibot";
import { LOSS, MOVE_NAMES, type Move, type Outcome, type Round, TIE, WIN } from "../core/move.ts";

export const VERSION = 1;
const OPENING = '{"format":"rps",';

export const OUTCOME_NAMES = { "-1": "loss", 0: "tie", 1: "win" } as const;
const OUTCOMES = { loss: LOSS, tie: TIE, win: WIN } as const;

const Common = {
  id: v.string(),
  game: v.string(),
  round: v.pipe(v.number(), v.integer(), v.minValue(0)),
  sealed: v.optional(v.string()),
  opened: v.optional(v.string()),
  visit: v.optional(v.string()),
};

const MoveLine = v.object({
  ...Common,
  opponent: v.string(),
  player: v.picklist(MOVE_NAMES),
  computer: v.picklist(MOVE_NAMES),
  outcome: v.picklist(Object.values(OUTCOME_NAMES)),
});

const GuessLine = v.object({
  ...Common,
  guess: v.pipe(v.number(), v.integer()),
  hint: v.picklist(["higher", "lower", "correct"]),
});

const OpenedNumberLine = v.object({ ...Common, sealed: v.string(), opened: v.string() });

export type MoveEntry = v.InferOutput<typeof MoveLine>;
export type GuessEntry = v.InferOutput<typeof GuessLine>;
/** A round or a guess, as against the opening of a number. */
export type PlayEntry = MoveEntry | GuessEntry;
export type Entry = PlayEntry | v.InferOutput<typeof OpenedNumberLine>;

export function isPlay(entry: Entry): entry is PlayEntry {
  return "player" in entry || "guess" in entry;
}

/** A guess that is right counts as a win, and any other as nothing. */
export function outcomeOf(entry: PlayEntry): Outcome | undefined {
  if ("hint" in entry) return entry.hint === "correct" ? WIN : undefined;
  return OUTCOMES[entry.outcome];
}

export function movesOf(entry: MoveEntry): Round {
  return {
    player: MOVE_NAMES.indexOf(entry.player) as Move,
    computer: MOVE_NAMES.indexOf(entry.computer) as Move,
  };
}

export function formatEntry(entry: Entry): string {
  return JSON.stringify({ format: "rps", version: VERSION, ...entry });
}

export type Reading =
  | { kind: "entry"; entry: Entry }
  | { kind: "invalid"; field: string }
  | { kind: "newer"; version: number }
  | { kind: "blank" | "torn" | "foreign" };

export function parseLine(line: string): Reading {
  const text = line.trim();
  if (text === "") return { kind: "blank" };
  try {
    return parseFields(JSON.parse(text));
  } catch {
    const beginsAsOurs = OPENING.startsWith(text.slice(0, OPENING.length));
    return { kind: beginsAsOurs ? "torn" : "foreign" };
  }
}

function parseFields(fields: Record<string, unknown> | null): Reading {
  if (fields?.format !== "rps") return { kind: "foreign" };
  const { version } = fields;
  if (typeof version === "number" && version > VERSION) return { kind: "newer", version };
  if (version !== VERSION) return { kind: "invalid", field: "version" };
  const parsed = v.safeParse(schemaFor(fields), fields);
  if (parsed.success) return { kind: "entry", entry: parsed.output };
  return { kind: "invalid", field: `${v.getDotPath(parsed.issues[0])}` };
}

function schemaFor(fields: object) {
  if ("player" in fields || "computer" in fields) return MoveLine;
  if ("guess" in fields || "hint" in fields) return GuessLine;
  return OpenedNumberLine;
}
