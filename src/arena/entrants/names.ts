import { basename, dirname, parse } from "node:path";
import { tidy } from "../../core/answers.ts";
import { isFolder } from "../../programs/folders.ts";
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
    let name = stem;
    for (let copy = 2; taken.has(name); copy++) name = `${stem} (${copy})`;
    taken.add(name);
    return name;
  });
}

/** From the shortest to the surest. */
export function possibleNames({ bot, label, outsider }: Entrant): string[] {
  if (label) return [label];
  if (!outsider) return [tidy(bot)];
  const { file, picked, launch } = outsider;
  if (file === undefined)
    return [[basename(launch.file), ...launch.args].join(" ").slice(0, MAX_COMMAND)];
  const { base } = parse(file);
  const name = isFolder(file) ? base : parse(file).name;
  const suffix = picked ? `:${picked}` : "";
  const isCommand = !outsider.isHosted && launch.cwd === undefined;
  const rest = isCommand ? launch.args.filter((word) => word !== file) : [];
  const longer = [base + suffix, `${basename(dirname(file))}/${name}${suffix}`];
  return [picked ?? name, [name + suffix, ...rest].join(" ").slice(0, MAX_COMMAND), ...longer];
}
