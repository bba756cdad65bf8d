import { expect, test } from "vitest";
import { builtIn } from "../bots/index.ts";
import { compareOutcome } from "../core/move.ts";
import { createRandom } from "../core/random.ts";
import { Habits } from "./habits.ts";

/** Yields after each round. Where `habit` gives no move, the player moves at random. */
function* watch(habit, rounds, seed = 1, opponent = "random") {
  const random = createRandom(seed);
  const bot = builtIn(opponent).create(random, rounds);
  const habits = new Habits();
  let last;
  for (let round = 0; round < rounds; round++) {
    const computer = bot.move();
    const player = ((last && habit(last)) ?? random.nextInt(3)) % 3;
    habits.observe(player, last);
    bot.observe(computer, player);
    last = { player, computer, outcome: compareOutcome(computer, player) };
    yield habits;
  }
}

const after = (outcome, steps) => (last) =>
  last.outcome === outcome ? last.player + steps : undefined;

test.each([
  ["You played paper", () => 1],
  ["You repeated your last move", (last) => last.player],
  ["You cycled forwards", (last) => last.player + 1],
  ["You cycled backwards", (last) => last.player + 2],
  ["After a win you played the same move again", after(1, 0)],
  ["After a win you played what beats your winning move", after(1, 1)],
  ["After a win you played the move you had just beaten", after(1, 2)],
  ["After a loss you played the same move again", after(-1, 0)],
  ["After a loss you played the move that had just beaten you", after(-1, 1)],
  ["After a loss you played what would have won", after(-1, 2)],
  ["After a tie you played the same move again", after(0, 0)],
  ["After a tie you played what would have won", after(0, 1)],
  ["After a tie you played what would have lost", after(0, 2)],
  ["You copied the computer's last move", (last) => last.computer],
  ["You played what beats the computer's last move", (last) => last.computer + 1],
  ["You played what loses to the computer's last move", (last) => last.computer + 2],
])("finds: %s", (deed, habit) => {
  const [habits] = [...watch(habit, 100)];
  expect(habits.lines().join("\n")).toMatch(new RegExp(`- ${deed}.* (99|100)% of the time`));
});

test("a move that is avoided is a habit too, given with its evidence", () => {
  const habits = new Habits();
  for (let round = 0; round < 40; round++) habits.observe(round === 0 ? 0 : 1 + (round % 2));
  expect(habits.lines()).toEqual([
    "Your habits in 40 rounds:",
    "- You played rock only 3% of the time (1 of 40; chance is 33%). Give each move a third of your rounds.",
  ]);
});

test.each([
  [5, "Too few rounds to tell your habits (5 so far)."],
  [100, "No habit stands out from chance in 100 rounds."],
])("after %i random rounds it says so", (rounds, line) => {
  expect([...watch(() => undefined, rounds)][0].lines()).toEqual([line]);
});

test.each(["random", "beat-last"])(
  "asked after every round against %s, it accuses at most 5 in 100 random players",
  (opponent) => {
    const accused = Array.from({ length: 2000 }, (_, seed) => {
      for (const habits of watch(() => undefined, 1000, seed, opponent)) {
        if (habits.found().length > 0) return true;
      }
      return false;
    });
    expect(accused.filter(Boolean).length).toBeLessThanOrEqual(100);
  },
);
