// The plain questions of the package readline-sync, which would read the real terminal.

import { Unfit } from "./diagnosis.ts";

const UNKNOWN = ["keyIn", "keyInSelect", "promptLoop", "promptCL", "setDefaultOptions"];

export function readlineSync(ask: (message: string) => string) {
  const question = (message = "", options?: unknown) =>
    options ? refuse("question with options") : ask(message).trim();
  const keyInYN = (message = "") => /^y/i.test(question(`${message} [y/n]: `));
  const number = (parse: (text: string) => number) => (message?: string) => {
    let value = parse(question(message));
    while (Number.isNaN(value)) value = parse(question(`Input valid number, please.\n${message}`));
    return value;
  };
  return {
    ...Object.fromEntries(UNKNOWN.map((name) => [name, () => refuse(name)])),
    question,
    prompt: () => question("> "),
    questionInt: number(Number.parseInt),
    questionFloat: number(Number.parseFloat),
    keyInYN,
    keyInYNStrict: keyInYN,
    keyInPause: () => {},
  };
}

function refuse(name: string): never {
  throw new Unfit(`It needs readline-sync's ${name}, which cannot be played here.`);
}
