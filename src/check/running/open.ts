// From a submission to the one program in it that is the game.

import { build } from "../../programs/build.ts";
import { excuse } from "../../programs/languages/compiler.ts";
import type { Built, Obstacle, Submission } from "../../programs/program.ts";
import { rememberFolder } from "./folder.ts";
import { Hosted } from "./hosted.ts";
import { hostFor } from "./hosts.ts";
import { nativeFlags } from "./native-flags.ts";
import type { Startable } from "./run.ts";

interface Asker {
  name: string;
  program: Startable;
  question: string;
}

export async function openProgram(
  submission: Submission,
  options: { python?: string | undefined },
): Promise<Startable | Obstacle> {
  if ("launch" in submission) return excuse("There is no terminal.");
  const candidates = await build(submission, { ...options, nativeFlags });
  if (!Array.isArray(candidates)) return candidates;
  const askers = candidates.length > 1 ? await askersAmong(candidates) : [];
  const [game] = askers;
  if (!game) return open(candidates[0] as Built);
  const rivals = askers.filter((other) => !isSameGame(game, other));
  if (rivals.length === 0) return game.program;
  const names = [game, ...rivals].map(({ name }) => name).join(", ");
  return excuse(`More than one program asks for input, so the game is not clear: ${names}.`);
}

async function open(built: Built): Promise<Startable | Obstacle> {
  const launch = await hostFor(built);
  return "cause" in launch ? launch : new Hosted(launch, rememberFolder(built.cwd));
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
