import type { Hosting } from "../arena/entrant.ts";
import { randomBot } from "../bots/random.ts";
import type { Range } from "../games/guess.ts";
import type { ListedGame } from "../games/index.ts";
import { play } from "../session/play.ts";
import type { Extras } from "./extras.ts";
import type { Seated } from "./opponent.ts";
import { terminalPlayer } from "./terminal.ts";

type Choice = { opponent?: undefined } | ({ opponent: string } & Hosting);
type GameOptions = Partial<Range> & Extras & Choice & { seed?: number };

export async function playGame(listed: ListedGame, options: GameOptions): Promise<void> {
  const opponent = await seat(options);
  let game = listed.start(options);
  if (options.seal || options.coach || options.save !== undefined) {
    game = await (await import("./extras.ts")).withExtras(game, listed, opponent.name, options);
  }
  const ending = await play(game, terminalPlayer(), {
    seed: options.seed,
    opponent: opponent.create,
  });
  await opponent.stop?.();
  if (ending === "stopped") process.exitCode = 1;
}

async function seat(choice: Choice): Promise<Seated> {
  if (choice.opponent === undefined) return { name: "random", create: randomBot };
  // A built-in need not wait for the code that runs other processes.
  const builtIn = (await import("../bots/index.ts")).findBuiltIn(choice.opponent);
  return builtIn ?? (await import("./opponent.ts")).seatOutsider(choice.opponent, choice);
}
