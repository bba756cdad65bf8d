import { expect, test } from "vitest";
import { MOVE_NAMES } from "../core/move.ts";
import { Ledger, ROUNDS_FORECAST } from "./ledger.ts";

test("a long record keeps its early habits, and the forecast reads its latest rounds", () => {
  const ledger = new Ledger();
  const rounds = 2 * ROUNDS_FORECAST + 100;
  const loop = [..."001212201021100221"].map(Number);
  for (let round = 1; round <= rounds; round++) {
    const player = MOVE_NAMES[round <= 100 ? 0 : loop[round % loop.length]];
    const game = { id: "a", game: "classic", opponent: "random" };
    ledger.add({ ...game, round, player, computer: player, outcome: "tie" });
  }
  const findings = ledger.habits.findings();
  expect([findings.rounds, ledger.forecastFrom]).toEqual([rounds, ROUNDS_FORECAST + 1]);
  expect(findings.habits).toContainEqual(
    expect.objectContaining({ situation: "favourite", from: 1, stopped: true }),
  );
  expect(findings.habits).toContainEqual(
    expect.objectContaining({ situation: "forecast", stopped: false }),
  );
});
