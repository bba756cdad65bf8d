import { findOutsider, type Hosting } from "../../arena/entrants/outsider.ts";
import { shown } from "../../arena/match.ts";
import { BOT_SEEDS, OutsideBot } from "../../arena/outside-bot.ts";
import type { BotFactory, Opponent } from "../../bots/bot.ts";
import type { Move } from "../../core/move.ts";
import { plural } from "../../core/text.ts";
import { chooseConfinement } from "../../programs/confinement/choose.ts";
import { logLines } from "../reports/log.ts";
import { warn } from "./output.ts";

export interface ChosenOpponent {
  name: string;
  create: BotFactory<Opponent>;
  stop?(): Promise<void>;
}

/** A bot in a process of its own. Its forfeit ends the game, as an error. */
export async function outsideOpponent(name: string, hosting: Hosting): Promise<ChosenOpponent> {
  // The one bot that a player names is taken for their own.
  chooseConfinement({ unconfined: true, isSeveralPeoples: false });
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
