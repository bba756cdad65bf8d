// Reads records line by line, and checks each before it goes into the ledger.

import type { Hint } from "../games/steps.ts";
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
    if (reading.kind === "blank") return;
    if (reading.kind === "entry") {
      this.check(reading.entry, place);
      this.ledger.add(reading.entry);
    } else if (reading.kind === "invalid") {
      this.mismatch(place, `"${reading.field}" is missing or not valid`);
    } else {
      this.warnings.add({ ...place, message: SKIPPED[reading.kind] });
    }
  }

  private check(entry: Entry, place: Place): void {
    const isSealed = entry.sealed !== undefined || entry.opened !== undefined;
    const brokenSeal = isSealed ? sealMismatch(entry) : undefined;
    if (isSealed) this.seals++;
    this.mismatch(place, brokenSeal);

    if ("player" in entry) {
      this.mismatch(place, outcomeMismatch(entry));
    } else if ("guess" in entry) {
      this.addClue(entry.id, entry.guess, entry.hint, place);
    } else if (!brokenSeal) {
      const secret = Number.parseInt(entry.opened, 10);
      this.addClue(entry.id, secret, "correct", place);
    }
  }

  private addClue(id: string, guess: number, hint: Hint, place: Place): void {
    const note = this.clues.get(id).add(guess, hint, place);
    if (note) this.mismatches.add(note);
  }

  private mismatch(place: Place, message: string | undefined): void {
    if (message !== undefined) this.mismatches.add({ ...place, message });
  }
}
