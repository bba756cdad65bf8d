// Asks each entry for a move before a contest, so that one which has none hands nobody points.

import { causeText, type Failure, publicFailure } from "./causes.ts";
import { crashIn, splitLog } from "./crash.ts";
import { keyFor } from "./draws.ts";
import type { Entrant } from "./entrants/entrant.ts";
import { type Obstacle, obstacle } from "./entrants/unfit.ts";
import type { Side } from "./match.ts";
import { seatAndPlay } from "./seating.ts";

/** The rounds of each try. One that fails only now and then is no reason to leave it out. */
const TRIES = [1, 100, 100];
const OPPONENT = { bot: "cycle" };

/** Why it gives no valid move, if it gives none. The user's own commands are not tried. */
export async function obstacleTo(entrant: Entrant, rounds: number): Promise<Obstacle | undefined> {
  const { outsider, target } = entrant;
  if (!outsider || target?.prefix === "exec") return entrant.obstacle;
  let side: Side | undefined;
  for (const [attempt, most] of TRIES.entries()) {
    const stopsAfter = Math.min(most, rounds);
    [side] = await seatAndPlay({
      entrants: [entrant, OPPONENT],
      // The same in every contest, so that it repeats, and tells nothing of the seed.
      keys: [keyFor(0, "first move", attempt), keyFor(0)],
      rounds,
      stopsAfter,
      keepsMoves: false,
      scratch: outsider.copy !== undefined,
    });
    const answers = side.forfeit ? side.forfeit.round - 1 : stopsAfter;
    if (answers > (side.nonMoves ?? 0)) return undefined;
    // A time-out is too long to wait for again.
    if (side.forfeit?.mayBeLoad) break;
  }
  const found = obstacleIn(side as Side);
  return { ...found, file: found.file ?? outsider.main ?? null };
}

function obstacleIn({ forfeit, log = "", note }: Side): Obstacle {
  const notes = note?.split("\n").map((line) => `It ${line}.`) ?? [];
  if (!forfeit) return obstacle("None of its answers was a valid move.", notes.join(" "));
  const sentence = ({ reason, crash }: Failure) => `It ${causeText(reason, crash?.error)}.`;
  const failure = { reason: forfeit.reason, crash: crashIn(forfeit.reason, log) };
  return {
    cause: [sentence(failure), ...notes].join(" "),
    publicCause: sentence(publicFailure(failure)),
    file: failure.crash?.file ?? null,
    line: failure.crash?.line ?? null,
    stderr: splitLog(forfeit.reason, log).last,
  };
}
