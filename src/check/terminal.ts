// No host decides a mark. These try a program as its student would run it, on a terminal.

import { breakdown, type Finding, transcriptOf } from "./judging/finding.ts";
import type { Game } from "./playing/find-game.ts";
import { isBroken, questionAt, runUpTo, type Turn } from "./reading/turn.ts";
import type { Runner } from "./running/run.ts";

/** A crash that needs one draw of three is missed in so many runs 1 time in 130. */
const REPLAYS = 12;
const STARTS_TO_VARY = 6;

/** Types a run's answers at another runner, for as long as it asks the same questions. */
async function replay(last: Turn, runner: Runner, seed = last.seed): Promise<Turn> {
  const running = await runner.start(seed);
  const [opening, ...rest] = runUpTo(last) as [Turn, ...Turn[]];
  let turn: Turn = { ...opening, ...running.opening };
  for (const next of rest) {
    if (turn.stop !== "waiting" || questionAt(turn) !== questionAt(next.previous as Turn)) break;
    turn = { ...next, ...(await running.type(`${next.typed}`)), previous: turn };
  }
  await running.end();
  return turn;
}

/** Whether the same answers bring the program to the same bad end on this runner. */
export async function stopsAlike(last: Turn, runner: Runner): Promise<boolean> {
  for (let count = 0; count < (last.previous ? REPLAYS : 2); count++) {
    const turn = await replay(last, runner);
    if (isBroken(last) ? isBroken(turn) : turn.stop === last.stop) return true;
    if (turn.stop === "out-of-time") break;
  }
  return false;
}

/** A crash, by the first round or guess, that the host did not show. */
export async function hiddenCrash(game: Game, terminal: Runner): Promise<Finding | undefined> {
  const answer = game.kind === "moves" ? game.keyFor(game.playable[0] ?? 0) : game.range.min + 1;
  const hosted = await game.player.try(game.first, answer);
  const { stop, log, previous } = await replay(hosted, terminal);
  if (stop !== "crashed") return undefined;
  // What it drew there will differ next time, so only the error is kept.
  return breakdown({ ...(previous ? hosted : (runUpTo(hosted)[0] as Turn)), stop, log });
}

/** A host fixes the order of a set, and a program may take its move from that. */
export async function isFixedByHost(last: Turn, hosted: Runner): Promise<boolean> {
  if (await varies(last, hosted, [transcriptOf(last)])) return false;
  const terminal = await hosted.withoutHost();
  return terminal !== undefined && varies(last, terminal);
}

async function varies(last: Turn, runner: Runner, known: string[] = []): Promise<boolean> {
  const transcripts = new Set(known);
  for (let seed = 0; seed < STARTS_TO_VARY && transcripts.size < 2; seed++) {
    transcripts.add(transcriptOf(await replay(last, runner, seed)));
  }
  return transcripts.size > 1;
}
