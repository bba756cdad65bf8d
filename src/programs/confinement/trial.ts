// Tries a toolchain under confinement, so that a fault of ours is never taken for a program's.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { privateFolder, withoutTempPaths } from "../copy.ts";
import { TOOLCHAINS } from "../languages/index.ts";
import { tool } from "../languages/toolchain.ts";
import type { Launch } from "../launch.ts";
import { runTool } from "../processes.ts";
import type { Language } from "../program.ts";
import { readSource } from "../sources.ts";
import { isConfining } from "./mode.ts";

type Options = { python?: string | undefined };

const NATIVE_SAMPLES = {
  c: ["trial.c", "#include <stdio.h>\nint main(void) { return 0; }\n"],
  "c++": ["trial.cpp", "#include <new>\nint main() { delete new int; }\n"],
} as const;

/** Refuses if one of them cannot run confined. Does nothing where programs are not confined. */
export async function tryLanguages(languages: Language[], options: Options): Promise<void> {
  if (!isConfining()) return;
  await Promise.all([...new Set(languages)].map((language) => tryLanguage(language, options)));
}

/** For an interpreter that no toolchain finds, such as Python 2. */
export function tryPython(file: string): Promise<void> {
  return tryTool({ file, args: ["-c", "import random"] });
}

async function tryLanguage(language: Language, options: Options): Promise<void> {
  const file = TOOLCHAINS[language].find(options);
  if (language === "python") return tryPython(file);
  if (language === "javascript") return tryTool({ file, args: ["-e", ""] });
  if (language !== "java") return tryCompiler(language, file);
  await Promise.all(
    [file, tool("java")].map((each) => tryTool({ file: each, args: ["-version"] })),
  );
}

async function tryCompiler(language: "c" | "c++", compiler: string): Promise<void> {
  const [name, text] = NATIVE_SAMPLES[language];
  const [root, output] = [privateFolder(), privateFolder()];
  writeFileSync(join(root, name), text);
  const built = await TOOLCHAINS[language].build([readSource(join(root, name))], { root, output });
  if (!Array.isArray(built)) refuse(compiler, built.log);
  for (const { file } of built) await tryTool({ file, args: [] }, [output]);
}

async function tryTool(launch: Launch, readable: string[] = []): Promise<void> {
  if (!isConfining()) return;
  const { status, output } = await runTool({ ...launch, confinement: { readable, writable: [] } });
  if (status !== 0) refuse(launch.file, output);
}

function refuse(file: string, log: string): never {
  const [reason] = log.trim().split("\n");
  const advice = "Use another installation of it, or add --unconfined.";
  const cause = `'${file}' does not work under confinement (${reason || "it gave no reason"})`;
  throw new Refusal(`${withoutTempPaths(cause)}. ${advice}`);
}
