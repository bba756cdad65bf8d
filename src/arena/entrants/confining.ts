// What is settled before any bot is built or run: whether bots are confined, and that they can be.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { findBuiltIn } from "../../bots/index.ts";
import { isSeveralPeoples } from "../../programs/classes.ts";
import { chooseConfinement } from "../../programs/confinement/choose.ts";
import { startParsers } from "../../programs/parsers.ts";
import { isClass, noteEntries } from "./classes.ts";
import type { Hosting } from "./launches.ts";
import { parseTarget, splitLabel } from "./target.ts";

interface Options extends Hosting {
  unconfined?: boolean | undefined;
  save?: string | undefined;
}

/** Refuses a folder of several people's bots if nothing can confine them. */
export async function confineBots(
  typed: string[],
  options: Options,
  warn: (why: string) => void,
): Promise<void> {
  const { unconfined, save } = options;
  if (unconfined) return void chooseConfinement({ unconfined, isSeveralPeoples: false });
  const targets = typed
    .map(splitLabel)
    .filter(({ bot }) => !findBuiltIn(bot))
    .map(({ bot, label }) => ({ ...parseTarget(bot), label }))
    .filter(({ prefix, path }) => prefix !== "exec" && existsSync(path));
  if (targets.length === 0) return;
  await startParsers();
  for (const target of targets) {
    if (!target.label && isClass(target, options)) noteEntries(target, options);
  }
  const paths = [...targets.map(({ path }) => path), dirname(save ?? ".")];
  chooseConfinement({ isSeveralPeoples: isSeveralPeoples(), paths, warn });
}
