// Confinement on Linux: the arguments for bubblewrap.

import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { findProgram } from "../launch.ts";
import type { Ask } from "./needs.ts";
import type { Rule } from "./view.ts";

/** Root would keep its capabilities if they were not dropped. */
const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];
/** Most systems have these as links into /usr. */
const TOP_FOLDERS = ["/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/** All of /etc would show the machine's secrets to a program that root runs. */
const SETTINGS = /^(alternatives|ld\.so\.cache|localtime|java.*|python.*|crypto-policies)$/;
/** Private folders are held in memory, so they have a limit too. */
const FOLDER_BYTES = 256 * 2 ** 20;

export const PRIVATE_FOLDER = "/tmp";

let sizeFlags: string[] | undefined;

export function linuxFiles(): string[] {
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  const folders = TOP_FOLDERS.filter((path) => !isLink(path));
  return ["/usr", "/nix/store", ...folders, ...settings.map((name) => `/etc/${name}`)];
}

export function bubblewrap(
  view: Rule[],
  cwd: string,
  isOnOurTerminal: boolean,
  ask: Ask,
): string[] {
  const file = findProgram("bwrap") ?? "bwrap";
  // Older releases lack this option.
  sizeFlags ??= ask({ file, args: ["--help"] }).includes("--size")
    ? ["--size", `${FOLDER_BYTES}`]
    : [];
  const links = TOP_FOLDERS.filter(isLink);
  const isBehindLink = (path: string) => links.some((link) => `${path}/`.startsWith(`${link}/`));
  const rules = view.filter(([path]) => !isBehindLink(path));
  const covers = rules.filter(([, access]) => access === "hidden").map(([path]) => path);
  return [
    file,
    ...ISOLATION,
    // Otherwise it could type into the user's shell.
    ...(isOnOurTerminal ? ["--new-session"] : []),
    ...links.flatMap((link) => ["--symlink", readlinkSync(link), link]),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...[PRIVATE_FOLDER, "/dev/shm"].flatMap((path) => [...(sizeFlags ?? []), "--tmpfs", path]),
    ...rules.flatMap(mount),
    // Root needs no capability to change the kernel's settings in /proc.
    ...["/", "/dev", "/proc", ...covers].flatMap((path) => ["--remount-ro", path]),
    ...["--chdir", cwd, "--"],
  ];
}

function mount([path, access]: Rule): string[] {
  if (access === "hidden") return ["--tmpfs", path];
  return [access === "writable" ? "--bind" : "--ro-bind", path, path];
}

function isLink(path: string): boolean {
  return existsSync(path) && lstatSync(path).isSymbolicLink();
}
