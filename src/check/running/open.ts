// From a submission to the one program in it that is the game.

import { build } from "../../programs/build.ts";
import { noFault } from "../../programs/languages/compiler.ts";
import type { Built, StartFailure, Submission } from "../../programs/program.ts";
import { Hosted } from "./hosted.ts";
import { prepareHost, withHost } from "./hosts.ts";
import { HAS_NATIVE_HOST, nativeFlags } from "./native-flags.ts";
import { type Original, withNoHost } from "./no-host.ts";
import type { Reply, Runner } from "./run.ts";
import { onTerminal } from "./unhosted.ts";
import { commandWorkspace, privateWorkspace, type Workspace } from "./workspace.ts";

/** The game, and then any other versions that the student left, which open in the same words. */
export type Versions = [game: Runner, ...others: (Runner & { name: string })[]];

/** A program that asks for input. */
interface Asker {
  name: string;
  runner: Runner;
  question: string;
}

export async function openProgram(
  submission: Submission,
  { python }: { python?: string | undefined },
): Promise<Versions | StartFailure> {
  if ("noProgram" in submission) return noFault(submission.noProgram);
  if ("launch" in submission) return alone(await onTerminal(commandWorkspace(submission.launch)));
  const original = { path: submission.path, python };
  const candidates = await build(original, { python, nativeFlags, onBuild: prepareHost });
  if (!Array.isArray(candidates)) return candidates;
  const [game, ...others] = candidates.length > 1 ? await askersAmong(candidates, original) : [];
  if (!game) return alone(await open(candidates[0] as Built, original));
  const rivals = others.filter((other) => !isSameGame(game, other));
  if (rivals.length === 0)
    return [game.runner, ...others.map(({ runner, name }) => Object.assign(runner, { name }))];
  const names = [game, ...rivals].map(({ name }) => name).join(", ");
  return noFault(`More than one program asks for input, so the game is not clear: ${names}.`);
}

function alone(opened: Runner | StartFailure): Versions | StartFailure {
  return "cause" in opened ? opened : [opened];
}

async function open(built: Built, original: Original): Promise<Runner | StartFailure> {
  const workspace = privateWorkspace(built);
  const isNative = built.language === "c" || built.language === "c++";
  if (isNative && !HAS_NATIVE_HOST) return onTerminal(workspace);
  const hosted = await withHost(built, workspace);
  if ("cause" in hosted) return hosted;
  return new Hosted(hosted, () => openUnhosted(built, workspace, original));
}

async function openUnhosted(built: Built, workspace: Workspace, original: Original) {
  const plain = await withNoHost(built, workspace, original);
  const runner = plain && (await onTerminal(plain));
  if (!runner || "cause" in runner) return undefined;
  // Only a run shows whether a package that we stand in for, such as prompt-sync, is installed.
  const lacksPackage =
    built.language === "javascript" && (await openingOf(runner)).stop === "unfit";
  return lacksPackage ? undefined : runner;
}

async function askersAmong(candidates: Built[], original: Original): Promise<Asker[]> {
  const askers: Asker[] = [];
  for (const built of candidates) {
    const runner = await open(built, original);
    if ("cause" in runner) continue;
    const { stop, output } = await openingOf(runner);
    if (stop === "waiting") askers.push({ name: built.name, runner, question: output.trim() });
  }
  return askers;
}

/** A crash may be the host's doing, so then the program is tried without it. */
async function openingOf(runner: Runner): Promise<Reply> {
  const { opening } = await runner.start(0);
  await runner.close();
  const unhosted = opening.stop === "crashed" && (await runner.withoutHost());
  return unhosted ? openingOf(unhosted) : opening;
}

/** A second copy opens with the same words, and a launcher with a banner before them. */
function isSameGame(a: Asker, b: Asker): boolean {
  return a.question.endsWith(b.question) || b.question.endsWith(a.question);
}
