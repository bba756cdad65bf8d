// The three conventions that public Python bots are written in.

import { Refusal } from "../../core/refusal.ts";
import { readSource } from "../../programs/sources.ts";

/** Seconds for each move, and a bank for the whole match that slower moves draw on. */
export interface Clock {
  perMove: number;
  bank: number;
}

export const PLAIN_CLOCK: Clock = { perMove: 2, bank: 0 };

/** rpscontest allows 5 s a match. freeCodeCamp has no limit, but a sleeper must not hang the run. */
export const CONVENTIONS = {
  kaggle: { perMove: 1, bank: 60 },
  rpscontest: { perMove: 2, bank: 5 },
  freecodecamp: { perMove: 2, bank: 30 },
} satisfies Record<string, Clock>;

export type Convention = keyof typeof CONVENTIONS;

export function isConvention(name: string): name is Convention {
  return Object.hasOwn(CONVENTIONS, name);
}

/** Those that a file, or one function in it, looks to be written in. */
export function conventionsOf(file: string, picked?: string): Convention[] {
  const source = readSource(file).text.replace(/^\s*#.*$/gm, "");
  // Whatever its functions are called, a program that reads its own input speaks the line protocol.
  if (!picked && /\bsys\.stdin\b/.test(source) && !source.includes("lastOpponentAction")) return [];
  const defines = (name: string, parameter = "") =>
    new RegExp(`^def ${name}\\(\\s*${parameter}`, "m").test(source);
  const isKaggle =
    source.includes("lastOpponentAction") ||
    defines(picked ?? "\\w+", "_?obs") ||
    (!picked && defines("agent"));
  // The previous play is its one argument, but for those with defaults.
  const alone = "\\s*(\\)|[:=]|,\\s*\\w+\\s*[:=])";
  const isPlayer = picked
    ? !isKaggle && defines(picked, `\\w+${alone}`)
    : defines("player", `\\w+${alone}`);
  const setsOutput = /\boutput\b[\w\s,]*=(?!=)/.test(source);
  const readsStdin = /\bstdin\b|\binput\(/.test(source);
  const signs: Record<Convention, boolean> = {
    kaggle: isKaggle,
    freecodecamp: isPlayer,
    rpscontest: setsOutput && !(picked || isKaggle || isPlayer || readsStdin),
  };
  return Object.keys(signs)
    .filter(isConvention)
    .filter((convention) => signs[convention]);
}

/** A mistyped function must not become a forfeit, and so a win for its opponent. */
export function checkDefines(file: string, name: string): void {
  const source = readSource(file).text;
  if (source.split(/\W+/).includes(name)) return;
  const functions = source.match(/(?<=^def )\w+/gm) ?? ["none"];
  throw new Refusal(
    `there is no function '${name}' in '${file}'. Functions: ${functions.join(", ")}.`,
  );
}
