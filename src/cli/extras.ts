// What --seal, --coach and --save add to a game.

import type { ListedGame } from "../games/index.ts";
import type { Game } from "../games/steps.ts";
import { coached } from "../session/coached.ts";
import { recorded } from "../session/recorded.ts";
import { sealed } from "../session/sealed.ts";
import { flush, write } from "./output.ts";
import { openRecord } from "./record-file.ts";

export interface Extras {
  seal?: boolean;
  coach?: boolean;
  save?: string;
}

export async function withExtras(
  plain: Game,
  listed: ListedGame,
  opponent: string,
  extras: Extras,
) {
  let game = extras.coach ? coached(plain) : plain;
  if (extras.seal) game = sealed(game);
  if (extras.save !== undefined)
    game = recorded(game, listed.name, opponent, await openRecord(extras.save));
  if (extras.seal && listed.playedWith === "numbers") openOnInterrupt(game);
  return game;
}

/** A player who gives up on a sealed number with Ctrl-C is still owed its opening. */
function openOnInterrupt(game: Game): void {
  process.prependOnceListener("SIGINT", () => {
    // The game is waiting at a question, and is told that input has ended.
    for (let next = game.next(null); !next.done; next = game.next()) {
      if (next.value.kind === "opened") write(`\n${next.value.text}\n`);
    }
    void flush();
  });
}
