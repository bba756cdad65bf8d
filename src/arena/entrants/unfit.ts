// Why something cannot be entered. In a contest, that costs only itself.

import { Refusal } from "../../core/refusal.ts";
import { readTree } from "../../programs/parsers.ts";
import type { StartFailure } from "../../programs/program.ts";
import { readSource } from "../../programs/sources.ts";
import { placeText } from "../causes.ts";
import type { LeftOut } from "../schedule.ts";

export type Obstacle = Omit<LeftOut, "bot" | "name" | "student">;

/** Matches the first error of gcc, clang or javac: "bot.c:3:7: error: expected ';'". */
const COMPILER_ERROR = /^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)/m;
const LINKER_ERROR = /(undefined|multiple definition).*/i;

export class Unfit extends Refusal {
  constructor(
    path: string,
    readonly obstacle: Obstacle,
  ) {
    super(`cannot enter '${path}'${placeText(obstacle)}. ${obstacle.cause}`);
  }
}

/** `ours` must be words of our own, as `--public` shows them. `more` may quote the entry. */
export function obstacle(ours: string, more = ""): Obstacle {
  return { cause: `${ours} ${more}`.trim(), publicCause: ours, file: null, line: null, stderr: "" };
}

export function unreadable(why: string): Obstacle {
  return obstacle("It has no program.", why);
}

export function buildObstacle({ isFault, cause, log }: StartFailure): Obstacle {
  const [, file = null, line, message = log.match(LINKER_ERROR)?.[0]] =
    log.match(COMPILER_ERROR) ?? [];
  const found = isFault
    ? obstacle("It does not compile.", message && `The compiler says: ${message}`)
    : obstacle("It cannot be built here.", cause);
  return { ...found, file, line: line ? Number(line) : null, stderr: log };
}

/** A slip in its syntax may be all that hides which kind of bot a Python file is. */
export function syntaxObstacle(path: string, file: string): Obstacle | undefined {
  const row = readTree("python", readSource(path).text, (root) => {
    if (!root.hasError) return undefined;
    let node = root;
    while (!node.isError && node.children.some(({ hasError }) => hasError))
      node = node.children.find(({ hasError }) => hasError) ?? node;
    return node.startPosition.row;
  });
  return row === undefined ? row : { ...obstacle("It has a syntax error."), file, line: row + 1 };
}
