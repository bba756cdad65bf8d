// From a submission to the one program in it that is the game.

import { readFileSync } from "node:fs";
import { build } from "../../programs/build.ts";
import { noFault } from "../../programs/languages/compiler.ts";
import type { Built, StartFailure, Submission } from "../../programs/program.ts";
import { rememberFolder } from "./folder.ts";
import { Hosted } from "./hosted.ts";
import { hostFor, prepareHost } from "./hosts.ts";
import { HAS_NATIVE_HOST, nativeFlags } from "./native-flags.ts";
import type { Startable } from "./run.ts";
import { onTerminal } from "./unhosted.ts";

/** Ways in which Python reads the keyboard without `sys.stdin`. */
const PAST_THE_HOST =
  /^\s*(import|from)\s.*\b(curses|select|prompt_toolkit|questionary)\b|\bos\.read\(|\bopen\(0|\/dev\/tty/m;

interface Asker {
  name: string;
  program: Startable;
  question: string;
}

/** The game. A student may also have left other versions of it, which open in the same words. */
type Opened = Startable & { versions?: Asker[] };

export async function openProgram(
  submission: Submission,
  options: { python?: string | undefined },
): Promise<Opened | StartFailure> {
  if ("noProgram" in submission) return noFault(submission.noProgram);
  // A command runs where the teacher typed it, and that folder is not ours to put back.
  if ("launch" in submission) return onTerminal(submission.launch, () => {});
  const candidates = await build(submission, { ...options, nativeFlags, onBuild: prepareHost });
  if (!Array.isArray(candidates)) return candidates;
  const askers = candidates.length > 1 ? await askersAmong(candidates) : [];
  const [game, ...versions] = askers;
  if (!game) return open(candidates[0] as Built);
  const rivals = versions.filter((other) => !isSameGame(game, other));
  if (rivals.length === 0) return Object.assign(game.program, { versions });
  const names = [game, ...rivals].map(({ name }) => name).join(", ");
  return noFault(`More than one program asks for input, so the game is not clear: ${names}.`);
}

async function open(built: Built): Promise<Startable | StartFailure> {
  const { file, main, cwd } = built;
  const restoreFolder = rememberFolder(cwd);
  if (needsTerminal(built))
    return onTerminal({ file, args: main ? [main] : [], cwd }, restoreFolder);
  const launch = await hostFor(built);
  return "cause" in launch ? launch : new Hosted(launch, restoreFolder);
}

function needsTerminal({ language, main }: Built): boolean {
  if (language === "python") return PAST_THE_HOST.test(readFileSync(main, "utf8"));
  return (language === "c" || language === "c++") && !HAS_NATIVE_HOST;
}

async function askersAmong(candidates: Built[]): Promise<Asker[]> {
  const askers: Asker[] = [];
  for (const built of candidates) {
    const program = await open(built);
    if ("cause" in program) continue;
    const { opening } = await program.start();
    await program.close();
    if (opening.stop !== "waiting") continue;
    askers.push({ name: built.name, program, question: opening.output.trim() });
  }
  return askers;
}

/** A second copy opens with the same words, and a launcher with a banner before them. */
function isSameGame(a: Asker, b: Asker): boolean {
  return a.question.endsWith(b.question) || b.question.endsWith(a.question);
}
