// What `--public` keeps of a contest. Every report is made from this, so none can show the rest.

import { publicFailure } from "../causes.ts";
import { everyoneIn } from "../identity.ts";
import type { Side } from "../match.ts";
import { takeName } from "../numbering.ts";
import type { Settings } from "../schedule.ts";

export function publicSettings(settings: Settings): Settings {
  const names = withoutIds(everyoneIn(settings).map(({ name }) => name));
  const named = (name: string) => ({ bot: `${names.get(name)}`, name: `${names.get(name)}` });
  return {
    ...settings,
    bots: settings.bots.map(({ id, name, python }) => ({ id, ...named(name), python })),
    leftOut: settings.leftOut?.map(({ name, publicCause, line }) => ({
      ...named(name),
      cause: publicCause,
      publicCause,
      // Students put their IDs in the names of their files.
      file: null,
      line,
      stderr: "",
    })),
  };
}

/** An entry in a plain folder is named after its file, and a long number there may be an ID. */
function withoutIds(names: string[]): Map<string, string> {
  const taken = new Set(names);
  const masked = (name: string) => name.replace(/\d{5,}/g, "…");
  const shown = (name: string) => (masked(name) === name ? name : takeName(masked(name), taken));
  return new Map([...new Set(names)].map((name) => [name, shown(name)]));
}

export function publicSide({ score, ties, moves, nonMoves, slowMoves, forfeit }: Side): Side {
  const shown = forfeit && { round: forfeit.round, ...publicFailure(forfeit) };
  return { score, ties, moves, nonMoves, slowMoves, forfeit: shown };
}
