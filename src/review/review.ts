// Reads records line by line, and checks each before it goes into the ledger.

import { Clues, type Note, outcomeMismatch, type Place, sealMismatch } from "./checks.ts";
import { Ledger } from "./ledger.ts";
import { RecentGames } from "./recent-games.ts";
import type { Entry, RecordReader } from "./record.ts";

const LISTED_NOTES = 1000;
const SKIPPED = { torn: "torn line, skipped", foreign: "not a record line, skipped" };

export class Notes {
  count = 0;
  readonly listed: Note[] = [];

  add(note: Note): void {
    if (++this.count <= LISTED_NOTES) this.listed.push(note);
  }
}

export class Review {
  readonly ledger = new Ledger();
  readonly mismatches = new Notes();
  readonly warnings = new Notes();
  seals = 0;
  private readonly clues = new RecentGames(() => new Clues());

  read(reader: RecordReader, text: string): void {
    const reading = reader.read(text);
    const place = { file: reader.file, line: reader.line };
    if (reading.kind === "entry") this.add(reading.entry, place);
    else if (reading.kind === "invalid")
      this.mismatch(place, `"${reading.field}" is missing or not valid`);
    else if (reading.kind !== "blank")
      this.warnings.add({ ...place, message: SKIPPED[reading.kind] });
  }

  private add(entry: Entry, place: Place): void {
    const sealHolds = (entry.sealed ?? entry.opened) !== undefined && this.checkSeal(entry, place);
    if ("player" in entry) this.mismatch(place, outcomeMismatch(entry));
    else if ("guess" in entry) this.addClue(entry.id, entry.guess, entry.hint, place);
    else if (sealHolds) this.addClue(entry.id, Number.parseInt(entry.opened, 10), "correct", place);
    this.ledger.add(entry);
  }

  private checkSeal(entry: Entry, place: Place): boolean {
    const message = sealMismatch(entry);
    this.seals++;
    this.mismatch(place, message);
    return message === undefined;
  }

  private addClue(id: string, ...clue: Parameters<Clues["add"]>): void {
    const note = this.clues.get(id).add(...clue);
    if (note) this.mismatches.add(note);
  }

  private mismatch(place: Place, message: string | undefined): void {
    if (message !== undefined) this.mismatches.add({ ...place, message });
  }
}
