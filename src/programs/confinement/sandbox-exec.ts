// Confinement on macOS: a profile for sandbox-exec. It has not been tried on a Mac.

import type { Access, Rule } from "./view.ts";

export const MAC_FILES = [
  ...["/usr", "/bin", "/sbin", "/System/Library", "/System/Volumes/Preboot/Cryptexes"],
  ...["/Library/Apple", "/Library/Developer", "/Library/Frameworks", "/Library/Java"],
  ...["/Applications/Xcode.app", "/private/var/select", "/private/var/db/timezone"],
  ...["Cellar", "opt", "lib", "include"].map((name) => `/opt/homebrew/${name}`),
];

const BASE = `(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom" "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null" "/dev/tty") (subpath "/dev/fd"))
(allow file-ioctl (regex #"^/dev/tty"))`;

const OPERATIONS: Record<Access, string> = {
  hidden: "deny file-read-data file-write*",
  readable: "allow file-read* file-map-executable",
  writable: "allow file-read* file-map-executable file-write*",
};

export function sandboxExec(view: Rule[]): string[] {
  // As parameters, paths need no quoting.
  const parameters = view.flatMap(([path], i) => ["-D", `PATH${i}=${path}`]);
  const rules = view.map(([, access], i) => `(${OPERATIONS[access]} (subpath (param "PATH${i}")))`);
  return ["/usr/bin/sandbox-exec", ...parameters, "-p", [BASE, ...rules].join("\n")];
}
