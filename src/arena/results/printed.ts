// What a bot printed, cut to fit a page, with the error that ended it set apart.

import { splitLog } from "../crash.ts";

export interface Printed {
  /** Only after a forfeit: its uncaught error, or else its last lines. */
  error?: string | undefined;
  /** The end of the rest. */
  log: string;
}

/** `reason` is that of its forfeit, if any. `room` is in characters, and the error comes first. */
export function cutLog(log: string, reason: string | undefined, room: number): Printed {
  if (reason === undefined) return { log: ending(log, room) };
  const { before, last } = splitLog(reason, log);
  const error = abridged(last, room);
  return { error, log: ending(before, room - error.length) };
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
