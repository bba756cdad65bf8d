import type { Language } from "../program.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { native } from "./native.ts";
import { python } from "./python.ts";
import type { Toolchain } from "./toolchain.ts";

export const TOOLCHAINS: Record<Language, Toolchain> = {
  python,
  javascript,
  java,
  c: native("c"),
  "c++": native("c++"),
};
