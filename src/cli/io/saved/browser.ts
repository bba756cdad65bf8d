// biome-ignore lint/style/noRestrictedImports: the user's browser must outlive this command
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { privateFolder } from "../../../programs/copy.ts";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "open",
  win32: `${process.env.SystemRoot}\\explorer.exe`,
};

/** Other users can read a command line, so the browser is given a private file that leads on. */
export function openInBrowser(secretUrl: string): void {
  const file = join(privateFolder(), "marks.html");
  const page = `<!doctype html><meta http-equiv="refresh" content="0; url=${secretUrl}">`;
  writeFileSync(file, page, { mode: 0o600 });
  const opener = OPENERS[process.platform] ?? "xdg-open";
  const child = spawn(opener, [file], { stdio: "ignore", detached: true });
  // With no browser to start, the printed address is enough.
  child.on("error", () => {});
  child.unref();
}
