// The library. Whatever is exported here must keep working in every later release.

export {
  builtInBot,
  type MatchOptions,
  type MatchResult,
  playMatch,
} from "./arena/play-match.ts";
export { adaptive, type ForecastingBot } from "./bots/adaptive/index.ts";
export type { Bot, BotFactory } from "./bots/bot.ts";
export { compareOutcome, type Move, type Outcome, PAPER, ROCK, SCISSORS } from "./core/move.ts";
export type { Random } from "./core/random.ts";
export { classic } from "./games/classic.ts";
export { five } from "./games/five.ts";
export { guess } from "./games/guess.ts";
export type { Game, GameEvent, Question } from "./games/steps.ts";
export { suddenDeath } from "./games/sudden-death.ts";
export { play } from "./session/play.ts";
export type { Player, PlayOptions } from "./session/player.ts";
