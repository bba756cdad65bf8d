import { Arrow } from "./arrow.ts";
import { type Exchange, History, type Side } from "./history.ts";
import type { Tally } from "./tallies.ts";
import type { View } from "./views.ts";

/** Makes a tally for one match. `tallyOf` gives the tallies that it is made from, if any. */
export type Source = (history: History, tallyOf: (source: Source) => Tally) => Tally;

/** One predictor for each source: this view of its tally of this side's moves. */
export interface Predictors {
  of: Side;
  view: View;
  sources: Source[];
}

/** Keeps predictors up to date. Each is known by its arrow, and those with one source share it. */
export class Panel {
  readonly history = new History();
  private readonly tallies = { own: new Map<Source, Tally>(), other: new Map<Source, Tally>() };
  private readonly predictors: { view: View; tally: Tally; arrow: Arrow }[] = [];

  add(rows: Predictors[]): Arrow[] {
    const added = rows.flatMap(({ of, view, sources }) =>
      sources.map((source) => ({ view, tally: this.tallyOf(of, source), arrow: new Arrow() })),
    );
    this.predictors.push(...added);
    return added.map(({ arrow }) => arrow);
  }

  observe(round: Exchange): void {
    this.history.observe(round);
    for (const tally of this.tallies.own.values()) tally.observe(round.own);
    for (const tally of this.tallies.other.values()) tally.observe(round.other);
    for (const { view, tally, arrow } of this.predictors) view(tally.counts, arrow);
  }

  // Parts are listed before the tally that they make up, and so are updated first.
  private tallyOf(side: Side, source: Source): Tally {
    const tally =
      this.tallies[side].get(source) ?? source(this.history, (part) => this.tallyOf(side, part));
    this.tallies[side].set(source, tally);
    return tally;
  }
}
