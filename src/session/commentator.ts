import { Forecaster } from "../bots/adaptive/forecaster.ts";
import { MOVE_NAMES, MOVES, type PerMove, type Round } from "../core/move.ts";
import { percent } from "../core/text.ts";
import type { GameEvent } from "../games/steps.ts";

/** Says after each round what `adaptive` expected. */
export class Commentator {
  private forecaster: Forecaster | undefined;
  private remark: GameEvent | undefined;

  /** Where the opponent is `adaptive`, what it `expected` saves working that out twice. */
  watch(round: Round, expected: PerMove | undefined): void {
    const forecast = expected ?? this.forecastOf(round);
    const chances = MOVES.map((move) => `${MOVE_NAMES[move]} ${percent(forecast[move])}`);
    const text = `The coach expected: ${chances.join(", ")}.`;
    this.remark = { kind: "forecast", text, forecast };
  }

  /** What it has to say about the last round. It says so once. */
  takeRemark(): GameEvent | undefined {
    const { remark } = this;
    this.remark = undefined;
    return remark;
  }

  /** What it has to say at the end. */
  advice(): GameEvent[] {
    return [];
  }

  /** What it had expected of this round, which it then learns from. */
  private forecastOf({ player, computer }: Round): PerMove {
    this.forecaster ??= new Forecaster();
    const forecast = this.forecaster.forecast();
    this.forecaster.observe(computer, player);
    return forecast;
  }
}
