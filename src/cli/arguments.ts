import {
  Command,
  type ErrorOptions,
  InvalidArgumentError,
  type ParseOptionsResult,
} from "commander";
import type { Shard } from "../arena/schedule.ts";
import { parseWholeNumber, tidy } from "../core/answers.ts";
import { Refusal } from "../core/refusal.ts";
import { findGame, GAMES, type ListedGame } from "../games/index.ts";

/** A command whose every complaint is one line that also says what is allowed. */
export class RpsCommand extends Command {
  override createCommand(name?: string): RpsCommand {
    return new RpsCommand(name);
  }

  override error(message: string, { code }: ErrorOptions = {}): never {
    const complaint = message.replace(/^error: /, "").replace(/\n\((Did .*)\)$/, ". $1");
    const sentence = /[.?]$/.test(complaint) ? complaint : `${complaint}.`;
    if (code === "commander.invalidArgument") throw new Refusal(sentence);
    if (code !== "commander.excessArguments") throw new Refusal(`${sentence} ${this.allowed()}`);
    const excess = this.args[this.registeredArguments.length];
    throw new Refusal(`unexpected argument '${excess}' for '${this.name()}'. ${this.allowed()}`);
  }

  // Commander would take the next option for a value that was left out.
  override parseOptions(args: string[]): ParseOptionsResult {
    for (const [i, arg] of args.entries()) {
      const option = this.options.find(({ long }) => long === arg);
      if (option?.required && isOption(args[i + 1])) {
        this.error(`option '${option.flags}' argument missing, before '${args[i + 1]}'`);
      }
    }
    return super.parseOptions(args);
  }

  example(...lines: string[]): this {
    return this.addHelpText("after", ["\nExample:", ...lines].join("\n  "));
  }

  private allowed(): string {
    if (this.parent === null) return `Commands: ${this.commands.map((c) => c.name()).join(", ")}.`;
    return `Options: ${[...this.options.map((option) => option.flags), "--help"].join(", ")}.`;
  }
}

/**
 * Moves the command's name to the front, from wherever it stands among the options. With none, it
 * is the first command. Commander's own default would swallow a mistyped name, not suggest one.
 */
export function commandFirst(program: Command, args: string[]): [string, ...string[]] {
  const [first] = args;
  if (first && ["-h", "--help", "-V", "--version"].includes(first)) return [first];
  const options = program.commands.flatMap((command) => command.options);
  for (let i = 0; i < args.length; i++) {
    const arg = args[i] as string;
    if (!arg.startsWith("-")) return withoutHelp(tidy(arg), args.toSpliced(i, 1));
    const option = options.find(({ long }) => long === arg.split("=")[0]);
    // There is no telling whether the word after an unknown option is its value.
    if (!option) break;
    if (option.required && !arg.includes("=") && !isOption(args[i + 1])) i++;
  }
  return [`${program.commands[0]?.name()}`, ...args];
}

function withoutHelp(name: string, rest: string[]): [string, ...string[]] {
  if (name !== "help") return [name, ...rest];
  return rest[0] === undefined ? ["--help"] : [tidy(rest[0]), "--help"];
}

/** A negative number is a value, and so is a lone dash. */
function isOption(arg = ""): boolean {
  return /^-[-a-z]/i.test(arg);
}

export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    const number = parseWholeNumber(value, min, max);
    if (number !== undefined) return number;
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

export function seconds(max: number): (value: string) => number {
  return (value) => {
    const number = /^\d*\.?\d+$/.test(tidy(value)) ? Number(tidy(value)) : 0;
    if (number > 0 && number <= max) return number;
    throw new InvalidArgumentError(`Use a number of seconds above 0 and up to ${max}.`);
  };
}

export function outOf(value: string): number {
  const number = /^\d{1,6}(\.\d+)?$/.test(tidy(value)) ? Number(tidy(value)) : 0;
  if (number > 0) return number;
  throw new InvalidArgumentError("Use a number above 0, such as 100.");
}

export function gameNamed(name: string): ListedGame {
  const game = findGame(name);
  if (game) return game;
  throw new InvalidArgumentError(`Use one of: ${GAMES.map((listed) => listed.name).join(", ")}.`);
}

/** For an option that may be given more than once. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function oneOf(...choices: string[]): (value: string) => string {
  return (value) => {
    if (choices.includes(tidy(value))) return tidy(value);
    throw new InvalidArgumentError(`Use one of: ${choices.join(", ")}.`);
  };
}

export function shard(value: string): Shard {
  const [part, of, more] = value.split("/").map((number) => parseWholeNumber(number, 1, 1e6) ?? 0);
  if (part && of && part <= of && more === undefined) return { part, of };
  throw new InvalidArgumentError("Use K/N, with K from 1 to N, such as 2/8.");
}
