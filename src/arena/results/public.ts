// What `--public` keeps of a contest. Every report is made from this, so none can show the rest.

import { publicFailure } from "../causes.ts";
import type { Side } from "../match.ts";
import type { Settings } from "../schedule.ts";

export function publicSettings(settings: Settings): Settings {
  return {
    ...settings,
    bots: settings.bots.map(({ id, name, python }) => ({ id, bot: name, name, python })),
    leftOut: settings.leftOut?.map(({ name, publicCause, line }) => ({
      bot: name,
      name,
      cause: publicCause,
      publicCause,
      // Students put their IDs in the names of their files.
      file: null,
      line,
      stderr: "",
    })),
  };
}

export function publicSide({ score, ties, moves, nonMoves, slowMoves, forfeit }: Side): Side {
  const shown = forfeit && { round: forfeit.round, ...publicFailure(forfeit) };
  return { score, ties, moves, nonMoves, slowMoves, forfeit: shown };
}
