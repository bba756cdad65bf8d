// What a C or C++ program is compiled with: its host, and headers that only Windows has.

import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { privateFolder } from "../../programs/copy.ts";
import { TOOLCHAINS } from "../../programs/languages/index.ts";
import { askTool } from "../../programs/processes.ts";
import { hostFile } from "./hosts.ts";

type Native = "c" | "c++";

/** Windows' C library has no way to stand in for the keyboard, and no fork. */
export const HAS_NATIVE_HOST = process.platform !== "win32";

const WINDOWS_HEADERS = ["windows.h", "Windows.h", "conio.h"];
/** What Visual Studio puts in a new project, and what those files include. */
const PROJECT_HEADERS = ["stdafx.h", "StdAfx.h", "pch.h", "targetver.h", "SDKDDKVer.h", "tchar.h"];
const PROJECT_TEXT = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n";

let headers: string | undefined;
const hosts = new Map<Native, string>();

export function nativeFlags(language: Native): string[] {
  if (!HAS_NATIVE_HOST) return includeFlags();
  const host = hosts.get(language) ?? compileHost(language);
  hosts.set(language, host);
  return [...includeFlags(), host, "-ldl"];
}

/** Our headers are searched last, so that a real one of the same name wins. */
export function includeFlags(): string[] {
  headers ??= writeHeaders();
  return ["-idirafter", headers];
}

/** Once for a whole class, as it takes longer to compile than a student's program. */
function compileHost(language: Native): string {
  const source = hostFile(language === "c" ? "native/games.c" : "native/games.cpp");
  const folder = privateFolder();
  const object = join(folder, "host.o");
  const standard = language === "c" ? "-std=gnu17" : "-std=gnu++17";
  const args = [standard, "-c", source, "-o", object];
  const confinement = { readable: [], writable: [folder] };
  askTool({ file: TOOLCHAINS[language].find({}), args, confinement });
  if (!existsSync(object)) throw new Refusal(`The host for ${language} does not compile here.`);
  return object;
}

/** They are made here, as names that differ only in case cannot be kept in git. */
function writeHeaders(): string {
  const folder = privateFolder();
  const windows = `#include "${hostFile("native/windows-stand-in.h")}"\n`;
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  for (const name of WINDOWS_HEADERS) write(name, windows);
  for (const name of PROJECT_HEADERS) write(name, PROJECT_TEXT);
  return folder;
}
