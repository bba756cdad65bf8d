import { ROCK } from "../core/move.ts";
import type { BotFactory } from "./bot.ts";

export const rock: BotFactory = () => ({ move: () => ROCK, observe() {} });
