import { basename, dirname, parse, resolve } from "node:path";
import { tidy } from "../../core/answers.ts";
import { isFolder } from "../../programs/folders.ts";
import { takeName } from "../numbering.ts";
import type { Entrant } from "./entrant.ts";

const MAX_COMMAND = 30;

/** The shortest name for each that no other bot has. Copies within the list are numbered. */
export function shortNames(entrants: Entrant[], everyone: Entrant[]): string[] {
  const owners = new Map<string, Set<string>>();
  for (const entrant of everyone) {
    for (const name of possibleNames(entrant))
      owners.set(name, (owners.get(name) ?? new Set()).add(entrant.bot));
  }
  const taken = new Set<string>();
  return entrants.map((entrant) => {
    const names = possibleNames(entrant);
    const stem = names.find((name) => owners.get(name)?.size === 1) ?? `${names.at(-1)}`;
    return takeName(stem, taken);
  });
}

/** From the shortest to the surest. */
export function possibleNames({ bot, label, target, outsider }: Entrant): string[] {
  if (label) return [label];
  if (!target) return [tidy(bot)];
  if (!outsider) return namesOfFile(resolve(target.path), target.picked, []);
  const { file, picked, launch } = outsider;
  if (file === undefined)
    return [[basename(launch.file), ...launch.args].join(" ").slice(0, MAX_COMMAND)];
  const isCommand = !outsider.isHosted && launch.cwd === undefined;
  return namesOfFile(file, picked, isCommand ? launch.args.filter((word) => word !== file) : []);
}

function namesOfFile(file: string, picked: string | undefined, args: string[]): string[] {
  const { base } = parse(file);
  const name = isFolder(file) ? base : parse(file).name;
  const suffix = picked ? `:${picked}` : "";
  const longer = [base + suffix, `${basename(dirname(file))}/${name}${suffix}`];
  return [picked ?? name, [name + suffix, ...args].join(" ").slice(0, MAX_COMMAND), ...longer];
}
