// The telling matches of each pair, gathered for the page.

import type { Pair } from "../match.ts";
import { type MatchRecord, pairings, type Settings } from "../schedule.ts";
import { type Excerpt, excerpt } from "./excerpt.ts";
import { type ForfeitNote, forfeitNotes } from "./forfeit-notes.ts";
import { cutLog, type Printed } from "./printed.ts";
import type { Report } from "./report.ts";
import { telling } from "./telling.ts";

/** All the matches between two bots. */
export interface Meeting {
  names: Pair<string>;
  matches: number;
  excerpts: Excerpt[];
}

/** What the HTML page is drawn from. */
export interface PageData {
  report: Report;
  forfeitNotes: (ForfeitNote & Printed)[];
  meetings: Meeting[];
}

/** Characters for all the excerpts together, the most for one, and for a note on forfeits. */
const BUDGET = { page: 4_000_000, match: 10_000, note: 2000 };
/** The best, the worst, and often a forfeit. */
const EXCERPTS_A_PAIR = 3;

export class Highlights {
  private readonly meetings = new Map<string, Meeting>();
  /** Characters for one excerpt. */
  private readonly room: number;

  constructor(private readonly settings: Settings) {
    const excerpts = pairings(settings).length * Math.min(settings.matches, EXCERPTS_A_PAIR);
    this.room = Math.min(BUDGET.match, BUDGET.page / excerpts);
  }

  add(record: MatchRecord): void {
    const meeting = this.meetingAt(record.places);
    meeting.matches++;
    const candidates = [...meeting.excerpts, record];
    // One side's best is not the other's worst where both forfeit.
    const chosen = [telling(candidates, 0), telling(candidates, 1)].flatMap(Object.values);
    meeting.excerpts = meeting.excerpts.filter((kept) => chosen.includes(kept));
    if (chosen.includes(record)) meeting.excerpts.push(excerpt(record, this.room));
    meeting.excerpts.sort((a, b) => a.match - b.match);
  }

  pageData(report: Report): PageData {
    const notes = forfeitNotes(report).map((note) => ({
      ...note,
      ...cutLog(note.log, note.reason, Math.ceil(Math.min(BUDGET.note, this.room))),
    }));
    const meetings = pairings(this.settings).flatMap((pair) => this.meetings.get(`${pair}`) ?? []);
    return { report: { ...report, forfeits: [] }, forfeitNotes: notes, meetings };
  }

  private meetingAt(places: Pair<number>): Meeting {
    const meeting = this.meetings.get(`${places}`) ?? {
      names: places.map((place) => this.settings.bots[place]?.name) as Pair<string>,
      matches: 0,
      excerpts: [],
    };
    this.meetings.set(`${places}`, meeting);
    return meeting;
  }
}
