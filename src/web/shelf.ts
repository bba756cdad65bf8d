// What is kept in this browser. Each record line has a key of its own and is written once, so no tab
// can overwrite another's rounds, and a damaged line costs only itself.

import type { Seal } from "../core/seal.ts";
import { Ledger } from "../review/ledger.ts";
import { type Entry, formatEntry, isPlay, type PlayEntry } from "../review/record.ts";
import { readLines } from "./lines.ts";
import type { Link } from "./link.ts";
import { formatNote, type Note, parseNote } from "./note.ts";

const LINE = "rps:";
const NOTE = "rps-note:";
const TIME_DIGITS = 13;

export class Shelf {
  /** Oldest first. */
  plays: PlayEntry[] = [];
  /** The opened seals of those rounds, and of secret numbers. */
  seals: Seal[] = [];
  /** Lines that this release cannot read. They stay where they are. */
  unreadable = 0;
  /** What storage would not take, by key. */
  private readonly unsaved = new Map<string, string>();
  private counted = { ledger: new Ledger(), plays: 0 };
  private size = 0;
  private written = 0;
  /** The time in the latest key. Keys sort by it, so it must not go back when the clock does. */
  private time = 0;
  /** Tells other tabs of a clearing, since storage cannot reach what they hold unsaved. */
  private readonly clearings = storage() && new BroadcastChannel("rps-clear");

  constructor() {
    this.load();
  }

  /** Whether another tab has added or removed something since the last load. */
  get isStale(): boolean {
    return this.size !== (storage()?.length ?? 0);
  }

  /** Whether there are rounds that storage would not take. */
  get hasUnsaved(): boolean {
    return [...this.unsaved.keys()].some((key) => key.startsWith(LINE));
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
    const keys = this.keys(LINE);
    const kept = this.linesAt(keys);
    this.unreadable = keys.length - kept.length;
    this.time = keys.reduce((latest, key) => Math.max(latest, timeIn(key)), 0);
    this.plays = kept.map(({ entry }) => entry).filter(isPlay);
    this.seals = kept.flatMap(({ entry }) => sealsIn(entry));
  }

  add(entry: Entry): void {
    const serial = `${this.written++}`.padStart(9, "0");
    this.time = Math.max(Date.now(), this.time + 1);
    const time = `${this.time}`.padStart(TIME_DIGITS, "0");
    this.store(`${LINE}${time}:${entry.id}:${serial}`, formatEntry(entry));
    if (isPlay(entry)) this.plays.push(entry);
    this.seals.push(...sealsIn(entry));
  }

  note(link: Link): Note | undefined {
    return parseNote(this.read(noteKey(link)));
  }

  setNote(link: Link, note: Note): void {
    this.store(noteKey(link), formatNote(note));
  }

  record(): string {
    return this.linesAt(this.keys(LINE))
      .map(({ line }) => `${line}\n`)
      .join("");
  }

  clear(): void {
    for (const key of [...this.keys(LINE), ...this.keys(NOTE)]) this.store(key, undefined);
    this.load();
    this.clearings?.postMessage(null);
  }

  onClearedElsewhere(listener: () => void): void {
    this.clearings?.addEventListener("message", () => {
      this.unsaved.clear();
      listener();
    });
  }

  private linesAt(keys: string[]) {
    const stored = storage();
    return readLines(keys.sort().map((key) => this.read(key, stored)));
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

function sealsIn({ sealed, opened }: Entry): Seal[] {
  return sealed && opened ? [{ sealed, opened }] : [];
}

function noteKey({ game, opponent, visit = "" }: Link): string {
  return `${NOTE}${game.name}:${opponent.name}:${visit}`;
}

function timeIn(key: string): number {
  return Number.parseInt(key.slice(LINE.length), 10) || 0;
}

/** Undefined where it is blocked. The player is told when something cannot be saved. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
