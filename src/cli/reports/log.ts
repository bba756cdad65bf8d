const LOG_LINES = 8;

/** The end of what a program printed, set off from our own words. */
export function logLines(log: string): string[] {
  const lines = log.split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.slice(-LOG_LINES).map((line) => `  | ${line.replaceAll("\t", "    ")}`);
}
