import { resolve } from "node:path";
import { Highlights } from "../../arena/results/highlights.ts";
import { SavedReader } from "../../arena/results/saved.ts";
import { Scoreboard } from "../../arena/results/scoreboard.ts";
import { type Ranking, report } from "../../arena/results/standings.ts";
import type { MatchRecord, Settings } from "../../arena/schedule.ts";
import { Refusal } from "../../core/refusal.ts";
import { expand } from "../../programs/patterns.ts";
import { linesOf, outputFile } from "../io/files.ts";
import { warn, write, writeJson } from "../io/output.ts";
import { STANDINGS_CSV, standingsCsv } from "../reports/standings-csv.ts";
import { HTML, standingsPage } from "../reports/standings-page.ts";
import { standingsText } from "../reports/standings-text.ts";

export interface ReportOptions extends Partial<Ranking> {
  json?: boolean;
  html?: string;
  csv?: string;
}

/** The moves of the longest match, and more. */
const MAX_LINE = 30_000_000;

export async function standings(paths: string[], options: ReportOptions): Promise<void> {
  const results = new Results(options);
  await results.read(paths.flatMap(expand));
  if (!results.settings) throw new Refusal(`no tournament is saved in '${paths.join("', '")}'`);
  results.publish();
}

/** A tournament's matches, from files or from play, on their way to the terminal and the page. */
export class Results {
  private readonly reader = new SavedReader();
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

  /** Those of the files that have been read. */
  get settings(): Settings | undefined {
    return this.reader.settings;
  }

  /** As asked for, or else as saved. */
  get ranking(): Ranking {
    const saved = this.reader.settings?.ranking;
    const { rank = saved?.rank ?? "aggregate", draw = saved?.draw ?? 1 } = this.options;
    return { rank, draw };
  }

  async read(paths: string[]): Promise<void> {
    for (const path of paths) {
      let number = 0;
      for await (const line of linesOf(path, MAX_LINE)) {
        const record = this.reader.read(line, path);
        number++;
        if (this.settings) this.begin(this.settings);
        if (record === "torn") warn(`${path}:${number}: not a whole match, skipped`);
        else if (record) this.add(record);
      }
    }
  }

  begin(settings: Settings): Scoreboard {
    this.scoreboard ??= new Scoreboard(settings);
    if (this.writePage) this.highlights ??= new Highlights(settings);
    return this.scoreboard;
  }

  add(record: MatchRecord): void {
    if (this.scoreboard?.add(record)) this.highlights?.add(record);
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
