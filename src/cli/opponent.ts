import { findLaunch, type Hosting } from "../arena/entrant.ts";
import { BOT_SEEDS, OutsideBot } from "../arena/outside-bot.ts";
import type { BotFactory, Opponent } from "../bots/bot.ts";
import { flush } from "./output.ts";
import { withLog } from "./standings-text.ts";

export interface Seated {
  name: string;
  create: BotFactory<Opponent>;
  stop?(): Promise<void>;
}

/** A bot in a process of its own, as the opponent of a person. */
export function seatOutsider(name: string, hosting: Hosting): Seated {
  const launch = findLaunch(name, hosting);
  let bot: OutsideBot | undefined;
  return {
    name,
    create(random, rounds) {
      bot = new OutsideBot(launch, rounds, random.nextInt(BOT_SEEDS), hosting.timeout);
      return failingAloud(name, bot);
    },
    stop: async () => bot?.stop(),
  };
}

function failingAloud(name: string, bot: OutsideBot): Opponent {
  return {
    observe: (own, other) => bot.observe(own, other),
    async move() {
      const answer = await bot.move();
      if (typeof answer === "number") return answer;
      await flush();
      process.stderr.write(withLog(`rps: ${name} forfeited: it ${answer.reason}.`, answer.stderr));
      process.exit(1);
    },
  };
}
