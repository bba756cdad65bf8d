// Whether a prompt asks for a guess, and what range the program states there.

import type { Range } from "../../games/guess.ts";
import { Hints, isPraise } from "../reading/hints.ts";
import { rangesIn } from "../reading/offers.ts";
import { printedSince, replyAt, type Turn } from "../reading/turn.ts";
import type { Language } from "../reading/vocabulary.ts";
import { GuessGame, rangeStated } from "./guess-game.ts";
import type { Player } from "./player.ts";
import { examplesAtEnds, type Swept, sweepAll } from "./sweeps.ts";

export async function guessGameAt(
  player: Player,
  first: Turn,
  path: string[],
  seeds: number[],
  assigned: Range | undefined,
): Promise<GuessGame | undefined> {
  const range = rangeStated(first, player.language);
  const swept = player.isSeeded ? await sweepAll(player, path, seeds, range) : [];
  const examples = player.isSeeded
    ? swept.flatMap((each) => each.examples)
    : await examplesAtEnds(player, path, range ?? assigned ?? { min: 1, max: 100 });
  if (examples.length === 0) return undefined;
  const texts = new Set(examples.slice(0, 40).map(({ turn }) => printedSince(undefined, turn)));
  const language = player.vocabulary.languageOf([...texts].join("\n"));
  const hints = new Hints(
    examples,
    language,
    swept.map(({ start }) => start),
  );
  // A larger number that we were asked for may be the true end of the range.
  const isOverruled = path.some((answer) => Number(answer) > Number(range?.max));
  const isOwn = range && !isOverruled && isOfGame(range, first, swept, player.language);
  const game = new GuessGame(player, path, first, hints, swept, isOwn ? range : undefined);
  const isWon = isPraise(hints.ownClauses("correct"), hints.language);
  if (!game.isCertain && !isWon && !game.hasDirections) return undefined;
  const rightGuesses = game.isCertain ? examples.filter(({ side }) => side === "correct") : [];
  for (const { turn } of rightGuesses) player.noted(turn);
  await game.endings.learn();
  return game;
}

/** A range that came before a question may be that question's own, such as "level 1 to 3". */
function isOfGame({ min, max }: Range, first: Turn, swept: Swept[], language: Language): boolean {
  if (rangesIn(replyAt(first), language).length > 0) return true;
  const secrets = swept.map(({ secret }) => secret);
  const isNear = (secret: number) => secret >= min - 1 && secret <= max + 1;
  return secrets.every(isNear) && Math.max(...secrets) > max / 3;
}
