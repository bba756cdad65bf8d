import type { Submission } from "../../programs/program.ts";
import type { CodeRule } from "../assignment/code-rules.ts";
import { type Ruling, unknown } from "../judging/evidence.ts";

export async function code(_submission: Submission, _rules: CodeRule[]): Promise<Ruling> {
  return unknown("The code was not read.");
}
