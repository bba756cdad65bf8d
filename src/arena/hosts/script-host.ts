// Runs a .ts or .js bot for one match, speaking the line protocol on descriptor 3.

import { Socket } from "node:net";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createJiti } from "jiti";
import type { BotFactory } from "../../bots/bot.ts";
import { readLines } from "../../core/lines.ts";
import { speak } from "../speak.ts";

async function host(path: string, name: string): Promise<void> {
  // The alias lets a bot import "rps" wherever it is saved.
  const alias = { rps: fileURLToPath(new URL("../library/index.js", import.meta.url)) };
  const exports = await createJiti(import.meta.url, { alias }).import<Record<string, unknown>>(
    path,
  );
  const create = name === "default" ? (exports.default ?? exports) : exports[name];
  if (typeof create !== "function") {
    throw new Error(`The ${name} export must be a function that returns { move, observe }.`);
  }
  const channel = new Socket({ fd: 3 }).setEncoding("utf8");
  await speak(create as BotFactory, readLines(channel), (line) => channel.write(line));
}

function report(error: unknown): void {
  const trace = error instanceof Error ? `${error.stack}`.split("\n") : [`${error}`];
  // The author needs the bot's own frames, and not those of its host.
  const ours = /^\s+at .*(node:|node_modules[\\/]jiti|dist[\\/]command)/;
  const own = trace
    .filter((line) => !ours.test(line))
    .join("\n")
    .replace(/^Error: ParseError/, "SyntaxError");
  // The first word tells it from an error that the bot printed and survived.
  process.stderr.write(`\nUncaught ${own}\n`, () => process.exit(1));
}

process.on("uncaughtException", report);
host(resolve(`${process.argv[2]}`), `${process.argv[3]}`).then(() => process.exit(), report);
