// From one name to a bot that is not a built-in. What cannot run is refused here, before play.

import { existsSync } from "node:fs";
import { basename, dirname, extname, relative, resolve } from "node:path";
import { refuseUnknownBot } from "../../bots/index.ts";
import { Refusal } from "../../core/refusal.ts";
import { buildCandidate, copyOfSource } from "../../programs/build.ts";
import { type Candidate, loneCandidate } from "../../programs/candidates.ts";
import { isConfining } from "../../programs/confinement/mode.ts";
import { copyOf } from "../../programs/copy.ts";
import { isArchive } from "../../programs/downloads/archive.ts";
import { opened } from "../../programs/downloads/students.ts";
import { filesIn, isFolder } from "../../programs/folders.ts";
import { TOOLCHAINS } from "../../programs/languages/index.ts";
import { hidesInstalled } from "../../programs/languages/python.ts";
import { executable, findProgram, parseCommand } from "../../programs/launch.ts";
import { isNotebook } from "../../programs/notebooks.ts";
import { startParsers } from "../../programs/parsers.ts";
import type { Built, Copy, Language, Work } from "../../programs/program.ts";
import { EXTENSIONS, languageOf } from "../../programs/sources.ts";
import {
  CONVENTIONS,
  type Convention,
  checkDefines,
  conventionsOf,
  PLAIN_CLOCK,
} from "./conventions.ts";
import {
  type Hosting,
  mainOf,
  nativeFlags,
  pythonHost,
  type Start,
  scriptHost,
  unhosted,
} from "./launches.ts";
import { botIn } from "./project.ts";
import { importsOf, interpreterOf, readsLines, startsItself, suitsHost } from "./signs.ts";
import { isFile, PYTHON, parseTarget, SCRIPT, type Target } from "./target.ts";
import { tryOnce } from "./trials.ts";
import { buildObstacle, obstacle, syntaxObstacle, Unfit, unreadable } from "./unfit.ts";

export type { Hosting };

/** A bot that runs in a process of its own. */
export interface Outsider extends Start {
  /** The file or folder that it is known by, if any, and the function picked from it. */
  file?: string | undefined;
  picked?: string | undefined;
  /** The file that it starts from, as its author knows it. */
  main?: string | undefined;
  /** Its own files, with which a scratch folder begins. */
  copy?: Copy | undefined;
}

/** Where nothing can confine a bot, this still keeps our environment from it. */
const NO_FILES = { readable: [], writable: [] };
const PREFIXES = Object.keys(CONVENTIONS);
const OTHER_CHOICES = `, a source file (${EXTENSIONS}), an executable, a folder, exec:COMMAND, ${PREFIXES.join(":FILE, ")}:FILE`;

export async function findOutsider(
  bot: string,
  hosting: Hosting,
  target = parseTarget(bot),
): Promise<Outsider> {
  await startParsers();
  const outsider = await identify(bot, target, hosting);
  const { file, copy } = outsider;
  const { timeout, scratch } = hosting;
  return {
    ...outsider,
    clock: timeout === undefined ? outsider.clock : { perMove: timeout, bank: 0 },
    copy: copy ?? (scratch && file ? copyOfSource(file, hosting) : undefined),
  };
}

async function identify(bot: string, target: Target, hosting: Hosting): Promise<Outsider> {
  const { prefix, path, picked } = target;
  if (prefix === "exec") return command(path);
  if (!existsSync(path)) {
    if (prefix || languageOf(path) || SCRIPT.test(path))
      throw new Refusal(`there is no bot file '${path}'`);
    refuseUnknownBot(bot, OTHER_CHOICES);
  }
  const start = isFolder(path) || isArchive(path) || isNotebook(path) ? project : loneFile;
  return { main: basename(path), ...(await start(target, hosting)), file: resolve(path), picked };
}

function command(words: string): Outsider {
  const launch = parseCommand(words);
  const namesItsFile = /^\S*[\\/]/.test(words);
  const file = launch.args.find(isFile) ?? (namesItsFile ? launch.file : undefined);
  return { launch, clock: PLAIN_CLOCK, file };
}

/** Unless it is confined, what needs no building runs where it lies. */
async function loneFile(target: Target, hosting: Hosting): Promise<Outsider> {
  const { path } = target;
  const host = hostFor(target, hosting);
  const isProgram = !host && (startsItself(path) || (!extname(path) && findProgram(resolve(path))));
  const candidate = loneCandidate(path);
  if (!host && !isProgram && !candidate) {
    const advice = "If it is a program, use chmod +x and a #! line, or exec:COMMAND.";
    const cause = `It is not executable, nor a source file (${EXTENSIONS})`;
    throw new Refusal(`cannot enter '${path}'. ${cause}. ${advice}`);
  }
  const inPlace = isConfining() ? undefined : whereItLies(path, host, Boolean(isProgram), hosting);
  if (inPlace) return { ...inPlace, launch: { ...inPlace.launch, confinement: NO_FILES } };
  if (candidate) return inCopy(path, candidate, host, hosting);
  const file = resolve(path);
  return unbuilt(file, dirname(file), [file], host, hosting);
}

/** Nothing, if it must be built, or if its own module must hide an installed one. */
function whereItLies(path: string, host: Host | undefined, isProgram: boolean, hosting: Hosting) {
  if (isProgram) return { launch: executable(path, []), clock: PLAIN_CLOCK };
  if (!host || importsOf(path, hosting).some((file) => hidesInstalled(file, hosting)))
    return undefined;
  return host(resolve(path));
}

async function project(target: Target, hosting: Hosting): Promise<Outsider> {
  const { path, prefix } = target;
  const inside = await programAt(path);
  if ("noProgram" in inside) throw new Unfit(path, unreadable(inside.noProgram));
  const folder = resolve(inside.path);
  const bot = botIn({ ...target, path: folder }, path, hosting);
  if (typeof bot === "string") {
    const start = await unbuilt(bot, folder, [...filesIn(folder)], undefined, hosting);
    return { ...start, main: relative(folder, bot) };
  }
  const main = bot.parts[0].path;
  const host = hostFor({ prefix, path: main }, hosting, relative(folder, main));
  return { ...(await inCopy(folder, bot, host, hosting)), main: relative(folder, main) };
}

/** A folder that holds no zip or notebook is taken as it is, as its bot may be an executable. */
async function programAt(path: string): Promise<Work> {
  const isPacked = [...filesIn(path)].some((file) => isArchive(file) || isNotebook(file));
  return isPacked ? opened(path) : { path };
}

/** Starts the file at that path. */
type Host = (path: string) => Start;

async function inCopy(
  path: string,
  candidate: Candidate,
  host: Host | undefined,
  hosting: Hosting,
): Promise<Outsider> {
  await tryOnce(candidate.language, hosting);
  const builds = await buildCandidate(resolve(path), candidate, { ...hosting, nativeFlags });
  if (!Array.isArray(builds)) throw new Unfit(path, buildObstacle(builds));
  const built = builds[0] as Built;
  return keptIn(built, host?.(mainOf(built)) ?? unhosted(built), built.readable);
}

/** A file of no language that we build, in a copy of `files`, which lie in `home`. */
async function unbuilt(
  file: string,
  home: string,
  files: string[],
  host: Host | undefined,
  hosting: Hosting,
): Promise<Outsider> {
  const { top, placeOf } = copyOf(home, files);
  const copy = { top, cwd: placeOf(home) };
  const main = placeOf(file);
  // A `#!` line may lead to a version manager's shim, which a confined bot cannot see.
  const language = isConfining() ? scriptLanguageOf(file) : undefined;
  if (language) await tryOnce(language, hosting);
  if (host) return keptIn(copy, host(mainOf({ ...copy, main })));
  if (!language) return keptIn(copy, { launch: executable(main, []), clock: PLAIN_CLOCK });
  const interpreter = TOOLCHAINS[language].find(hosting);
  return keptIn(copy, unhosted({ ...copy, language, name: file, file: interpreter, main }));
}

function scriptLanguageOf(file: string): Language | undefined {
  const interpreter = basename(interpreterOf(file) ?? "");
  if (SCRIPT.test(file) || interpreter === "node") return "javascript";
  return /^python(3|$)/.test(interpreter) ? "python" : undefined;
}

/** It starts in its copy, and may write nowhere else. */
function keptIn({ top, cwd }: Copy, start: Start, readable: string[] = []): Outsider {
  const confinement = { readable, writable: [top] };
  return { ...start, launch: { ...start.launch, cwd, confinement }, copy: { top, cwd } };
}

/** Nothing, for a program that speaks the line protocol itself. Messages call it `name`. */
function hostFor(target: Target, hosting: Hosting, name = target.path): Host | undefined {
  const { prefix, path, picked } = target;
  if (prefix || PYTHON.test(path)) {
    const convention = conventionFor(target, name, hosting);
    return convention && ((file) => pythonHost(convention, file, picked, hosting));
  }
  if (!SCRIPT.test(path)) return undefined;
  const isPlain = !picked && !suitsHost(path) && readsLines(path, hosting);
  return isPlain ? undefined : (file) => scriptHost(file, picked);
}

function conventionFor(
  { prefix, path, picked }: Target,
  name: string,
  hosting: Hosting,
): Convention | undefined {
  if (picked) checkDefines(path, picked);
  if (prefix) return prefix as Convention;
  const [convention, another] = conventionsOf(path, picked);
  if (convention && !another) return convention;
  if (!convention && !picked && (readsLines(path, hosting) || startsItself(path))) return undefined;
  const bot = picked ? `${name}:${picked}` : name;
  const choices = [...PREFIXES.map((kind) => `${kind}:${bot}`), `"exec:python3 ${name}"`];
  const advice = `If it is one, use one of: ${choices.join(", ")}.`;
  const unclear = obstacle("It is not clear which kind of bot it is.", advice);
  throw new Unfit(bot, syntaxObstacle(path, basename(path)) ?? unclear);
}
