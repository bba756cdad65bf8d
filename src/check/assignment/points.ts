// The checks, and what an assignment makes each of them worth.

import { tidy } from "../../core/answers.ts";
import { refuse, type Setting } from "./format.ts";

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
export function pointsIn(settings: Setting[]): Map<string, number> {
  const points = new Map<string, number>();
  for (const setting of settings) {
    for (const item of setting.text.split(",").map(tidy).filter(Boolean)) {
      const [, name, worth] = item.match(WORTH) ?? [];
      const check = CHECK_NAMES.find((each) => each === name);
      if (!check)
        refuse(setting, `'${item}' is not a check and a number. Checks: ${CHECK_NAMES.join(", ")}`);
      points.set(check, Number(worth));
    }
  }
  return points;
}
