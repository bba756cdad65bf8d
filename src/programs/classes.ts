// Which paths were found among several people's work. A path alone does not show that.

import { resolve } from "node:path";

export const LINK_NOT_FOLLOWED = "It is a link, which could lead to someone else's work.";

const members = new Set<string>();

/** Notes, for the rest of the run, that each of these is a different person's work. */
export function noteClass(paths: string[]): void {
  for (const path of paths) members.add(resolve(path));
}

export function isInClass(path: string): boolean {
  return members.has(resolve(path));
}

/** Whether anything named so far was a download, or a folder of several people's work. */
export function isSeveralPeoples(): boolean {
  return members.size > 0;
}
