// Someone else's program, from what was handed in to what can be started.

import type { Launch } from "./launch.ts";

/** Who handed something in, as far as a course site's download says. */
export interface Student {
  site: "Canvas" | "Moodle" | "Blackboard" | "Brightspace" | "Gradescope";
  name: string;
  id: string;
  isLate?: boolean;
  /** Compared as text, a newer attempt is greater. Absent if the site does not tell. */
  attempt?: string;
  /** Canvas's ID for one of the student's files, which a comment must name. */
  attachment?: string;
}

/** The ID that we give to Moodle's default group, which has none of its own. */
export const DEFAULT_GROUP = "default";

/** A source file or a project's folder, or why there is no program. */
export type Work = { path: string } | { noProgram: string };

/** One person's work, or a command. */
export type Submission = { name: string; student?: Student } & (Work | { launch: Launch });

export type Language = "python" | "javascript" | "java" | "c" | "c++";

export interface Copy {
  /** The folder that holds all of it. */
  top: string;
  /** The working folder, inside that. */
  cwd: string;
}

/** A program that is ready to start, in a copy of its own. */
export interface Built extends Copy {
  language: Language;
  /** The file that it starts from, as its author knows it. */
  name: string;
  /** The interpreter, the `java` command or the compiled executable. */
  file: string;
  /** The script's path, or the main class's name. Empty for an executable. */
  main: string;
  /** Java's class path. */
  classes?: string;
  /** What it needs outside its copy: what was compiled, or the packages installed beside it. */
  readable?: string[];
}

/** Why a program cannot be started. */
export interface StartFailure {
  /** It would stop the program on its author's machine too. */
  isFault: boolean;
  /** A sentence. */
  cause: string;
  /** What the compiler or interpreter said. */
  log: string;
}
