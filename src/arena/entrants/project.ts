// Which of the files in one entry's folder is its bot.

import { parse, relative } from "node:path";
import {
  type Candidate,
  candidatesIn,
  loneCandidate,
  seemsToAsk,
} from "../../programs/candidates.ts";
import { filesIn, isFolder } from "../../programs/folders.ts";
import { sourcesOf } from "../../programs/sources.ts";
import type { Hosting } from "./launches.ts";
import { importsOf, readsLines, startsItself, suitsHost, Unfit } from "./signs.ts";
import { PYTHON, SCRIPT } from "./target.ts";

const USUAL_NAME = /^(main|index|bot|agent|player|submission|rps)$/i;
const MOST_NAMED = 5;

/** A program to build, or else the path of an executable. `name` is the folder as it was typed. */
export function botIn(folder: string, name: string, hosting: Hosting): Candidate | string {
  const candidates = likeliest(sourcesOf(folder), hosting);
  const bots = candidates.length > 0 ? candidates : [...filesIn(folder)].filter(startsItself);
  const [bot, rival] = bots;
  if (!bot) throw new Unfit(name, "Nothing in it looks like a bot.");
  if (!rival) return bot;
  const paths = bots.map((each) => (typeof each === "string" ? each : each.parts[0].path));
  const names = paths.slice(0, MOST_NAMED).map((path) => relative(folder, path));
  const list = [...names, ...(paths.length > MOST_NAMED ? ["…"] : [])].join(", ");
  const advice = isFolder(name) ? "Name one" : "Unpack it. Then name one";
  throw new Unfit(name, `It holds several bots (${list}). ${advice}, or the folder for them all.`);
}

export function isScriptBot(file: string, hosting: Hosting): boolean {
  return suitsHost(file) || readsLines(file, hosting);
}

function likeliest(sources: string[], hosting: Hosting): Candidate[] {
  const scripts = sources.filter((file) => isScriptBot(file, hosting));
  const compiled = sources.filter((file) => !PYTHON.test(file) && !SCRIPT.test(file));
  const imported = scripts.flatMap((file) => importsOf(file, hosting));
  const preferences: ((path: string, candidate: Candidate) => boolean)[] = [
    (path, candidate) => scripts.includes(path) || seemsToAsk(candidate),
    (path) => !imported.includes(path),
    (path) => USUAL_NAME.test(parse(path).name),
  ];
  let left = [...scripts.flatMap((file) => loneCandidate(file) ?? []), ...candidatesIn(compiled)];
  for (const prefers of preferences) {
    const preferred = left.filter((candidate) => prefers(candidate.parts[0].path, candidate));
    if (preferred.length > 0) left = preferred;
  }
  return left;
}
