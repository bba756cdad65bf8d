// Searches for adaptive's constants, and rewrites tuning.json:
//   npm run tune -- path/to/games.jsonl BOT… [options of rps arena]
// It plays the field once, and then replays those matches for each setting. A replay has no luck in
// it and takes no time of the opponents', but cannot show how they would have reacted. So run it
// again after a large change, and judge the result in the arena, on other bots.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { SavedFile } from "../src/arena/results/saved.ts";
import { mean } from "../src/arena/results/scores.ts";
import { Forecaster, type Tuning } from "../src/bots/adaptive/forecaster.ts";
import { bestReplyTo } from "../src/bots/adaptive/index.ts";
import tuned from "../src/bots/adaptive/tuning.json" with { type: "json" };
import type { Exchange } from "../src/bots/bot.ts";
import { compareOutcome } from "../src/core/move.ts";
import { scratchFolder } from "../src/programs/copy.ts";
import { exchangesOf, readHumanGames } from "./human-play.ts";

/** Each sweep tries every constant this many times larger and smaller. */
const FACTORS = [2, 1.4];
/** The share of the objective that is people. */
const PEOPLE = 0.3;
/** A change must gain this much in 1,000 rounds, or it may only be fitting the sample. */
const MIN_GAIN = 0.15;
const TUNING = "src/bots/adaptive/tuning.json";

function playField(field: string[]): Exchange[][] {
  const path = join(scratchFolder(), "field.jsonl");
  const args = ["arena", "adaptive", "--matches", "1", "--save", path, "--against", ...field];
  execFileSync(process.execPath, [manifest.bin.rps, ...args], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  const file = new SavedFile(path);
  return readFileSync(path, "utf8")
    .split("\n")
    .flatMap((line) => {
      const found = file.read(line);
      if (typeof found !== "object") return [];
      const [own = "", other = ""] = found.record.sides.map(({ moves }) =>
        moves?.replaceAll("-", "R"),
      );
      return own === "" ? [] : [exchangesOf(own, other)];
    });
}

/** What the best reply to each forecast would have scored, in 1,000 rounds. */
function replay(exchanges: Exchange[], tuning: Tuning): number {
  const forecaster = new Forecaster(undefined, tuning);
  let score = 0;
  for (const { own, other } of exchanges) {
    score += compareOutcome(other, bestReplyTo(forecaster.forecast()).move);
    forecaster.observe(own, other);
  }
  return (1000 * score) / exchanges.length;
}

/** Coordinate search: one constant at a time, for as long as it gains. */
function search(objective: (tuning: Tuning) => number): void {
  const tuning = structuredClone(tuned);
  let best = objective(tuning);
  console.log(`at the start: ${best.toFixed(2)}`);
  const groups: [string, Record<string, number>][] = Object.entries(tuning);
  const constants = groups.flatMap(([group, values]) =>
    Object.keys(values).map((name) => ({ group, values, name })),
  );

  function tryScaling(
    { group, values, name }: (typeof constants)[number],
    factor: number,
  ): boolean {
    const before = values[name] as number;
    values[name] = Number((before * factor).toPrecision(2));
    const score = objective(tuning);
    if (!(score > best + MIN_GAIN)) {
      values[name] = before;
      return false;
    }
    best = score;
    console.log(`${group}.${name} = ${values[name]}: ${best.toFixed(2)}`);
    writeFileSync(TUNING, `${JSON.stringify(tuning, null, 2)}\n`);
    return true;
  }

  for (const factor of FACTORS) {
    for (const constant of constants) {
      const gaining = [factor, 1 / factor].find((direction) => tryScaling(constant, direction));
      while (gaining && tryScaling(constant, gaining));
    }
  }
}

const people = readHumanGames().filter(({ contested }) => contested);
const bots = playField(process.argv.slice(3));
search((tuning) => {
  const againstBots = mean(bots.map((exchanges) => replay(exchanges, tuning)));
  const againstPeople = mean(people.map(({ rounds }) => replay(rounds, tuning)));
  return (1 - PEOPLE) * againstBots + PEOPLE * againstPeople;
});
