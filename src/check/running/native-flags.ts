// What a C or C++ program is compiled with: its host, and headers that only Windows has.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { privateFolder } from "../../programs/copy.ts";
import { hostFile } from "./hosts.ts";

/** Windows' C library has no way to stand in for the keyboard, and no fork. */
export const HAS_NATIVE_HOST = process.platform !== "win32";

const WINDOWS_HEADERS = ["windows.h", "Windows.h", "conio.h"];
/** What Visual Studio puts in a new project, and what those files include. */
const PROJECT_HEADERS = ["stdafx.h", "StdAfx.h", "pch.h", "targetver.h", "SDKDDKVer.h", "tchar.h"];
const PROJECT_TEXT = "#include <stdio.h>\n#define _tmain main\n#define _TCHAR char\n";

let headers: string | undefined;

export function nativeFlags(language: "c" | "c++"): string[] {
  if (!HAS_NATIVE_HOST) return includeFlags();
  const host = hostFile(language === "c" ? "native/games.c" : "native/games.cpp");
  return [...includeFlags(), host, "-ldl"];
}

/** Our headers are searched last, so that a real one of the same name wins. */
export function includeFlags(): string[] {
  headers ??= writeHeaders();
  return ["-idirafter", headers];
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
