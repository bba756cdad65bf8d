// What a C or C++ program is compiled with: its host, and headers that only Windows has.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { privateFolder } from "../../programs/copy.ts";
import { hostFile } from "./hosts.ts";

/** Windows' C library has no way to stand in for the keyboard, and no fork. */
export const HAS_NATIVE_HOST = process.platform !== "win32";

let headers: string | undefined;

export function nativeFlags(language: "c" | "c++"): string[] {
  headers ??= writeHeaders();
  // They come last, so that a real header of the same name wins.
  const includes = ["-idirafter", headers];
  if (!HAS_NATIVE_HOST) return includes;
  const host = hostFile(language === "c" ? "native/games.c" : "native/games.cpp");
  return [...includes, host, "-ldl"];
}

/** They are made here, as names that differ only in case cannot be kept in git. */
function writeHeaders(): string {
  const folder = privateFolder();
  const windows = `#include "${hostFile("native/windows-stand-in.h")}"\n`;
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  for (const name of ["windows.h", "Windows.h", "conio.h"]) write(name, windows);
  for (const name of ["stdafx.h", "StdAfx.h", "pch.h"]) write(name, "#include <stdio.h>\n");
  return folder;
}
