// Runs a student's script again and again. Usage: games.cjs SCRIPT

import { mark, receive, startBeating } from "./channel.ts";
import { Clock } from "./clock.ts";
import { Game } from "./game.ts";

async function serve(script: string): Promise<never> {
  const restorers = [globalThis, Math].map(remember);
  const folder = process.cwd();
  while (true) {
    mark("ready");
    const game = new Game(new Clock(receive().milliseconds));
    process.on("uncaughtException", game.crash);
    await game.play(script);
    for (const restore of restorers) restore();
    process.removeAllListeners();
    process.chdir(folder);
  }
}

/** A variable that is never declared is a global, and would outlive its game. */
function remember(target: object): () => void {
  const originals = Object.getOwnPropertyDescriptors(target);
  return () => {
    const added = Object.getOwnPropertyNames(target).filter((name) => !(name in originals));
    for (const name of added) Reflect.deleteProperty(target, name);
    Object.defineProperties(target, originals);
  };
}

// The script must find itself where Node would have put it.
process.argv.splice(1, 1);
startBeating();
serve(`${process.argv[1]}`);
