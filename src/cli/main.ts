#!/usr/bin/env node
import { Refusal } from "../core/refusal.ts";
import { printable } from "../core/text.ts";
import { GAMES } from "../games/index.ts";
import { flush } from "./output.ts";
import { playGame } from "./play-game.ts";

async function run(args: string[]): Promise<void> {
  // A game with no options needs no argument parser, which would be half of its start-up.
  const game = args.length === 0 ? GAMES[0] : GAMES.find(({ name }) => name === args.join(" "));
  await (game ? playGame(game, {}) : (await import("./program.ts")).runProgram(args));
}

function fail(error: Error): void {
  process.stderr.write(`rps: ${printable(error.message)}\n`);
  process.exitCode = error instanceof Refusal ? 2 : 1;
}

// V8 enlarges its heap as a long run goes on, by 40 MB that we have no use for. Stopping that
// waits a moment, because loading node:v8 would slow every start.
setTimeout(async () => {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=10");
}, 100).unref();

// Dying of a signal would skip the "exit" listeners, which end bots' processes.
for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 })) {
  process.on(signal, () => process.exit(128 + number));
}
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // EPIPE only means that the reader has seen enough, as in `rps | head -1`.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

run(process.argv.slice(2))
  .finally(flush)
  .catch(fail)
  // Standard input may still be open, and must not keep a finished command waiting.
  .then(() => process.exit());
