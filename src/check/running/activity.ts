// What a process and its children are doing, where Linux will tell us.

import { readdirSync, readFileSync, readlinkSync } from "node:fs";

export interface Activity {
  /** It is "watching" if it is asleep until a key comes, or else something such as a timer. */
  state: "working" | "reading" | "watching" | "pausing" | "unknown";
  /** Processor time so far, in milliseconds. */
  work: number;
  /** Grows whenever the thread that reads the terminal wakes. */
  wakes: number;
}

/** The numbers of the system calls that wait for input. */
const CALLS: Record<string, Record<"read" | "epoll" | "poll", number[]>> = {
  x64: { read: [0, 19], epoll: [232, 281], poll: [7, 23, 270, 271] },
  arm64: { read: [63, 65], epoll: [22], poll: [72, 73] },
};
const calls = process.platform === "linux" ? CALLS[process.arch] : undefined;

/** Inside bubblewrap, the terminal is /dev/console. */
const TERMINAL = /^\/dev\/(pts\/|tty|console)/;
/** A timer further off than this is no pause for effect. Node keeps one to tidy its memory. */
const FAR_OFF_MS = 5000;
const PRECEDENCE = ["working", "reading", "watching", "pausing"] as const;
const UNKNOWN: Activity = { state: "unknown", work: 0, wakes: 0 };

export function activityOf(pid: number): Activity {
  if (!calls) return UNKNOWN;
  try {
    const threads = threadsUnder(`${pid}`).map(threadActivity);
    // bubblewrap is still setting up, or the program has just ended.
    if (threads.length === 0) return { ...UNKNOWN, state: "working" };
    const state = PRECEDENCE.find((each) => threads.some((thread) => thread.state === each));
    const sum = (key: "work" | "wakes") => threads.reduce((all, thread) => all + thread[key], 0);
    return { state: state ?? "unknown", work: sum("work"), wakes: sum("wakes") };
  } catch {
    // Part of it has just ended, or we may not look.
    return UNKNOWN;
  }
}

function threadsUnder(pid: string): string[] {
  return readdirSync(`/proc/${pid}/task`).flatMap((id) => {
    const thread = `/proc/${pid}/task/${id}`;
    const children = read(`${thread}/children`).filter(Boolean);
    // It waits in `poll` for as long as the program runs, which would pass for watching.
    const isWrapper = read(`${thread}/comm`)[0] === "bwrap";
    return [...(isWrapper ? [] : [thread]), ...children.flatMap(threadsUnder)];
  });
}

function threadActivity(thread: string): Activity {
  const [nanoseconds, , turns] = read(`${thread}/schedstat`);
  const work = Number(nanoseconds) / 1e6;
  const state = stateOf(thread);
  if (state !== "reading") return { state, work, wakes: 0 };
  // It may have run while we looked.
  const isStill = read(`${thread}/schedstat`)[2] === turns;
  return { state: isStill ? state : "working", work, wakes: Number(turns) };
}

function stateOf(thread: string): Activity["state"] {
  const [call = "", first, , , timeout = ""] = read(`${thread}/syscall`);
  const [number, file] = [Number(call), Number(first)];
  if (call === "running") return "working";
  if (calls?.read.includes(number) && isTerminal(thread, file)) return "reading";
  if (calls?.epoll.includes(number) && watchesTerminal(thread, file)) {
    return Number(timeout) > FAR_OFF_MS ? "reading" : "watching";
  }
  return calls?.poll.includes(number) ? "watching" : "pausing";
}

function watchesTerminal(thread: string, epoll: number): boolean {
  const watched = readFileSync(`${thread}/fdinfo/${epoll}`, "utf8").matchAll(/^tfd:\s*(\d+)/gm);
  return [...watched].some(([, file]) => isTerminal(thread, Number(file)));
}

function isTerminal(thread: string, file: number): boolean {
  return TERMINAL.test(readlinkSync(`${thread}/fd/${file}`));
}

function read(path: string): string[] {
  return readFileSync(path, "utf8").trim().split(" ");
}
