import type { Launch } from "../../programs/launch.ts";
import { RUN_MARK } from "../../programs/reaper.ts";

/** The environment that a program runs in: UTF-8, and no remarks from its interpreter. */
export function environmentOf(launch: Launch): NodeJS.ProcessEnv {
  // Java announces these options, in a line that is not the student's.
  const { JAVA_TOOL_OPTIONS, _JAVA_OPTIONS, JDK_JAVA_OPTIONS, ...inherited } = process.env;
  const python = { PYTHONUTF8: "1", PYTHONWARNINGS: "ignore", PYTHONDONTWRITEBYTECODE: "1" };
  const node = { NODE_NO_WARNINGS: "1" };
  return { ...inherited, ...python, ...node, TERM: "xterm", ...launch.env, ...RUN_MARK };
}
