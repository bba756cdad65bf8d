// Who is who in a contest that changes. An entry is known by its name and its contents.

import { findBuiltIn } from "../bots/index.ts";
import { digest } from "./draws.ts";
import { takeName, withoutNumber } from "./numbering.ts";
import type { Entry, Settings } from "./schedule.ts";

/** Settings whose entries may have no ids yet. */
type Draft = Omit<Settings, "bots"> & { bots: (Omit<Entry, "id"> & Partial<Entry>)[] };

type Named = Pick<Entry, "name" | "student">;

type Described = Draft["bots"][number] & { contents: string };

/** The one built-in whose moves may change from release to release. */
const UNSETTLED = "adaptive";
/** The release in which its moves last changed. Raising this sets its saved matches aside. */
const UNSETTLED_EDITION = "0.2.0";

export function editionOf(bot: string): string | undefined {
  return findBuiltIn(bot)?.name === UNSETTLED ? UNSETTLED_EDITION : undefined;
}

export function withIds<Listed extends Draft>(draft: Listed): Listed & Settings {
  const bots = described(draft).map(({ contents, ...entry }) => ({
    ...entry,
    id: entry.id ?? digest(entry.name, contents),
  }));
  return { ...draft, bots };
}

/**
 * Gives each entry the id that it had before, if it was ever entered. A namesake's coming or going
 * changes a short name, so `aliases` has all that each entry could have been shown as.
 */
export function recognise(now: Settings, aliases: string[][], history: Settings[]): Settings {
  const earlier = history.toReversed().flatMap(described);
  const entries = described(now);
  const isAlias = (old: Described, place: number) =>
    aliases[place]?.includes(withoutNumber(old.name));
  // The surest signs come first, so that one copy of a program does not take another's matches.
  const signs: ((old: Described, place: number) => boolean | undefined)[] = [
    (old, place) => old.name === entries[place]?.name,
    (old, place) => old.bot === entries[place]?.bot && isAlias(old, place),
    isAlias,
  ];
  const ids: (string | undefined)[] = [];
  for (const isSame of signs) {
    for (const [place, { contents }] of entries.entries()) {
      ids[place] ??= earlier.find(
        (old) => old.contents === contents && isSame(old, place) && !ids.includes(old.id),
      )?.id;
    }
  }
  const unused = (id: string): string => (ids.includes(id) ? unused(digest(id)) : id);
  const bots = now.bots.map((entry, place) => ({ ...entry, id: ids[place] ?? unused(entry.id) }));
  return { ...now, bots };
}

/** Students keep the names that they had, so that a namesake who comes late takes the number. */
export function withKeptNames(now: Settings, history: Settings[]): Settings {
  const others = everyoneIn(now).filter(({ student }) => student === undefined);
  const taken = new Set(others.map(({ name }) => name));
  const names = new Map<string, string>();
  const keyOf = ({ student, name }: Named) => student && `${student} ${withoutNumber(name)}`;
  for (const entry of [...history.toReversed(), now].flatMap(everyoneIn)) {
    const [key, name] = [keyOf(entry), entry.name];
    if (key && !names.has(key))
      names.set(key, takeName(taken.has(name) ? withoutNumber(name) : name, taken));
  }
  const renamed = <Each extends Named>(entry: Each): Each => ({
    ...entry,
    name: names.get(keyOf(entry) ?? "") ?? entry.name,
  });
  return { ...now, bots: now.bots.map(renamed), leftOut: now.leftOut?.map(renamed) };
}

export function everyoneIn({ bots, leftOut = [] }: Settings): Named[] {
  return [...bots, ...leftOut];
}

/** Makes the named entries new ones, for a change that their contents do not show. */
export function renewed(settings: Settings, names: string[]): Settings {
  const bots = settings.bots.map((entry) =>
    names.includes(entry.name) ? { ...entry, id: digest(entry.id, "renewed") } : entry,
  );
  return { ...settings, bots };
}

/** `contents` is all but the name. One bot may be both ranked and in the field, as two entries. */
function described({ bots, ranked, release }: Draft): Described[] {
  return bots.map((entry, place) => {
    const { bot, sha256, python } = entry;
    const builtIn = findBuiltIn(bot)?.name;
    const manner = builtIn ?? (sha256 ? withoutPath(bot.trim()) : bot);
    // Files from before 0.3.0 give no edition, and theirs is their release.
    const edition = builtIn === UNSETTLED ? (entry.edition ?? release) : sha256;
    return { ...entry, contents: JSON.stringify([place < ranked, manner, edition, python]) };
  });
}

/** How a file is run, wherever it lies: its convention, type and function, or its command. */
function withoutPath(bot: string): string {
  const prefix = bot.match(/^\w{2,}:/)?.[0].toLowerCase() ?? "";
  const rest = bot.slice(prefix.length);
  if (prefix !== "exec:") return prefix + rest.match(/(\.\w+)?(:\w+)?(?=[\\/]*$)/)?.[0];
  const quoted = rest.match(/("[^"]*"|'[^']*'|\S)+/g) ?? [];
  const words = quoted.map((word) => word.replace(/["']/g, ""));
  const argument = words.findIndex((word, i) => i > 0 && /^[^-].*\.[a-z]+$/i.test(word));
  const file = Math.max(argument, 0);
  return words.map((word, i) => (i === file ? word.replace(/^.*[\\/]/, "") : word)).join(" ");
}
