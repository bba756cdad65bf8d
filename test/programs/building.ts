import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build } from "../../src/programs/build.ts";
import { folderOf } from "../rps.ts";

/** Starts it plainly, with one line of input, and gives all that it printed. */
export function run({ file, main, classes, cwd }) {
  const args = [...(classes ? ["-cp", classes] : []), ...(main ? [main] : [])];
  const { stdout, stderr } = spawnSync(file, args, { cwd, input: "r\n", encoding: "utf8" });
  return `${stdout}${stderr}`.trim();
}

/** What each program in a folder of these files prints, by its name, or else the failure. */
export async function outcome(files, handedIn = ".", options = {}) {
  const built = await build({ path: join(folderOf(files), handedIn) }, options);
  if (!Array.isArray(built)) return built;
  return built.map((program) => `${program.name.replaceAll("\\", "/")}: ${run(program)}`);
}
