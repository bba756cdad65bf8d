// What a game needs to be shown again, and its record lines cannot hold.

import * as v from "valibot";

const Forecast = v.tuple([v.number(), v.number(), v.number()]);

const Note = v.object({
  /** Of the game. */
  id: v.string(),
  /** Play again dismisses a finished game. */
  stage: v.picklist(["playing", "finished", "dismissed"]),
  /** How many rounds had been played. A move's seal and the forecasts hold for no other. */
  rounds: v.optional(v.number()),
  /** Of the computer's latest move, or its number. */
  seal: v.optional(v.object({ sealed: v.string(), opened: v.string() })),
  /** What the coach had expected of the last round. */
  forecast: v.optional(Forecast),
  /** What the opponent expected of the next round, when it sealed its move. */
  expected: v.optional(Forecast),
});

export type Note = v.InferOutput<typeof Note>;

const NoteText = v.pipe(v.string(), v.parseJson(), Note);

export function formatNote(note: Note): string {
  return JSON.stringify(note);
}

export function parseNote(text: string): Note | undefined {
  const parsed = v.safeParse(NoteText, text);
  return parsed.success ? parsed.output : parseOldNote(text);
}

/** Release 6bd4fd7 wrote a finished game's id, or a guessing game's id and its seal's two halves. */
function parseOldNote(text: string): Note | undefined {
  const [id, sealed, opened] = text.split(" ");
  if (!id) return undefined;
  if (sealed && opened) return { id, stage: "playing", seal: { sealed, opened } };
  return { id, stage: "finished" };
}
