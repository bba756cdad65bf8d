// The bot's side of the line protocol.

import { inspect } from "node:util";
import type { BotFactory, Opponent } from "../bots/bot.ts";
import { parseMove, parseWholeNumber, tidy } from "../core/answers.ts";
import { isMove, letterOf, type Move } from "../core/move.ts";
import { createRandom, MAX_SEED } from "../core/random.ts";
import { Refusal } from "../core/refusal.ts";
import { keyedRandom } from "./draws.ts";

export async function speak(
  create: BotFactory<Opponent>,
  lines: AsyncIterable<string>,
  send: (line: string) => unknown,
): Promise<void> {
  let bot: Opponent | undefined;
  for await (const line of lines) {
    if (line.trim() === "") continue;
    if (bot) bot.observe(...parseRound(line));
    else bot = start(create, line);
    const move: unknown = await bot.move();
    // Anything else is passed on, quoted if it is text, for the runner to report.
    await send(`${isMove(move) ? letterOf(move) : inspect(move, { breakLength: Infinity })}\n`);
  }
}

function start(create: BotFactory<Opponent>, line: string): Opponent {
  const [word, ...numbers] = tidy(line).split(/\s+/);
  const [rounds, seed] = numbers.map((number) => parseWholeNumber(number, 0, MAX_SEED));
  if (word !== "start" || rounds === undefined || seed === undefined) {
    throw new Refusal(`expected 'start ROUNDS SEED', not '${line}'`);
  }
  // The arena also passes a key, which is too long for another bot to search for.
  const key = process.env.RPS_KEY;
  return create(key ? keyedRandom(key) : createRandom(seed), rounds);
}

function parseRound(line: string): [own: Move, other: Move] {
  const [own, other] = tidy(line).split(/\s+/).map(parseMove);
  if (own !== undefined && other !== undefined) return [own, other];
  throw new Refusal(`expected two moves, such as 'R P', not '${line}'`);
}
