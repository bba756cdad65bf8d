// From what was typed to who plays. Whether bots are confined is settled before any is built or run.

import { availableParallelism } from "node:os";
import { dirname } from "node:path";
import { type Entrant, prepare } from "../../arena/entrants/entrant.ts";
import { type List, listEntries } from "../../arena/entrants/listing.ts";
import type { Hosting } from "../../arena/entrants/outsider.ts";
import { parseTarget, splitLabel } from "../../arena/entrants/target.ts";
import { obstacleTo } from "../../arena/first-move.ts";
import type { Pair } from "../../arena/match.ts";
import { BOTS } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import { plural } from "../../core/text.ts";
import { isSeveralPeoples } from "../../programs/classes.ts";
import { chooseConfinement } from "../../programs/confinement/choose.ts";
import { findPython } from "../../programs/languages/find-python.ts";
import { expand } from "../../programs/patterns.ts";
import { warn } from "../io/output.ts";
import { inParallel, progressBar } from "../io/progress.ts";

export interface EntryOptions extends Hosting {
  against?: string[];
  rounds: number;
  jobs?: number;
  unconfined?: boolean;
  save?: string;
  public?: boolean;
}

const BUILT_INS = BOTS.map(({ name }) => name);

/** The ranked bots and their field, with those that cannot start among them. */
export async function enter(typed: string[], options: EntryOptions): Promise<Pair<Entrant[]>> {
  const lists = await listBoth(typed.length > 0 ? typed : BUILT_INS, options);
  confine(typed, lists, options);
  if (options.python2 !== undefined) findPython(2, options.python2);
  const ranked = await admit(lists[0], options);
  const field = await admit(lists[1], options);
  if (field.length > 0 && !field.some(canStart)) {
    const causes = field.map(({ label, bot, obstacle }) => `${label ?? bot}: ${obstacle?.cause}`);
    throw new Refusal("no bot after --against can start", { cause: causes });
  }
  const isAlone = !options.against && ranked.filter(canStart).length === 1;
  return [ranked, isAlone ? BUILT_INS.map((bot) => ({ bot })) : field];
}

export function canStart({ obstacle }: Entrant): boolean {
  return obstacle === undefined;
}

async function listBoth(typed: string[], options: EntryOptions): Promise<Pair<List>> {
  const withheld: string[] = [];
  const listing = { ...options, warn: options.public ? (why: string) => withheld.push(why) : warn };
  const ranked = await listEntries(typed.flatMap(expand), listing);
  const field = await listEntries(options.against?.flatMap(expand) ?? [], listing);
  if (withheld.length > 0)
    warn(`run without --public to see ${plural(withheld.length, "notice")} about files`);
  return [ranked, field];
}

function confine(typed: string[], lists: List[], options: EntryOptions): void {
  const { unconfined, save = ".", against = [] } = options;
  const entries = lists.flatMap((list) => list.entries);
  const hasPrograms = entries.some(({ target }) => target && target.prefix !== "exec");
  if (!hasPrograms && !unconfined) return;
  const bots = [...typed, ...against].flatMap(expand).map((name) => splitLabel(name).bot);
  const paths = [...bots.map((bot) => parseTarget(bot).path), dirname(save)];
  chooseConfinement({ unconfined, isSeveralPeoples: isSeveralPeoples(), paths, warn });
}

async function admit({ entries, isContest }: List, options: EntryOptions): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const entry of entries) entrants.push(await prepare(entry, isContest, options));
  if (isContest) await tryEach(entrants, options);
  return entrants;
}

/** No more at once than there are cores, so that none is late for want of one. */
async function tryEach(entrants: Entrant[], { rounds, jobs = Infinity }: EntryOptions) {
  const bar = progressBar(entrants.length, "entries tried");
  await inParallel(entrants, Math.min(jobs, availableParallelism()), bar, async (entrant) => {
    entrant.obstacle = await obstacleTo(entrant, rounds);
  });
}
