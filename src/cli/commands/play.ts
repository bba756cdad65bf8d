import type { Hosting } from "../../arena/entrants/outsider.ts";
import { findBuiltIn } from "../../bots/index.ts";
import { printable } from "../../core/text.ts";
import type { Range } from "../../games/guess.ts";
import type { ListedGame } from "../../games/index.ts";
import { Coach } from "../../session/coach.ts";
import { Recorder } from "../../session/recorder.ts";
import { Sitting } from "../../session/sitting.ts";
import { onInterrupt } from "../io/interrupts.ts";
import type { ChosenOpponent } from "../io/outside-opponent.ts";
import { openRecord } from "../io/record-file.ts";
import { Terminal } from "../io/terminal.ts";

interface GameOptions extends Partial<Range>, Hosting {
  opponent?: string;
  seed?: number;
  seal?: boolean;
  coach?: boolean;
  save?: string;
}

export async function playGame(listed: ListedGame, options: GameOptions): Promise<void> {
  const opponent = await findOpponent(options.opponent ?? "random", options);
  const game = listed.start(options);
  const save = options.save === undefined ? undefined : await openRecord(options.save);
  const terminal = new Terminal();
  const sitting = new Sitting(terminal, {
    opponent: opponent.create,
    seed: options.seed,
    seal: options.seal,
    coach: options.coach ? new Coach(printable(opponent.name)) : undefined,
    recorder: save && new Recorder(listed.name, opponent.name, save),
  });
  onInterrupt(() => sitting.interrupt());
  const ending = await sitting.play(game);
  await opponent.stop?.();
  if (ending === "stopped") process.exitCode = 1;
}

async function findOpponent(name: string, hosting: Hosting): Promise<ChosenOpponent> {
  const builtIn = findBuiltIn(name);
  if (builtIn) return builtIn;
  // Loaded late: it brings every language's tools and a zip reader, which would slow each start.
  const { outsideOpponent } = await import("../io/outside-opponent.ts");
  return outsideOpponent(name, hosting);
}
