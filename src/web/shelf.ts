// The games kept in this browser. Each record line has a key of its own and is written once, so
// no tab can overwrite another's rounds, and a damaged line costs only itself.

import { type Entry, formatEntry, parseLine } from "../review/record.ts";
import { Review } from "../review/review.ts";

const PREFIX = "rps:";

export class Shelf {
  review = new Review();
  /** Lines that this release cannot read. They stay where they are. */
  unreadable = 0;
  /** Lines that storage would not take, by key. */
  readonly unsaved = new Map<string, string>();
  private written = 0;

  constructor() {
    this.load();
  }

  readonly add = (entry: Entry): void => {
    const key = `${PREFIX}${Date.now()}:${entry.id}:${`${this.written++}`.padStart(9, "0")}`;
    try {
      localStorage.setItem(key, formatEntry(entry));
    } catch {
      this.unsaved.set(key, formatEntry(entry));
    }
    this.review.add(entry, { file: key, line: 1 });
  };

  /** Reads everything again, other tabs' rounds too, and returns it as a record. */
  load(): string {
    const lines = [...stored(), ...this.unsaved].sort(([a], [b]) => (a < b ? -1 : 1));
    let record = "";
    this.review = new Review();
    this.unreadable = 0;
    for (const [key, line] of lines) {
      const reading = parseLine(line);
      if (reading.kind !== "entry") this.unreadable++;
      else {
        this.review.add(reading.entry, { file: key, line: 1 });
        record += `${line}\n`;
      }
    }
    return record;
  }

  clear(): void {
    for (const [key] of stored()) localStorage.removeItem(key);
    this.unsaved.clear();
    this.load();
  }
}

function stored(): [key: string, line: string][] {
  try {
    return Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    // Storage is blocked. The player is told when a round cannot be saved.
    return [];
  }
}
