// Finds where one program's code breaks the rules.

import type { CodeRule, Dialect, Usage } from "../assignment/code-rules.ts";
import { GRAMMARS } from "./grammars.ts";
import { functionsIn, linesOf } from "./lengths.ts";
import { type Capture, ofKind, type Survey } from "./survey.ts";

export interface CodeFault {
  rule: CodeRule;
  /** False where a teacher must decide. Such a fault gives `unknown`, and not `fail`. */
  isCertain: boolean;
  file: string;
  /** Absent where the fault is that something is missing. */
  line?: number;
  /** The lines of code in a function that is too long, or outside any function. */
  length?: number;
  /** Of the function that is too long, if it has one. */
  name?: string | undefined;
}

/** A rule is not asked of a language that it is not for, or that has no such construct. */
export function appliesTo(dialect: Dialect, rule: CodeRule): boolean {
  if (rule.kind === "function-lines") return true;
  const isLacking = GRAMMARS[dialect].lacks?.includes(rule.construct);
  return !isLacking && (rule.dialect ?? dialect) === dialect;
}

/** `files` begin with the one that the program starts from. */
export function faultsAgainst(rule: CodeRule, files: Survey[]): CodeFault[] {
  if (rule.kind !== "function-lines") return usageFaults(rule, files);
  const lengths = files.flatMap((file) => [...functionLengths(file), ...scriptLength(file)]);
  return lengths.filter(({ length }) => length > rule.most).map((each) => ({ rule, ...each }));
}

function usageFaults(rule: Usage, files: Survey[]): CodeFault[] {
  const uses = files.flatMap(({ captures }) => captures).filter((each) => isNamed(each, rule));
  const [certain] = ofKind(uses, rule.construct);
  const [doubtful] = ofKind(uses, `${rule.construct}.maybe`);
  const isRequired = rule.kind === "must-use";
  if (certain) return isRequired ? [] : [{ rule, isCertain: true, ...placeOf(certain) }];
  if (doubtful) return [{ rule, isCertain: false, ...placeOf(doubtful) }];
  return isRequired ? [{ rule, isCertain: true, file: (files[0] as Survey).file }] : [];
}

function functionLengths(file: Survey) {
  return functionsIn(file).map((each) => {
    return { isCertain: true, ...placeOf(each), name: each.name, length: linesOf(each, file) };
  });
}

/** A script's own statements do the work of `main`, but they are not a function. */
function scriptLength(file: Survey) {
  const statements = ofKind(file.captures, "statement");
  const length = statements.reduce((sum, each) => sum + linesOf(each, file), 0);
  const [first] = statements;
  return first ? [{ isCertain: false, ...placeOf(first), length }] : [];
}

function placeOf({ file, line }: Capture) {
  return { file, line };
}

function isNamed({ name = "" }: Capture, rule: Usage): boolean {
  if (rule.name) return plain(name) === plain(rule.name);
  return rule.construct !== "function" || !["", "main"].includes(name);
}

/** Each language has its own way to join words: compareOutcome is compare_outcome. */
function plain(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}
