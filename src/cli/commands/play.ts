import { findOutsider, type Hosting } from "../../arena/entrants/outsider.ts";
import { shown } from "../../arena/match.ts";
import { BOT_SEEDS, OutsideBot } from "../../arena/outside-bot.ts";
import type { BotFactory, Opponent } from "../../bots/bot.ts";
import { findBuiltIn } from "../../bots/index.ts";
import type { Move } from "../../core/move.ts";
import { plural, printable } from "../../core/text.ts";
import type { Range } from "../../games/guess.ts";
import type { ListedGame } from "../../games/index.ts";
import { Coach } from "../../session/coach.ts";
import { Recorder } from "../../session/recorder.ts";
import { Sitting } from "../../session/sitting.ts";
import { onInterrupt } from "../io/interrupts.ts";
import { warn } from "../io/output.ts";
import { openRecord } from "../io/record-file.ts";
import { Terminal } from "../io/terminal.ts";
import { logLines } from "../reports/log.ts";

interface GameOptions extends Partial<Range>, Hosting {
  opponent?: string;
  seed?: number;
  seal?: boolean;
  coach?: boolean;
  save?: string;
}

interface ChosenOpponent {
  name: string;
  create: BotFactory<Opponent>;
  stop?(): Promise<void>;
}

export async function playGame(listed: ListedGame, options: GameOptions): Promise<void> {
  const name = options.opponent ?? "random";
  const opponent: ChosenOpponent = findBuiltIn(name) ?? (await outsideOpponent(name, options));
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

/** A bot in a process of its own. Its forfeit ends the game, as an error. */
async function outsideOpponent(name: string, hosting: Hosting): Promise<ChosenOpponent> {
  const outsider = await findOutsider(name, hosting);
  let bot: OutsideBot;
  let started: Promise<void>;
  async function move(): Promise<Move> {
    await started;
    const reply = await bot.move();
    if (typeof reply !== "object") return shown(reply);
    const { log } = await bot.stop();
    throw new Error(`${name} forfeited: it ${reply.reason}.`, { cause: logLines(log) });
  }
  return {
    name,
    create(random, rounds) {
      bot = new OutsideBot(outsider, rounds, random.nextInt(BOT_SEEDS));
      started = bot.start();
      return { move, observe: (own, other) => bot.observe(own, other) };
    },
    async stop() {
      const { nonMoves, note } = await bot.stop();
      for (const line of note?.split("\n") ?? []) warn(`${name} ${line}`);
      if (nonMoves > 0)
        warn(`${name} gave no move in ${plural(nonMoves, "round")}, and played rock`);
    },
  };
}
