// What running gives to reading: raw turns, with no idea of what the words mean.

/**
 * How a program stands when it has replied. It is "too-deep" if its stack has overflowed, "unfit"
 * if it needs what this machine lacks, and "out-of-time" once it has had all that it is allowed.
 */
export type Stop =
  | "waiting"
  | "exited"
  | "crashed"
  | "too-deep"
  | "out-of-memory"
  | "flooded"
  | "hung"
  | "unfit"
  | "out-of-time";

export interface Reply {
  /** What it printed since the last answer, as a person would see it, without that answer's echo. */
  output: string;
  stop: Stop;
  /** Why it crashed or is unfit, in its interpreter's words or in ours. Never the student's. */
  log: string;
}

/** One start of a program. */
export interface Running {
  opening: Reply;
  /** Only while it is waiting. */
  type(answer: string): Promise<Reply>;
  /** Ends it wherever it stands. */
  end(): Promise<void>;
}

export interface Runner {
  /** Whether the same seed and answers always give the same replies. */
  isSeeded: boolean;
  /** The seed is from 0 to 2^32 - 1. Ends any run in progress, and nothing of it carries over. */
  start(seed: number): Promise<Running>;
  /** Waits for the next second, where the clock is real. `srand(time(0))` draws alike until then. */
  nextSecond?(): Promise<void>;
  /**
   * The same program as its student would run it: with no host, and typed on a terminal. Undefined
   * if it is already run so, if it needs our stand-ins to run at all, or if there is no terminal.
   */
  withoutHost(): Promise<Runner | undefined>;
  /** Ends its processes, and those of `withoutHost`. It can still be started again. */
  close(): Promise<void>;
}

/** A run that was over before the program began. */
export function neverStarted(stop: Stop, log = ""): Running {
  const opening = { output: "", stop, log };
  return { opening, type: async () => opening, end: async () => {} };
}
