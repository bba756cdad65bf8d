import { parse, resolve } from "node:path";
import { isFile } from "../../arena/entrants/target.ts";
import { type Side, withCrash } from "../../arena/match.ts";
import { Highlights } from "../../arena/results/highlights.ts";
import { publicSettings, publicSide } from "../../arena/results/public.ts";
import type { Ranking } from "../../arena/results/report.ts";
import { rankingFrom } from "../../arena/results/saved.ts";
import { Scoreboard } from "../../arena/results/scoreboard.ts";
import { report } from "../../arena/results/standings.ts";
import type { MatchRecord, Settings } from "../../arena/schedule.ts";
import { Refusal } from "../../core/refusal.ts";
import { expand } from "../../programs/patterns.ts";
import { readArchive } from "../io/contest-file.ts";
import { warn, write, writeJson } from "../io/output.ts";
import { outputFile, readText } from "../io/whole-files.ts";
import { STANDINGS_CSV, standingsCsv } from "../reports/standings-csv.ts";
import { HTML, isPublicPage, standingsPage } from "../reports/standings-page.ts";
import { standingsText } from "../reports/standings-text.ts";

export interface ReportOptions extends Partial<Ranking> {
  json?: boolean;
  html?: string;
  csv?: string;
  public?: boolean;
}

const FOR_THE_HOST =
  "the page is for the host, as it gives the seed and what bots printed. Add --public for one to post.";

export async function standings(paths: string[], options: ReportOptions): Promise<void> {
  const results = new Results(options);
  const archive = await readArchive(paths.flatMap(expand), options.html !== undefined);
  const history = archive.history();
  const settings = history.at(-1);
  if (!settings) throw new Refusal(`no tournament is saved in '${paths.join("', '")}'`);
  results.begin(settings, rankingFrom(options, history), archive.matchesOf(settings));
  results.publish();
}

function holdsPublicPage(path: string): boolean {
  return isFile(path) && isPublicPage(readText(path));
}

/** A tournament's matches, from files or from play, on their way to the terminal and the page. */
export class Results {
  private ranking: Ranking | undefined;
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
    if (options.html && !options.public && holdsPublicPage(options.html)) {
      const advice = "Add --public, or name another file.";
      throw new Refusal(
        `'${options.html}' is a public page, so the host's will not replace it. ${advice}`,
      );
    }
  }

  begin(settings: Settings, ranking: Ranking, kept: Iterable<MatchRecord> = []): Scoreboard {
    this.ranking = ranking;
    const shown = this.options.public ? publicSettings(settings) : settings;
    this.scoreboard = new Scoreboard(shown);
    if (this.writePage) this.highlights = new Highlights(shown);
    for (const record of kept) this.add(record);
    return this.scoreboard;
  }

  add({ places, match, sides }: MatchRecord): void {
    const shown = (side: Side) =>
      this.options.public ? publicSide(withCrash(side)) : withCrash(side);
    const record: MatchRecord = { places, match, sides: [shown(sides[0]), shown(sides[1])] };
    this.scoreboard?.add(record);
    this.highlights?.add(record);
  }

  /** Once only, though a run may end while its interruption is being handled. */
  publish(): void {
    if (this.isPublished || !this.scoreboard || !this.ranking) return;
    this.isPublished = true;
    const standings = report(this.scoreboard, this.ranking);
    if (this.options.public) standings.seed = null;
    if (this.options.json) writeJson(standings);
    else write(standingsText(standings));
    this.writeCsv?.(standingsCsv(standings));
    if (!this.highlights) return;
    const { name } = parse(`${this.options.html}`);
    this.writePage?.(standingsPage(this.highlights.pageData(standings), name));
    if (!this.options.public) warn(FOR_THE_HOST);
  }
}
