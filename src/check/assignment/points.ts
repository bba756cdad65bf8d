// The checks, and what an assignment makes each of them worth.

import { tidy } from "../../core/answers.ts";
import { type Phrase, refuse } from "./format.ts";

export const CHECK_NAMES = [
  "runs",
  "wording",
  "input",
  "results",
  "score",
  "flow",
  "random",
  "code",
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];

const WORTH = /^(\w+)[\s:=]+(\d{1,4}(?:\.\d{1,2})?)$/;

/** From lines such as "points = results 3, code 2". */
export function pointsIn(phrases: Phrase[]): Map<string, number> {
  const points = new Map<string, number>();
  for (const phrase of phrases) {
    for (const item of phrase.text.split(",").map(tidy).filter(Boolean)) {
      const [, name, worth] = item.match(WORTH) ?? [];
      const check = CHECK_NAMES.find((each) => each === name);
      if (!check)
        refuse(phrase, `'${item}' is not a check and a number. Checks: ${CHECK_NAMES.join(", ")}`);
      points.set(check, Number(worth));
    }
  }
  return points;
}
