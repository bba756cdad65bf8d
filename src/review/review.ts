// Totals, habits and checks over any number of rounds, in flat memory.

import { Clues, movesOf, type Note, outcomeMismatch, type Place, sealMismatch } from "./checks.ts";
import { Habits } from "./habits.ts";
import type { Entry, MoveEntry, RecordReader } from "./record.ts";
import type { Round } from "./situations.ts";
import { Totals } from "./totals.ts";

/** Games saved at the same time interleave. This many are followed at once. */
const OPEN_GAMES = 1000;
const LISTED_NOTES = 1000;
const SKIPPED = { torn: "torn line, skipped", foreign: "not a record line, skipped" };

interface OpenGame {
  round: number;
  last?: Round;
  clues?: Clues;
}

export class Notes {
  count = 0;
  readonly listed: Note[] = [];

  add(note: Note): void {
    if (++this.count <= LISTED_NOTES) this.listed.push(note);
  }
}

export class Review {
  readonly totals = new Totals();
  readonly habits = new Habits();
  readonly mismatches = new Notes();
  readonly warnings = new Notes();
  seals = 0;
  private readonly games = new Map<string, OpenGame>();

  read(reader: RecordReader, text: string): void {
    const reading = reader.read(text);
    const place = { file: reader.file, line: reader.line };
    if (reading.kind === "entry") this.add(reading.entry, place);
    else if (reading.kind === "invalid")
      this.mismatch(place, `"${reading.field}" is missing or not valid`);
    else if (reading.kind !== "blank")
      this.warnings.add({ ...place, message: SKIPPED[reading.kind] });
  }

  add(entry: Entry, place: Place): void {
    const game = this.follow(entry.id);
    const sealHolds = (entry.sealed ?? entry.opened) !== undefined && this.checkSeal(entry, place);
    if ("player" in entry || "guess" in entry) this.totals.add(entry);
    if ("player" in entry) this.addRound(entry, game, place);
    else if ("guess" in entry) this.addClue(game, entry.guess, entry.hint, place);
    else if (sealHolds) this.addClue(game, Number.parseInt(entry.opened, 10), "correct", place);
    game.round = entry.round;
  }

  private checkSeal(entry: Entry, place: Place): boolean {
    const message = sealMismatch(entry);
    this.seals++;
    this.mismatch(place, message);
    return message === undefined;
  }

  private addRound(entry: MoveEntry, game: OpenGame, place: Place): void {
    const round = movesOf(entry);
    this.mismatch(place, outcomeMismatch(entry, round));
    // Across a torn line, the last round seen is not the one that the player reacted to.
    this.habits.observe(round.player, entry.round === game.round + 1 ? game.last : undefined);
    game.last = round;
  }

  private addClue(game: OpenGame, ...clue: Parameters<Clues["add"]>): void {
    game.clues ??= new Clues();
    const note = game.clues.add(...clue);
    if (note) this.mismatches.add(note);
  }

  private mismatch(place: Place, message: string | undefined): void {
    if (message !== undefined) this.mismatches.add({ ...place, message });
  }

  private follow(id: string): OpenGame {
    const game = this.games.get(id) ?? { round: 0 };
    this.games.set(id, game);
    if (this.games.size > OPEN_GAMES) this.games.delete(this.games.keys().next().value as string);
    return game;
  }
}
