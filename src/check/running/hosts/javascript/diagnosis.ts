// What an error that nothing caught says about a program.

/** The program needs what we cannot give it. */
export class Unfit extends Error {}

const MISSING_PACKAGE = /^Cannot find (?:module|package) '([^./][^']*)'/;
const BROWSER_ONLY =
  /^(document|localStorage|location|navigator|addEventListener|\$) is not defined|^window\.\w+ is not a function/;
const OUR_FRAME =
  /^\s+at .*(node:|node_modules[\\/]jiti|hosts[\\/]javascript|<anonymous>\)$|dist[\\/]command)/;
const LOG_LINES = 10;

export function diagnose(error: unknown): [stop: string, log: string] {
  if (!(error instanceof Error)) return ["crashed", `Uncaught ${String(error)}`];
  const { message, stack = message } = error;
  const missing = message.match(MISSING_PACKAGE)?.[1];
  if (error instanceof Unfit) return ["unfit", message];
  if (missing) return ["unfit", `It needs the package '${missing}', which is not installed.`];
  if (BROWSER_ONLY.test(message)) return ["unfit", `It needs a web page: ${message}.`];
  // Where the stack runs out differs from run to run.
  if (message.startsWith("Maximum call stack")) return ["too-deep", `${error}`];
  const lines = stack.split("\n").filter((line) => !OUR_FRAME.test(line));
  return ["crashed", lines.slice(0, LOG_LINES).join("\n")];
}
