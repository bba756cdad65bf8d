import { closeSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { findEntrant, type Hosting } from "../../arena/entrant.ts";
import { type Report, Scoreboard } from "../../arena/standings.ts";
import { pairings, playTournament, type Tournament } from "../../arena/tournament.ts";
import { BOTS } from "../../bots/index.ts";
import { createRandom, MAX_SEED } from "../../core/random.ts";
import { causeOf, openOrRefuse } from "../io/files.ts";
import { write, writeJson } from "../io/output.ts";
import { standingsHtml } from "../reports/standings-html.ts";
import { standingsText } from "../reports/standings-text.ts";

interface ArenaOptions extends Hosting {
  against?: string[];
  rounds: number;
  matches: number;
  seed?: number;
  jobs?: number;
  json?: boolean;
  html?: string;
}

export async function arena(names: string[], options: ArenaOptions): Promise<void> {
  const tournament = plan(names, options);
  if (options.html !== undefined) closeSync(openOrRefuse(options.html, "a"));
  const report = await playWithProgress(tournament);
  if (options.json) writeJson(report);
  else write(standingsText(report));
  if (options.html !== undefined) writePage(options.html, report);
}

function writePage(path: string, report: Report): void {
  try {
    writeFileSync(path, standingsHtml(report));
  } catch (error) {
    throw new Error(`cannot write '${path}': ${causeOf(error)}`);
  }
}

function plan(names: string[], options: ArenaOptions): Tournament {
  const builtIns = BOTS.map(({ name }) => name);
  const ranked = names.length > 0 ? names : builtIns;
  const field = options.against ?? (names.length === 1 ? builtIns : []);
  return {
    ...options,
    entrants: [...ranked, ...field].map((name) => findEntrant(name, options)),
    ranked: ranked.length,
    seed: options.seed ?? createRandom().nextInt(MAX_SEED + 1),
    jobs: options.jobs ?? availableParallelism(),
  };
}

async function playWithProgress(tournament: Tournament): Promise<Report> {
  const scoreboard = new Scoreboard(tournament);
  // It draws on a terminal only. Leaving line wrap alone leaves nothing to restore after Ctrl-C.
  const format = "[{bar}] {value} of {total} matches";
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  bar.start(pairings(tournament).length * tournament.matches, 0);
  await playTournament(tournament, (...match) => {
    scoreboard.add(...match);
    bar.increment();
  });
  bar.stop();
  return scoreboard.report();
}
