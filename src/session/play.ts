// The library's way in. Its callers may have no type checker, so mistakes are named here.

import { misuse } from "../core/misuse.ts";
import type { Ending, Game, Question } from "../games/steps.ts";
import type { Player, PlayOptions } from "./player.ts";
import { Sitting } from "./sitting.ts";

const OPPONENT_CALL = "play(five(), player, { opponent: adaptive })";

/** Plays a game to its end. */
export async function play(game: Game, player: Player, options: PlayOptions = {}): Promise<Ending> {
  if (typeof game?.next !== "function") throw misuse("a new game", game, "play(five(), player)");
  if (typeof player?.ask !== "function" || typeof player.show !== "function") {
    throw misuse("a player with ask and show", player, "play(five(), { ask, show })");
  }
  if (typeof options !== "object" || options === null) {
    throw misuse("an object of options", options, "play(five(), player, { seed: 7 })");
  }
  const { seed, opponent } = options;
  if (opponent != null && typeof opponent !== "function") {
    throw misuse("a function that makes the opponent", opponent, OPPONENT_CALL);
  }
  const sitting = new Sitting(checked(player), { seed, opponent });
  return sitting.play(claim(game));
}

const played = new WeakSet<Game>();

function claim(game: Game): Game {
  if (played.has(game)) {
    throw new TypeError("A game can be played only once. Make a new one: play(five(), player)");
  }
  played.add(game);
  return game;
}

function checked(player: Player): Player {
  async function ask(question: Question): Promise<string | null> {
    const answer = (await player.ask(question)) ?? null;
    if (answer === null || typeof answer === "string") return answer;
    throw misuse("ask to return text or null", answer, 'ask: () => "rock"');
  }
  return { ask, show: (event) => player.show(event) };
}
