// Runs a student's script again and again. Usage: games.cjs SCRIPT

import { readFileSync } from "node:fs";
import { isForBrowser } from "./browser.ts";
import { receive, send, startHeartbeat } from "./channel.ts";
import { Clock } from "./clock.ts";
import { watchQuestions } from "./console.ts";
import { installEntropy, seedEntropy } from "./entropy.ts";
import { Game } from "./game.ts";
import { snapshotGlobals } from "./globals.ts";

async function serve(script: string): Promise<never> {
  const isInBrowser = isForBrowser(readFileSync(script, "utf8"));
  const folder = process.cwd();
  installEntropy();
  watchQuestions();
  const restoreGlobals = snapshotGlobals();
  while (true) {
    send("ready");
    const { milliseconds } = receive();
    seedEntropy(milliseconds);
    const game = new Game(new Clock(milliseconds, isInBrowser));
    process.on("uncaughtException", game.crash);
    await game.play(script);
    restoreGlobals();
    process.removeAllListeners();
    process.chdir(folder);
  }
}

// The script must find itself where Node would have put it.
process.argv.splice(1, 1);
startHeartbeat();
serve(`${process.argv[1]}`);
