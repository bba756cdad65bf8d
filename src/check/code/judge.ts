// Holds one program's code to the rules.

import { plural } from "../../core/text.ts";
import { CONSTRUCTS, type CodeRule, type Dialect, type Usage } from "../assignment/code-rules.ts";
import { fail, pass, type Ruling, unknown, worst } from "../judging/evidence.ts";
import { GRAMMARS } from "./grammars.ts";
import { functionsIn, linesOf } from "./lengths.ts";
import { type Capture, ofKind, type Survey } from "./survey.ts";

/** `files` begin with the one that the program starts from. */
export function judge(files: Survey[], dialect: Dialect, rules: CodeRule[]): Ruling {
  const asked = rules.filter((rule) => holdsFor(dialect, rule));
  const findings = asked.flatMap((rule) => findingsOf(rule, files));
  const [error] = files.flatMap(({ captures }) => ofKind(captures, "error"));
  if (error) {
    const doubt = `${error.place}: The syntax is not clear here, so the code may have been misread.`;
    return unknown([doubt, ...findings.map(({ message }) => message)].join("\n"));
  }
  const ruling = worst(findings);
  if (!ruling) return pass(`The code keeps ${plural(asked.length, "rule")}.`);
  return { ...ruling, message: findings.map(({ message }) => message).join("\n") };
}

function holdsFor(dialect: Dialect, rule: CodeRule): boolean {
  if (rule.kind === "function-lines") return true;
  const isLacking = GRAMMARS[dialect].lacks?.includes(rule.construct);
  return !isLacking && (rule.dialect ?? dialect) === dialect;
}

function findingsOf(rule: CodeRule, files: Survey[]): Ruling[] {
  if (rule.kind === "must-use") return missing(rule, files);
  if (rule.kind !== "function-lines") return forbidden(rule, files);
  return files.flatMap((file) => [
    ...longFunctions(rule.most, file),
    ...longScript(rule.most, file),
  ]);
}

function missing(rule: Usage, files: Survey[]): Ruling[] {
  const { sure, doubtful } = firstUses(rule, files);
  if (sure) return [];
  if (doubtful) return [undecided(doubtful, `is ${describe(rule)}, which it must use`)];
  return [fail(`${files[0]?.file}: It must use ${describe(rule)}, and has none.`)];
}

function forbidden(rule: Usage, files: Survey[]): Ruling[] {
  const { sure, doubtful } = firstUses(rule, files);
  if (sure) return [fail(`${sure.place}: It must not use ${describe(rule)}.`)];
  return doubtful ? [undecided(doubtful, `is ${describe(rule)}, which it must not use`)] : [];
}

function longFunctions(most: number, file: Survey): Ruling[] {
  return functionsIn(file).flatMap((each) => {
    const lines = linesOf(each, file);
    const what = each.name ? `The function ${each.name}` : "This function";
    const message = `${each.place}: ${what} has ${lines} lines of code, and the limit is ${most}.`;
    return lines > most ? [fail(message)] : [];
  });
}

/** A script's own statements do the work of `main`, but they are not a function. */
function longScript(most: number, file: Survey): Ruling[] {
  const statements = ofKind(file.captures, "statement");
  const lines = statements.reduce((sum, each) => sum + linesOf(each, file), 0);
  const question = `code, ${lines} lines outside any function, breaks the limit of ${most}`;
  return lines > most ? [undecided(statements[0] as Capture, question)] : [];
}

function undecided({ place }: Capture, question: string): Ruling {
  return unknown(`${place}: A teacher must decide whether this ${question}.`);
}

function firstUses(rule: Usage, files: Survey[]) {
  const uses = files.flatMap(({ captures }) => captures).filter((each) => isNamed(each, rule));
  const [sure] = ofKind(uses, rule.construct);
  const [doubtful] = ofKind(uses, `${rule.construct}.maybe`);
  return { sure, doubtful };
}

function isNamed({ name = "" }: Capture, rule: Usage): boolean {
  if (rule.name) return plain(name) === plain(rule.name);
  return rule.construct !== "function" || !["", "main"].includes(name);
}

/** Each language has its own way to join words: compareOutcome is compare_outcome. */
function plain(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

function describe({ construct, name }: Usage): string {
  if (!name) return CONSTRUCTS[construct];
  return construct === "call" ? `a call to ${name}` : `a function named ${name}`;
}
