// Makes the two contestants of a match, plays it, and clears up after them.

import { rmSync } from "node:fs";
import { builtIn } from "../bots/index.ts";
import { duplicate, privateFolder } from "../programs/copy.ts";
import { type Launch, withAbsolutePaths } from "../programs/launch.ts";
import { keyedRandom } from "./draws.ts";
import type { Entrant } from "./entrants/entrant.ts";
import type { Outsider } from "./entrants/outsider.ts";
import { type Contestant, type Pair, playRounds, type Side } from "./match.ts";
import { BOT_SEEDS, OutsideBot } from "./outside-bot.ts";

export interface Seating {
  entrants: Pair<Entrant>;
  keys: Pair<string>;
  rounds: number;
  /** Bots are still told of all the rounds. */
  stopsAfter?: number;
  keepsMoves: boolean;
  /** Whether each outside bot gets a new working folder. */
  scratch: boolean;
}

export async function seatAndPlay(seating: Seating): Promise<Pair<Side>> {
  const { entrants, keys, rounds, stopsAfter = rounds, keepsMoves, scratch } = seating;
  const folders: string[] = [];
  const started: OutsideBot[] = [];

  async function seat({ bot, outsider }: Entrant, key: string): Promise<Contestant> {
    if (!outsider) return builtIn(bot).create(keyedRandom(key), rounds);
    const folder = scratch && privateFolder();
    if (folder) folders.push(folder);
    const env = { ...outsider.launch.env, RPS_KEY: key };
    const launch = { ...(folder ? movedTo(folder, outsider) : outsider.launch), env };
    const seed = Number.parseInt(key.slice(0, 8), 16) % BOT_SEEDS;
    const contestant = new OutsideBot({ ...outsider, launch }, rounds, seed);
    await contestant.start();
    started.push(contestant);
    return contestant;
  }

  try {
    const first = await seat(entrants[0], keys[0]);
    const second = await seat(entrants[1], keys[1]);
    return await playRounds([first, second], stopsAfter, keepsMoves);
  } catch (error) {
    await Promise.all(started.map((contestant) => contestant.stop()));
    throw error;
  } finally {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Its launch in an empty folder, which is given the bot's own files. */
function movedTo(folder: string, { launch, copy, isHosted }: Outsider): Launch {
  const isCommand = !isHosted && launch.cwd === undefined;
  const cwd = copy ? duplicate(copy, folder) : folder;
  const moved = { ...(isCommand ? withAbsolutePaths(launch) : launch), cwd };
  if (!launch.confinement) return moved;
  // An executable is still started from the first copy.
  const { readable, writable } = launch.confinement;
  return { ...moved, confinement: { readable: [...readable, ...writable], writable: [folder] } };
}
