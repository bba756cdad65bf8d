// Says in a line which game a program was found to be.

import { compareOutcome } from "../../core/move.ts";
import type { Random } from "../../core/random.ts";
import { plural } from "../../core/text.ts";
import { isOver, playFor, type Rules } from "../assignment/rules.ts";
import type { Play } from "../assignment/scenario.ts";
import type { Game } from "../playing/find-game.ts";
import type { GuessGame } from "../playing/guess-game.ts";
import type { MoveGame, PlayedRound } from "../playing/move-game.ts";

const RUNS = 12;
const COUNTS = Array.from({ length: 25 }, (_, i) => i + 1);
/** The simplest first. */
const RULES = [false, true].flatMap((replaysTies): Rules[] => [
  { until: "quit", count: 1, replaysTies },
  { until: "player wins", count: 1, replaysTies },
  ...COUNTS.flatMap((count) =>
    (["rounds", "first to", "best of"] as const).map((until) => ({ until, count, replaysTies })),
  ),
]);

export async function describeGame(game: Game, random: Random): Promise<string> {
  const found = game.kind === "moves" ? await describeRounds(game, random) : describeGuessing(game);
  return game.player.isSeeded
    ? found
    : `${found}; it cannot be seeded, so its marks may not repeat`;
}

function describeGuessing({ stated, limit, questions }: GuessGame): string {
  const range = stated ? ` from ${stated.min} to ${stated.max}` : "";
  const traits = [
    limit < Infinity && plural(limit, "guess", "guesses"),
    questions.offersAnotherGame && "asks to play again",
  ];
  return [`guess${range}`, ...traits].filter(Boolean).join(", ");
}

async function describeRounds(game: MoveGame, random: Random): Promise<string> {
  const runs: PlayedRound[][] = [];
  for (let count = 0; count < (game.player.isSeeded ? RUNS : 3); count++)
    runs.push(await game.run(random));
  const asksAgain = game.questions.offersAnotherGame;
  const rules = RULES.find((each) => runs.every((run) => keeps(run, each)));
  const isEachAsked = asksAgain && rules?.until === "rounds" && rules.count === 1;
  const length = isEachAsked ? "until quit" : rules && lengthOf(rules);
  const traits = [
    length ?? "rules of its own",
    rules?.replaysTies && "ties replayed",
    asksAgain && "asks to play again",
  ];
  return `${traits.filter(Boolean).join(", ")}; keys ${game.keys.keys.join(", ")}`;
}

/** Whether the first game of a run ends just when the rules say. */
function keeps(run: PlayedRound[], rules: Rules): boolean {
  const plays: Play[] = [];
  for (const { player, computer, goesOn } of run) {
    if (computer === undefined && rules.until !== "rounds" && rules.until !== "quit") return false;
    plays.push(playFor(compareOutcome(computer ?? player, player)));
    if (isOver(plays, rules) === goesOn) return false;
    if (!goesOn) break;
  }
  return true;
}

function lengthOf({ until, count }: Rules): string {
  if (until === "quit") return "until quit";
  if (until === "player wins") return "until the player wins";
  if (until === "rounds") return count === 1 ? "one round" : `${count} rounds`;
  return count === 1 ? "until a win" : `${until} ${count}`;
}
