// Plays a schedule, several matches at a time, with no more of them than the machine can bear.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { isShortage } from "./bot-process.ts";
import type { Entrant } from "./entrants/entrant.ts";
import type { Pair, Side } from "./match.ts";
import type { Fixture, MatchRecord, Schedule } from "./schedule.ts";
import { type Seating, seatAndPlay } from "./seating.ts";

export interface Tournament {
  schedule: Schedule;
  entrants: Entrant[];
  jobs: number;
  keepsMoves: boolean;
  onMatch(record: MatchRecord): void;
}

/** Room for two interpreters that have loaded their libraries. */
const BYTES_A_JOB = 512 * 2 ** 20;

export async function playTournament(
  tournament: Tournament,
  fixtures: Iterator<Fixture>,
): Promise<void> {
  const { schedule, entrants, keepsMoves, onMatch } = tournament;
  const { settings } = schedule;
  const cores = availableParallelism();
  const postponed: Fixture[] = [];
  const next = (): Fixture | undefined => postponed.pop() ?? fixtures.next().value;
  const room = Math.max(1, Math.floor(process.availableMemory() / BYTES_A_JOB));
  const useful = entrants.some(({ outsider }) => outsider) ? room : cores;
  let jobs = Math.min(tournament.jobs, useful);

  async function job(thread = new Thread()): Promise<void> {
    for (let fixture = next(); fixture; fixture = next()) {
      const pair = fixture.places.map((place) => entrants[place]) as Pair<Entrant>;
      const seating = {
        entrants: pair,
        keys: schedule.keysFor(fixture),
        rounds: settings.rounds,
        keepsMoves,
        scratch: settings.scratch,
      };
      const isCrowded = jobs > cores;
      const sides = await thread.play(seating).catch((error) => {
        if (!isShortage(error) || jobs === 1) throw error;
      });
      const isSuspect = isCrowded && sides?.some(({ forfeit }) => forfeit?.mayBeLoad);
      if (sides && !isSuspect) {
        onMatch({ ...fixture, sides });
        continue;
      }
      // The match is played again with one job fewer, and counts against nobody.
      postponed.push(fixture);
      if (jobs > (sides ? cores : 1)) {
        jobs--;
        break;
      }
    }
    await thread.close();
  }

  // The jobs that were left may have finished before a match was put back.
  do await Promise.all(Array.from({ length: jobs }, () => job()));
  while (postponed.length > 0);
}

/** Built-ins play in a worker. Processes start from this thread, so that its exit can end them all. */
class Thread {
  private worker: Worker | undefined;

  async play(seating: Seating): Promise<Pair<Side>> {
    if (seating.entrants.some(({ outsider }) => outsider)) return seatAndPlay(seating);
    this.worker ??= new Worker(fileURLToPath(new URL("worker.cjs", import.meta.url)));
    this.worker.postMessage(seating);
    const [sides] = await once(this.worker, "message");
    return sides;
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }
}
