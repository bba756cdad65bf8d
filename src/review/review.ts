// Reads records line by line, and checks each before it goes into the ledger.

import type { Hint } from "../games/steps.ts";
import {
  Clues,
  type Note,
  outcomeMismatch,
  type Place,
  placeText,
  sealMismatch,
} from "./checks.ts";
import { Collator, ROUNDS_HELD } from "./collator.ts";
import { Ledger } from "./ledger.ts";
import { RecordReader } from "./reader.ts";
import { GAMES_FOLLOWED, Recent } from "./recent.ts";
import { type Entry, isPlay } from "./record.ts";

const LISTED_NOTES = 1000;
const SKIPPED = { torn: "torn line, skipped", foreign: "not a record line, skipped" };

export class Notes {
  count = 0;
  readonly listed: Note[] = [];

  readonly add = (note: Note): void => {
    if (++this.count <= LISTED_NOTES) this.listed.push(note);
  };
}

export class Review {
  readonly ledger = new Ledger();
  readonly mismatches = new Notes();
  readonly warnings = new Notes();
  readonly collator = new Collator({
    onRound: (entry) => this.ledger.add(entry),
    onMismatch: this.mismatches.add,
    onWarning: this.warnings.add,
  });
  seals = 0;
  private readonly clues = new Recent<Clues>(GAMES_FOLLOWED);
  private readonly sealUses = new Recent<{ id: string; round: number; place: Place }>(ROUNDS_HELD);

  async read(file: string, lines: AsyncIterable<string>): Promise<void> {
    const reader = new RecordReader(file);
    for await (const line of lines) {
      const reading = reader.read(line);
      const place = { file, line: reader.line };
      if (reading.kind === "entry") {
        this.check(reading.entry, place);
        if (isPlay(reading.entry)) this.collator.add(reading.entry, place);
      } else if (reading.kind === "invalid") {
        this.mismatch(place, `"${reading.field}" is missing or not valid`);
      } else if (reading.kind !== "blank") {
        this.warnings.add({ ...place, message: SKIPPED[reading.kind] });
      }
    }
    reader.end();
    if (!reader.recognised)
      this.warnings.add({ file, line: 1, message: "this file holds no rounds" });
  }

  /** Call after the last file. */
  finish(): void {
    this.collator.finish();
  }

  private check(entry: Entry, place: Place): void {
    const isSealed = entry.sealed !== undefined || entry.opened !== undefined;
    const brokenSeal = isSealed ? sealMismatch(entry) : undefined;
    if (isSealed) this.seals++;
    if (isSealed) this.mismatch(place, brokenSeal ?? this.reuseOfSeal(entry, place));

    if ("player" in entry) {
      this.mismatch(place, outcomeMismatch(entry));
    } else if ("guess" in entry) {
      this.addClue(entry.id, entry.guess, entry.hint, place);
    } else if (!brokenSeal) {
      const secret = Number.parseInt(entry.opened, 10);
      this.addClue(entry.id, secret, "correct", place);
    }
  }

  /** Once a seal has been opened it hides nothing, so each round needs its own. */
  private reuseOfSeal({ id, round, sealed = "" }: Entry, place: Place): string | undefined {
    const first = this.sealUses.get(sealed, () => ({ id, round, place }));
    if (first.id === id && first.round === round) return undefined;
    return `the seal was already used for another round, at ${placeText(first.place)}`;
  }

  private addClue(id: string, guess: number, hint: Hint, place: Place): void {
    const note = this.clues.get(id, () => new Clues()).add(guess, hint, place);
    if (note) this.mismatches.add(note);
  }

  private mismatch(place: Place, message: string | undefined): void {
    if (message !== undefined) this.mismatches.add({ ...place, message });
  }
}
