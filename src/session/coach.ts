import type { PerMove, Round } from "../core/move.ts";
import type { GameEvent } from "../games/steps.ts";
import { findingsLines } from "../review/coach/findings.ts";
import { Habits } from "../review/coach/habits.ts";
import { Commentator } from "./commentator.ts";

/** A commentator who also says, at the end, what the player's habits are. */
export class Coach extends Commentator {
  private readonly habits = new Habits();
  private last: Round | undefined;

  constructor(private readonly opponent: string) {
    super();
  }

  override watch(round: Round, expected: PerMove | undefined): void {
    super.watch(round, expected);
    this.habits.observe(round, this.last, this.opponent);
    this.last = round;
  }

  override advice(): GameEvent[] {
    return findingsLines(this.habits.findings()).map((text) => ({ kind: "advice", text }));
  }
}
