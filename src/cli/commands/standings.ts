import { resolve } from "node:path";
import { Highlights } from "../../arena/results/highlights.ts";
import { Scoreboard } from "../../arena/results/scoreboard.ts";
import { type Ranking, report } from "../../arena/results/standings.ts";
import type { MatchRecord, Settings } from "../../arena/schedule.ts";
import { Refusal } from "../../core/refusal.ts";
import { expand } from "../../programs/patterns.ts";
import { readArchive } from "../io/contest-file.ts";
import { write, writeJson } from "../io/output.ts";
import { outputFile } from "../io/whole-files.ts";
import { STANDINGS_CSV, standingsCsv } from "../reports/standings-csv.ts";
import { HTML, standingsPage } from "../reports/standings-page.ts";
import { standingsText } from "../reports/standings-text.ts";

export interface ReportOptions extends Partial<Ranking> {
  json?: boolean;
  html?: string;
  csv?: string;
}

export async function standings(paths: string[], options: ReportOptions): Promise<void> {
  const results = new Results(options);
  const archive = await readArchive(paths.flatMap(expand), options.html !== undefined);
  const history = archive.history();
  const settings = history.at(-1);
  if (!settings) throw new Refusal(`no tournament is saved in '${paths.join("', '")}'`);
  results.begin(settings, history[0]?.ranking, archive.matchesOf(settings));
  results.publish();
}

/** A tournament's matches, from files or from play, on their way to the terminal and the page. */
export class Results {
  private saved: Ranking | undefined;
  private readonly writePage;
  private readonly writeCsv;
  private scoreboard: Scoreboard | undefined;
  private highlights: Highlights | undefined;
  private isPublished = false;

  constructor(private readonly options: ReportOptions & { save?: string }) {
    const paths = [options.save, options.html, options.csv].flatMap((path) =>
      path ? resolve(path) : [],
    );
    if (new Set(paths).size < paths.length)
      throw new Refusal("--save, --html and --csv need a file each");
    this.writeCsv = outputFile(options.csv, STANDINGS_CSV);
    this.writePage = outputFile(options.html, HTML);
  }

  /** As asked for, or else as saved. */
  get ranking(): Ranking {
    const { rank = this.saved?.rank ?? "aggregate", draw = this.saved?.draw ?? 1 } = this.options;
    return { rank, draw };
  }

  begin(settings: Settings, saved?: Ranking, kept: Iterable<MatchRecord> = []): Scoreboard {
    this.saved = saved;
    this.scoreboard = new Scoreboard(settings);
    if (this.writePage) this.highlights = new Highlights(settings);
    for (const record of kept) this.add(record);
    return this.scoreboard;
  }

  add(record: MatchRecord): void {
    this.scoreboard?.add(record);
    this.highlights?.add(record);
  }

  /** Once only, though a run may end while its interruption is being handled. */
  publish(): void {
    if (this.isPublished || !this.scoreboard) return;
    this.isPublished = true;
    const standings = report(this.scoreboard, this.ranking);
    if (this.options.json) writeJson(standings);
    else write(standingsText(standings));
    this.writeCsv?.(standingsCsv(standings));
    if (this.highlights) this.writePage?.(standingsPage(this.highlights.pageData(standings)));
  }
}
