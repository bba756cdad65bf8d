// Puts a fault in the code into words. Importing this file loads no parser.

import { CONSTRUCTS, type Usage } from "../assignment/code-rules.ts";
import type { CodeFault } from "./faults.ts";

const UNDECIDED = "A teacher must decide whether this";

export function describeCodeFault(fault: CodeFault): string {
  const { rule, file, line } = fault;
  const place = line === undefined ? file : `${file}:${line}`;
  const isLength = rule.kind === "function-lines";
  return `${place}: ${isLength ? lengthFault(rule.most, fault) : usageFault(rule, fault)}`;
}

function lengthFault(most: number, { isCertain, name, length }: CodeFault): string {
  if (!isCertain) {
    return `${UNDECIDED} code, ${length} lines outside any function, breaks the limit of ${most}.`;
  }
  const subject = name ? `The function ${name}` : "This function";
  return `${subject} has ${length} lines of code, and the limit is ${most}.`;
}

function usageFault(rule: Usage, { isCertain }: CodeFault): string {
  const what = constructOf(rule);
  const isRequired = rule.kind === "must-use";
  if (isCertain)
    return isRequired ? `It must use ${what}, and has none.` : `It must not use ${what}.`;
  return `${UNDECIDED} is ${what}, which it must ${isRequired ? "use" : "not use"}.`;
}

function constructOf({ construct, name }: Usage): string {
  if (!name) return CONSTRUCTS[construct];
  return construct === "call" ? `a call to ${name}` : `a function named ${name}`;
}
