import { Command, type ErrorOptions, InvalidArgumentError } from "commander";
import { parseWholeNumber, tidy } from "../core/answers.ts";
import { Refusal } from "../core/refusal.ts";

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

  example(...lines: string[]): this {
    return this.addHelpText("after", ["\nExample:", ...lines].join("\n  "));
  }

  private allowed(): string {
    if (this.parent === null) return `Commands: ${this.commands.map((c) => c.name()).join(", ")}.`;
    return `Options: ${[...this.options.map((option) => option.flags), "--help"].join(", ")}.`;
  }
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
