// What each language must say about itself.

import { Refusal } from "../../core/refusal.ts";
import { findProgram } from "../launch.ts";
import type { Built, Language, StartFailure } from "../program.ts";
import type { SourceFile } from "../sources.ts";

/** The file that a program starts from, and then those that it may use. */
export type Parts = [main: SourceFile, ...others: SourceFile[]];

export interface BuildOptions {
  python?: string | undefined;
  /** More arguments for the compiler. */
  nativeFlags?: (language: "c" | "c++") => string[];
  /** Called as each program begins to be built. */
  onBuild?: (language: Language) => void;
}

export interface BuildFolders extends BuildOptions {
  /** The top of the copy. */
  root: string;
  /** An empty folder outside the copy, for what is compiled. */
  output: string;
}

export type EntryPoint = Pick<Built, "file" | "main" | "classes" | "readable">;

export interface Toolchain {
  /** Its compiler or interpreter. Refuses if a tool is missing. */
  find(options: BuildOptions): string;
  /** The programs that these files make up, going by their text. */
  programsIn(sources: SourceFile[]): Parts[];
  /** The files that it takes code from, in a program that starts in `folder`. */
  importsOf(source: SourceFile, folder: string, options: BuildOptions): string[];
  build(parts: Parts, workplace: BuildFolders): Promise<EntryPoint[] | StartFailure>;
}

export function tool(...names: string[]): string {
  const found = names.map(findProgram).find(Boolean);
  if (found) return found;
  throw new Refusal(
    `some programs need '${names[0]}', which is not on the PATH. Install it first.`,
  );
}
