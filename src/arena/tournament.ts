import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import type { Entrant } from "./entrant.ts";
import { type Batch, type Pair, playBatch, type Result, type Rules } from "./match.ts";

export interface Tournament extends Rules {
  /** Everyone who plays. The first `ranked` of them appear in the standings. */
  entrants: Entrant[];
  ranked: number;
  matches: number;
  jobs: number;
}

export type OnMatch = (places: Pair<number>, match: number, results: Pair<Result>) => void;

/** Enough rounds to be worth a message to a thread. */
const BATCH_ROUNDS = 100_000;

/** A round robin if all are ranked. Otherwise the ranked each play only the rest. */
export function pairings({ entrants, ranked }: Tournament): Pair<number>[] {
  const pairs: Pair<number>[] = [];
  for (let first = 0; first < ranked; first++) {
    const from = ranked < entrants.length ? ranked : first + 1;
    for (let second = from; second < entrants.length; second++) pairs.push([first, second]);
  }
  return pairs;
}

export async function playTournament(tournament: Tournament, onMatch: OnMatch): Promise<void> {
  const queue = batches(tournament);
  await Promise.all(Array.from({ length: tournament.jobs }, () => runJob(queue, onMatch)));
}

function* batches(tournament: Tournament): Generator<Batch> {
  const { rounds, timeout, seed, matches, jobs } = tournament;
  for (const places of pairings(tournament)) {
    const entrants = places.map((place) => tournament.entrants[place]) as Pair<Entrant>;
    const size = hasOutsider(entrants)
      ? 1
      : Math.ceil(Math.min(BATCH_ROUNDS / rounds, matches / jobs));
    for (let firstMatch = 1; firstMatch <= matches; firstMatch += size) {
      const count = Math.min(size, matches - firstMatch + 1);
      yield { rules: { rounds, timeout, seed }, entrants, places, firstMatch, count };
    }
  }
}

// Processes are started from this thread alone, so that its exit can end every one of them.
async function runJob(queue: Iterable<Batch>, onMatch: OnMatch): Promise<void> {
  let worker: Worker | undefined;
  const playInThread = async (batch: Batch): Promise<Pair<Result>[]> => {
    worker ??= new Worker(fileURLToPath(new URL("worker.cjs", import.meta.url)));
    worker.postMessage(batch);
    return (await once(worker, "message"))[0];
  };
  for (const batch of queue) {
    const played = await (hasOutsider(batch.entrants) ? playBatch : playInThread)(batch);
    for (const [i, results] of played.entries())
      onMatch(batch.places, batch.firstMatch + i, results);
  }
  await worker?.terminate();
}

function hasOutsider(entrants: Entrant[]): boolean {
  return entrants.some((entrant) => entrant.launch);
}
