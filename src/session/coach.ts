import { Forecaster } from "../bots/adaptive/forecaster.ts";
import { MOVE_NAMES, MOVES, type PerMove, type Round } from "../core/move.ts";
import { percent } from "../core/text.ts";
import type { GameEvent } from "../games/steps.ts";
import { findingsLines } from "../review/coach/findings.ts";
import { Habits } from "../review/coach/habits.ts";

/** Says after each round what `adaptive` expected, and at the end what the player's habits are. */
export class Coach {
  private readonly habits = new Habits();
  private readonly forecaster = new Forecaster();
  private last: Round | undefined;
  private remark: GameEvent | undefined;

  constructor(private readonly opponent: string) {}

  /** Where the opponent is `adaptive`, what it `expected` saves working that out twice. */
  watch(round: Round, expected: PerMove | undefined): void {
    const forecast = expected ?? this.forecaster.forecast();
    const chances = MOVES.map((move) => `${MOVE_NAMES[move]} ${percent(forecast[move])}`);
    const text = `The coach expected: ${chances.join(", ")}.`;
    this.remark = { kind: "forecast", text, forecast };
    if (!expected) this.forecaster.observe(round.computer, round.player);
    this.habits.observe(round, this.last, this.opponent);
    this.last = round;
  }

  /** What it has to say about the last round. It says so once. */
  takeRemark(): GameEvent | undefined {
    const { remark } = this;
    this.remark = undefined;
    return remark;
  }

  advice(): GameEvent[] {
    return findingsLines(this.habits.findings()).map((text) => ({ kind: "advice", text }));
  }
}
