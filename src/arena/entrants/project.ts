// Which of the files in one entry's folder is its bot.

import { parse, relative } from "node:path";
import {
  type Candidate,
  candidatesIn,
  loneCandidate,
  seemsToAsk,
} from "../../programs/candidates.ts";
import { filesIn } from "../../programs/folders.ts";
import { sourcesOf } from "../../programs/sources.ts";
import type { Hosting } from "./launches.ts";
import { importsOf, readsLines, startsItself, suitsHost } from "./signs.ts";
import { PYTHON, SCRIPT, type Target } from "./target.ts";
import { type Obstacle, obstacle, syntaxObstacle, Unfit } from "./unfit.ts";

const USUAL_NAME = /^(main|index|bot|agent|player|submission|rps)$/i;
const MOST_NAMED = 5;

type Preference = (path: string, candidate: Candidate) => boolean;

/** A program to build, or else the path of an executable. `name` is what the folder was called. */
export function botIn(target: Target, name: string, hosting: Hosting): Candidate | string {
  const { path: folder, main } = target;
  const isMeant = (path: string) =>
    main ? relative(folder, path) === main : USUAL_NAME.test(parse(path).name);
  const candidates = preferring([isMeant], programsIn(target, hosting));
  const bots = candidates.length > 0 ? candidates : [...filesIn(folder)].filter(startsItself);
  const [bot, rival] = bots;
  if (!bot) throw new Unfit(name, noBotIn(folder));
  if (!rival) return bot;
  const paths = bots.map((each) => (typeof each === "string" ? each : each.parts[0].path));
  const advice = "Call the one that is meant main, or unpack them into a folder of entries.";
  throw new Unfit(name, obstacle("It holds several bots.", `${listed(paths, folder)} ${advice}`));
}

/** The files that could each be the folder's bot. */
export function rivalsIn(target: Target, hosting: Hosting): string[] {
  return programsIn(target, hosting).map(({ parts }) => parts[0].path);
}

export function isScriptBot(file: string, hosting: Hosting): boolean {
  return suitsHost(file) || readsLines(file, hosting);
}

function programsIn({ prefix, path: folder }: Target, hosting: Hosting): Candidate[] {
  const sources = sourcesOf(folder).filter((file) => !prefix || PYTHON.test(file));
  const likely = sources.filter((file) => isScriptBot(file, hosting));
  const scripts = prefix && likely.length === 0 ? sources : likely;
  const compiled = sources.filter((file) => !PYTHON.test(file) && !SCRIPT.test(file));
  const imported = scripts.flatMap((file) => importsOf(file, hosting));
  const all = [...scripts.flatMap((file) => loneCandidate(file) ?? []), ...candidatesIn(compiled)];
  const preferences: Preference[] = [
    (path, candidate) => scripts.includes(path) || seemsToAsk(candidate),
    (path) => !imported.includes(path),
  ];
  return preferring(preferences, all);
}

/** A preference that would leave none is passed over. */
function preferring(preferences: Preference[], candidates: Candidate[]): Candidate[] {
  let left = candidates;
  for (const prefers of preferences) {
    const preferred = left.filter((candidate) => prefers(candidate.parts[0].path, candidate));
    if (preferred.length > 0) left = preferred;
  }
  return left;
}

function noBotIn(folder: string): Obstacle {
  const sources = sourcesOf(folder);
  const slips = sources
    .filter((file) => PYTHON.test(file))
    .map((file) => syntaxObstacle(file, relative(folder, file)));
  const signs = "defines agent or player, sets output, has a default export or reads its input";
  const none = obstacle("Nothing in it looks like a bot.", `A bot ${signs}.`);
  const file = sources[0] ? relative(folder, sources[0]) : null;
  return slips.find(Boolean) ?? { ...none, file };
}

function listed(paths: string[], folder: string): string {
  const names = paths.slice(0, MOST_NAMED).map((path) => relative(folder, path));
  return `They are ${[...names, ...(paths.length > MOST_NAMED ? ["…"] : [])].join(", ")}.`;
}
