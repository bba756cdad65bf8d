import { Forecaster } from "../bots/adaptive/forecaster.ts";
import { MOVE_NAMES, MOVES, type PerMove } from "../core/move.ts";
import { percent } from "../core/text.ts";
import { type Game, type Step, say } from "../games/steps.ts";
import { Habits } from "../review/habits.ts";
import type { Round } from "../review/situations.ts";
import { intercept } from "./intercept.ts";

/** Says after each round what `adaptive` expected, and at the end what the player's habits are. */
export function* coached(game: Game): Game {
  const coach = new Coach();
  const ending = yield* intercept(game, function* (step) {
    // The coach waits until the game has had its say about the round.
    if (step.kind !== "message" && step.kind !== "verdict") yield* coach.remarks.splice(0);
    if (step.kind === "round") coach.watch(step);
    if (step.kind === "verdict") coach.last = undefined;
    return yield step;
  });
  yield* coach.remarks;
  yield* coach.habits.lines().map((line) => say(line));
  return ending;
}

class Coach {
  readonly habits = new Habits();
  readonly remarks: Step[] = [];
  last: Round | undefined;
  private readonly forecaster = new Forecaster();

  watch(round: Round): void {
    this.remarks.push(expectation(this.forecaster.forecast()));
    this.forecaster.observe(round.computer, round.player);
    this.habits.observe(round.player, this.last);
    this.last = round;
  }
}

function expectation(forecast: PerMove): Step {
  const chances = MOVES.map((move) => `${MOVE_NAMES[move]} ${percent(forecast[move])}`);
  return { kind: "forecast", text: `The coach expected: ${chances.join(", ")}.`, forecast };
}
