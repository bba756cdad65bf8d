// What is kept in this browser. Each record line has a key of its own and is written once, so no tab
// can overwrite another's rounds, and a damaged line costs only itself.

import { Ledger } from "../review/ledger.ts";
import { type Entry, formatEntry, isPlay, type PlayEntry, parseLine } from "../review/record.ts";

const LINE = "rps:";
/** A note is what a game in progress needs, and a record must not hold. */
const NOTE = "rps-note:";

export class Shelf {
  /** Oldest first. */
  plays: PlayEntry[] = [];
  /** Lines that this release cannot read. They stay where they are. */
  unreadable = 0;
  /** What storage would not take, by key. */
  readonly unsaved = new Map<string, string>();
  private counted = { ledger: new Ledger(), plays: 0 };
  private size = 0;
  private written = 0;

  constructor() {
    this.load();
  }

  /** Whether another tab has added or removed something since the last load. */
  get isStale(): boolean {
    return this.size !== (storage()?.length ?? 0);
  }

  /** Brought up to date when it is asked for, so that the board need not wait for it. */
  get ledger(): Ledger {
    const { counted } = this;
    for (const play of this.plays.slice(counted.plays)) counted.ledger.add(play);
    counted.plays = this.plays.length;
    return counted.ledger;
  }

  load(): void {
    this.counted = { ledger: new Ledger(), plays: 0 };
    this.size = storage()?.length ?? 0;
    const lines = this.lines();
    const kept = readable(lines);
    this.unreadable = lines.length - kept.length;
    this.plays = kept.map(({ entry }) => entry).filter(isPlay);
  }

  add(entry: Entry): void {
    const serial = `${this.written++}`.padStart(9, "0");
    this.store(`${LINE}${Date.now()}:${entry.id}:${serial}`, formatEntry(entry));
    if (isPlay(entry)) this.plays.push(entry);
  }

  note(name: string): string | undefined {
    return this.read(NOTE + name) || undefined;
  }

  setNote(name: string, text: string | undefined): void {
    this.store(NOTE + name, text);
  }

  record(): string {
    return readable(this.lines())
      .map(({ line }) => `${line}\n`)
      .join("");
  }

  clear(): void {
    for (const key of [...this.keys(LINE), ...this.keys(NOTE)]) this.store(key, undefined);
    this.load();
  }

  private lines(): string[] {
    const stored = storage();
    return this.keys(LINE)
      .sort()
      .map((key) => this.read(key, stored));
  }

  private keys(prefix: string): string[] {
    const stored = storage();
    const keys = Array.from({ length: stored?.length ?? 0 }, (_, i) => stored?.key(i) ?? "");
    return keys.concat([...this.unsaved.keys()]).filter((key) => key.startsWith(prefix));
  }

  private read(key: string, stored = storage()): string {
    return this.unsaved.get(key) ?? stored?.getItem(key) ?? "";
  }

  private store(key: string, text: string | undefined): void {
    const before = storage()?.length ?? 0;
    this.unsaved.delete(key);
    try {
      if (text === undefined) storage()?.removeItem(key);
      else localStorage.setItem(key, text);
    } catch {
      this.unsaved.set(key, text ?? "");
    }
    this.size += (storage()?.length ?? 0) - before;
  }
}

/** Two tabs that move in one game at one moment both save its next round. The later is renumbered. */
function readable(lines: string[]): { entry: Entry; line: string }[] {
  const latest = new Map<string, number>();
  const kept = [];
  for (const line of lines) {
    const reading = parseLine(line);
    if (reading.kind !== "entry") continue;
    const { entry } = reading;
    const next = (latest.get(entry.id) ?? 0) + 1;
    const isTwin = isPlay(entry) && entry.round < next;
    if (isTwin) entry.round = next;
    latest.set(entry.id, entry.round);
    kept.push({ entry, line: isTwin ? formatEntry(entry) : line });
  }
  return kept;
}

/** Undefined where it is blocked. The player is told when something cannot be saved. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
