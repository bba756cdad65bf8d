// What running gives to reading: raw turns, with no idea of what the words mean.

/**
 * How a program stands when it has replied. It is "too-deep" if its stack has overflowed, "unfit"
 * if it needs what this machine lacks, and "out-of-time" once it has had all that it is allowed.
 */
export type Stop =
  "waiting" | "exited" | "crashed" | "too-deep" | "flooded" | "hung" | "unfit" | "out-of-time";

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

export interface Startable {
  /**
   * A host says when it waits, and gives each start another clock. Otherwise it is on a terminal,
   * where "waiting" is a guess from its silence.
   */
  isHosted: boolean;
  /** One run at a time. Nothing carries over from the one before. */
  start(): Promise<Running>;
  close(): Promise<void>;
}
