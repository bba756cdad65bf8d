import { tidy } from "../core/answers.ts";
import { Refusal } from "../core/refusal.ts";
import { adaptive } from "./adaptive/index.ts";
import type { BotFactory } from "./bot.ts";
import { frequency, markov } from "./counting.ts";
import { history } from "./history.ts";
import { iocaine } from "./iocaine.ts";
import { randomBot } from "./random.ts";
import { beatLast, copy, cycle, winStayLoseShift } from "./reacting.ts";
import { rock } from "./rock.ts";

export interface ListedBot {
  name: string;
  summary: string;
  create: BotFactory;
}

export const BOTS: readonly ListedBot[] = [
  { name: "adaptive", summary: "Learns your habits and plays against them", create: adaptive },
  { name: "random", summary: "Plays each move with equal chance", create: randomBot },
  { name: "rock", summary: "Always plays rock", create: rock },
  { name: "cycle", summary: "Plays rock, paper, scissors, in turn", create: cycle },
  { name: "copy", summary: "Plays your last move", create: copy },
  { name: "beat-last", summary: "Plays what beats your last move", create: beatLast },
  { name: "frequency", summary: "Counters your commonest move", create: frequency },
  { name: "markov", summary: "Counters what most often follows your last move", create: markov },
  {
    name: "win-stay-lose-shift",
    summary: "Repeats a winning move, or else moves on one",
    create: winStayLoseShift,
  },
  { name: "history", summary: "Expects history to repeat, and second-guesses it", create: history },
  { name: "iocaine", summary: "Chooses among many second guesses, after Egnor", create: iocaine },
];

export function findBuiltIn(name: string): ListedBot | undefined {
  const wanted = tidy(name);
  return BOTS.find((listed) => listed.name === wanted);
}

export function builtIn(name: string): ListedBot {
  return findBuiltIn(name) ?? refuseUnknownBot(name);
}

export function refuseUnknownBot(name: string, otherChoices = ""): never {
  const names = BOTS.map((listed) => listed.name).join(", ");
  throw new Refusal(`unknown bot '${name}'. Bots: ${names}${otherChoices}.`);
}
