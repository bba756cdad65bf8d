// The JSON files of a saved marking. Each is replaced whole, so a reader never sees half of one.

import { existsSync } from "node:fs";
import * as v from "valibot";
import { Refusal } from "../../../core/refusal.ts";
import { readText, replaceFile } from "../whole-files.ts";

/** Gives nothing if there is no such file. */
export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  if (!existsSync(path)) return undefined;
  return parseJson(readText(path), schema, `'${path}' is damaged`);
}

/** `complaint` opens the refusal of a text that does not fit. */
export function parseJson<T>(
  text: string,
  schema: v.GenericSchema<unknown, T>,
  complaint: string,
): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = [v.getDotPath(issue), issue.message].filter(Boolean).join(": ");
  throw new Refusal(`${complaint}. ${cause}`);
}

export function saveJson(path: string, value: object): void {
  replaceFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
