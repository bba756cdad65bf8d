// The file in a Gradescope export that says whose each submission is.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { Refusal } from "../../core/refusal.ts";

export const GRADESCOPE_NAMES = "submission_metadata.yml";

const Submitter = v.object({
  ":name": v.optional(v.string()),
  ":sid": v.optional(v.string()),
  ":email": v.optional(v.string()),
});
const List = v.record(v.string(), v.object({ ":submitters": v.array(Submitter) }));

/** Returns a way to ask who handed in a folder such as "submission_5". With no list, nobody did. */
export function readSubmitters(
  folder: string,
): (submission: string) => { name: string; id: string }[] {
  const path = join(folder, GRADESCOPE_NAMES);
  if (!existsSync(path)) return () => [];
  const list = parseList(readFileSync(path, "utf8"));
  return (submission) => {
    const submitters = list[submission]?.[":submitters"];
    if (!submitters) throw damaged(`it does not list ${submission}`);
    return submitters.map((person) => {
      const id = person[":sid"] || person[":email"] || submission;
      return { name: person[":name"] ?? id, id };
    });
  };
}

function parseList(text: string) {
  try {
    return v.parse(List, parse(text, { schema: "failsafe", logLevel: "error", maxAliasCount: -1 }));
  } catch {
    throw damaged("it cannot be read as a list of students");
  }
}

function damaged(cause: string): Refusal {
  return new Refusal(
    `'${GRADESCOPE_NAMES}' is damaged or cut short: ${cause}. Export the submissions again.`,
  );
}
