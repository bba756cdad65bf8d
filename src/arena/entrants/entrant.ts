// From a list of entries to bots that are ready to play, and those that cannot start.

import { basename } from "node:path";
import { findOutsider, type Hosting, type Outsider } from "./outsider.ts";
import { isFile, type Target } from "./target.ts";
import { type Obstacle, Unfit } from "./unfit.ts";

export interface Listed {
  /** As typed, without its label. For a student, the download and their ID. */
  bot: string;
  label?: string | undefined;
  /** The ID that a course site gives its author. */
  student?: string | undefined;
  /** Where it is. A built-in is nowhere. */
  target?: Target;
  /** Why it cannot start, once that is known. */
  obstacle?: Obstacle | undefined;
}

export interface Entrant extends Listed {
  /** Absent for a built-in, and for what could not be built. */
  outsider?: Outsider;
}

/** Outside a contest, what cannot be built is refused. */
export async function prepare(
  entry: Listed,
  isContest: boolean,
  hosting: Hosting,
): Promise<Entrant> {
  const { bot, target, obstacle } = entry;
  if (!target || obstacle) return entry;
  try {
    return { ...entry, outsider: await findOutsider(bot, hosting, target) };
  } catch (error) {
    if (!isContest || !(error instanceof Unfit)) throw error;
    const file = error.obstacle.file ?? (isFile(target.path) ? basename(target.path) : null);
    return { ...entry, obstacle: { ...error.obstacle, file } };
  }
}
