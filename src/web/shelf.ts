// The games kept in this browser. Each record line has a key of its own and is written once, so
// no tab can overwrite another's rounds, and a damaged line costs only itself.

import { Ledger } from "../review/ledger.ts";
import { type Entry, formatEntry, isPlay, parseLine } from "../review/record.ts";

const PREFIX = "rps:";

export class Shelf {
  ledger = new Ledger();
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
    if (isPlay(entry)) this.ledger.add(entry);
  };

  /** Reads everything again, other tabs' rounds too, and returns it as a record. */
  load(): string {
    const lines = [...stored(), ...this.unsaved].sort(([a], [b]) => (a < b ? -1 : 1));
    let record = "";
    this.ledger = new Ledger();
    this.unreadable = 0;
    for (const [, line] of lines) {
      const reading = parseLine(line);
      if (reading.kind !== "entry") this.unreadable++;
      else {
        if (isPlay(reading.entry)) this.ledger.add(reading.entry);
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
