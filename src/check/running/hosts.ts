// How each language's host is started.

import { createRequire } from "node:module";

import type { Launch } from "../../programs/launch.ts";
import type { Built, Obstacle } from "../../programs/program.ts";

export async function hostFor({ language, file, main, cwd }: Built): Promise<Launch | Obstacle> {
  if (language === "python") return { file, args: [hostFile("python/rps_games.py"), main], cwd };
  return { isFault: false, cause: "There is no host for this language.", log: "" };
}

/** The build puts the hosts in one place, which package.json names. */
function hostFile(path: string): string {
  return createRequire(import.meta.url).resolve(`#hosts/${path}`);
}
