import type { Launch } from "../../programs/launch.ts";

/** The environment that a program runs in: UTF-8, and no remarks from its interpreter. */
export function environmentOf(launch: Launch): NodeJS.ProcessEnv {
  // Java announces these options, in a line that is not the student's.
  const java = {
    JAVA_TOOL_OPTIONS: undefined,
    _JAVA_OPTIONS: undefined,
    JDK_JAVA_OPTIONS: undefined,
  };
  const python = { PYTHONUTF8: "1", PYTHONWARNINGS: "ignore", PYTHONDONTWRITEBYTECODE: "1" };
  const node = { NODE_NO_WARNINGS: "1" };
  return { ...java, ...python, ...node, TERM: "xterm", ...launch.env };
}
