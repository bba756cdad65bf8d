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
  ledger = new Ledger();
  /** Lines that this release cannot read. They stay where they are. */
  unreadable = 0;
  /** What storage would not take, by key. */
  readonly unsaved = new Map<string, string>();
  private size = 0;
  private written = 0;

  constructor() {
    this.load();
  }

  /** Whether another tab has added or removed something since the last load. */
  get isStale(): boolean {
    return this.size !== (storage()?.length ?? 0);
  }

  load(): void {
    this.plays = [];
    this.ledger = new Ledger();
    this.size = storage()?.length ?? 0;
    const lines = this.lines();
    const kept = readable(lines);
    this.unreadable = lines.length - kept.length;
    for (const { entry } of kept) this.count(entry);
  }

  add(entry: Entry): void {
    const serial = `${this.written++}`.padStart(9, "0");
    this.store(`${LINE}${Date.now()}:${entry.id}:${serial}`, formatEntry(entry));
    this.count(entry);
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

  private count(entry: Entry): void {
    if (!isPlay(entry)) return;
    this.plays.push(entry);
    this.ledger.add(entry);
  }

  private lines(): string[] {
    return this.keys(LINE)
      .sort()
      .map((key) => this.read(key));
  }

  private keys(prefix: string): string[] {
    const stored = storage();
    const keys = Array.from({ length: stored?.length ?? 0 }, (_, i) => stored?.key(i) ?? "");
    return keys.concat([...this.unsaved.keys()]).filter((key) => key.startsWith(prefix));
  }

  private read(key: string): string {
    return this.unsaved.get(key) ?? storage()?.getItem(key) ?? "";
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
  return lines.flatMap((line) => {
    const reading = parseLine(line);
    if (reading.kind !== "entry") return [];
    const { entry } = reading;
    if (!isPlay(entry)) return { entry, line };
    const round = Math.max(entry.round, (latest.get(entry.id) ?? 0) + 1);
    latest.set(entry.id, round);
    if (round === entry.round) return { entry, line };
    return { entry: { ...entry, round }, line: formatEntry({ ...entry, round }) };
  });
}

/** Undefined where it is blocked. The player is told when something cannot be saved. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
