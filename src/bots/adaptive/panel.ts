import type { Exchange } from "../bot.ts";
import type { Arrows } from "./arrow.ts";
import type { Predictor } from "./predictors.ts";
import type { Source } from "./sources.ts";
import { type MoveCounts, type Tally, tallyFor } from "./tallies.ts";
import { Trails } from "./trails.ts";
import { VIEWS, type View } from "./views.ts";

/** Keeps the tallies of some predictors up to date, and reads an arrow from each. */
export class Panel {
  readonly trails = new Trails();
  /** In the order of updating, in which each comes after its parts. */
  private readonly tallies: Tally[] = [];
  private readonly byName = new Map<string, Tally>();
  private readonly readings: { view: View; counts: MoveCounts }[];

  constructor(predictors: Predictor[]) {
    this.readings = predictors.map(({ view, source }) => ({
      view: VIEWS[view],
      counts: this.tallyOf(source).counts,
    }));
  }

  observe(exchange: Exchange): void {
    this.trails.observe(exchange);
    for (const tally of this.tallies) tally.observe(exchange);
  }

  /** Sets the first arrows, in the order of the predictors. */
  readInto(arrows: Arrows): void {
    let i = 0;
    for (const { view, counts } of this.readings) view(counts, arrows, i++);
  }

  private tallyOf(source: Source): Tally {
    const known = this.byName.get(source.name);
    if (known) return known;
    const parts = "parts" in source ? source.parts.map((part) => this.tallyOf(part)) : [];
    const tally = tallyFor(source, this.trails, parts);
    this.byName.set(source.name, tally);
    this.tallies.push(tally);
    return tally;
  }
}
