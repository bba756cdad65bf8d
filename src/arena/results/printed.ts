// What a bot printed, with the error that ended it set apart.

export interface Printed {
  /** Only after a forfeit: its last error, or else its last lines. */
  error?: string | undefined;
  /** The end of the rest. */
  log: string;
}

/** Python's traceback, and then the line that heads a trace in JavaScript or Java. */
const OPENINGS = [/^Traceback /, /^\S*(Error|Exception)\b/];
const LAST_LINES = 3;

/** `room` is in characters, and the error has first call on it. */
export function cutLog(log: string, hasForfeited: boolean, room: number): Printed {
  if (!hasForfeited) return { log: ending(log, room) };
  const lines = log.trimEnd().split(/\r?\n/);
  const starts = OPENINGS.map((opening) => lines.findLastIndex((line) => opening.test(line)));
  const start = starts.find((line) => line >= 0) ?? -LAST_LINES;
  const error = abridged(lines.slice(start).join("\n"), room);
  return { error, log: ending(lines.slice(0, start).join("\n"), room - error.length) };
}

function ending(text: string, room: number): string {
  if (room <= 0) return "";
  return text.length > room ? `…${text.slice(-room)}` : text;
}

/** Some languages put the message above the trace and some below, so it is the middle that goes. */
function abridged(text: string, room: number): string {
  const half = Math.ceil(room / 2);
  return text.length > room ? `${text.slice(0, half)}…\n…${text.slice(-half)}` : text;
}
