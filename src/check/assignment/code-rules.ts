// An assignment's rules for the code, as opposed to those for the game.

import { parseWholeNumber } from "../../core/answers.ts";
import { refuse, type Setting } from "./format.ts";

/** What a rule can ask for or forbid, and how a student is told of it. */
export const CONSTRUCTS = {
  heading: "a heading comment, before all its code",
  while: "a while loop",
  "do-while": "a do … while loop",
  "while-true": "a while (true) loop",
  break: "break",
  boolean: "a boolean",
  constant: "a named constant",
  function: "a function of your own",
  call: "a call",
  array: "an array or a list",
  collection: "a collection",
  class: "a class of your own",
};
export type Construct = keyof typeof CONSTRUCTS;

const DIALECTS = ["java", "python", "javascript", "typescript", "c", "c++"] as const;
export type Dialect = (typeof DIALECTS)[number];

export interface Usage {
  kind: "must-use" | "must-not-use";
  construct: Construct;
  /** Of the function or the call. */
  name: string | undefined;
  /** The one language that it holds for. */
  dialect: Dialect | undefined;
}

export type CodeRule = Usage | { kind: "function-lines"; most: number };

const USAGE = /^(\S+)(?:\s+(?:\w+\.)*([\p{L}\d_$]+))??(?:\s+in\s+(\S+))?$/u;
const MOST_LINES = 1000;

export function codeRulesIn(settings: Setting[]): CodeRule[] {
  const stated = settings.flatMap((setting) => rulesIn(setting).map((rule) => ({ setting, rule })));
  const rules = stated.map(({ rule }) => rule);
  // It would fail every program.
  for (const { setting, rule } of stated) {
    if (rule.kind === "must-not-use" && rules.some((other) => demands(other, rule)))
      refuse(setting, `'${rule.construct}' is both asked for and forbidden`);
  }
  return rules;
}

function rulesIn(setting: Setting): CodeRule[] {
  const kind = setting.name;
  if (kind === "function-lines") return [{ kind, most: linesIn(setting) }];
  if (kind !== "must-use" && kind !== "must-not-use") return [];
  const items = setting.text.split(",").map((item) => item.trim());
  return items.filter(Boolean).map((item) => ({ kind, ...usageIn(item, setting) }));
}

function demands(rule: CodeRule, { construct, name, dialect }: Usage): boolean {
  if (rule.kind !== "must-use") return false;
  const shareLanguage = !dialect || !rule.dialect || dialect === rule.dialect;
  return rule.construct === construct && rule.name === name && shareLanguage;
}

function linesIn(setting: Setting): number {
  return (
    parseWholeNumber(setting.text, 1, MOST_LINES) ??
    refuse(setting, `'${setting.name}' must be a whole number from 1 to ${MOST_LINES}`)
  );
}

function usageIn(item: string, setting: Setting): Omit<Usage, "kind"> {
  const [, word, name, language] = item.match(USAGE) ?? [];
  const constructs = Object.keys(CONSTRUCTS) as Construct[];
  const construct = constructs.find((each) => each === word?.toLowerCase());
  const dialect = DIALECTS.find((each) => each === language?.toLowerCase());
  if (!construct) refuse(setting, `'${item}' is not one of: ${constructs.join(", ")}`);
  if (language && !dialect) refuse(setting, `'${language}' is not one of: ${DIALECTS.join(", ")}`);
  if (construct === "call" && !name) refuse(setting, "'call' needs a name, as in 'call nextInt'");
  if (name && construct !== "call" && construct !== "function")
    refuse(setting, `expected a comma after '${word}'`);
  return { construct, name, dialect };
}
