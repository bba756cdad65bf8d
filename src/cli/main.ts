#!/usr/bin/env node
import { Refusal } from "../core/refusal.ts";
import { printableLines } from "../core/text.ts";
import { dieOnInterrupt } from "./io/interrupts.ts";
import { flush } from "./io/output.ts";
import { runProgram } from "./program.ts";

/** An error's `cause` may hold lines to show under it, such as the end of a bot's output. */
function fail(error: Error): void {
  const details = Array.isArray(error.cause) ? error.cause : [];
  process.stderr.write(printableLines([`rps: ${error.message}`, ...details]));
  process.exitCode = error instanceof Refusal ? 2 : 1;
}

dieOnInterrupt();
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // EPIPE only means that the reader has seen enough, as in `rps | head -1`.
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});

runProgram(process.argv.slice(2))
  .finally(flush)
  .catch(fail)
  // Standard input may still be open, and must not keep a finished command waiting.
  .then(() => process.exit());
