import { expect, test } from "vitest";
import { RecentGames } from "./recent-games.ts";

test("a game is remembered until 10,000 newer ones have begun", () => {
  let begun = 0;
  const games = new RecentGames(() => begun++);
  for (let id = 0; id < 50_000; id++) games.get(`${id}`);
  expect(games.get("40000")).toBe(40_000);
  expect(games.get("39999")).toBe(50_000);
});
