import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { askTool, runTool, startOnPipes } from "../../src/programs/processes.ts";

const node = (script, env) => ({ file: process.execPath, args: ["-e", script], env });

test("a child that leaves the group cannot hold its dead parent's pipes open", async () => {
  const { status, output } = await runTool(
    node(`const options = { detached: true, stdio: "inherit" };
      const child = child_process.spawn(process.execPath, ["-e", "setTimeout(Date, 6e5)"], options);
      console.log(child.pid);
      process.exit(3);`),
  );
  onTestFinished(() => void process.kill(Number(output)));
  expect([status, output]).toEqual([3, expect.stringMatching(/^\d+\n$/)]);
});

test("a launch adds to our environment, and can take a variable out of it", () => {
  vi.stubEnv("KEPT", "kept");
  vi.stubEnv("REMOVED", "removed");
  onTestFinished(() => vi.unstubAllEnvs());
  const script = "const { KEPT, ADDED, REMOVED } = process.env; console.log(KEPT, ADDED, REMOVED)";
  expect(askTool(node(script, { ADDED: "added", REMOVED: undefined }))).toBe(
    "kept added undefined\n",
  );
});

test("a missing program is an error that names it", async () => {
  const missing = { file: "no-such-tool", args: [] };
  const [error] = await once(startOnPipes(missing), "error");
  expect(error.code).toBe("ENOENT");
  await expect(runTool(missing)).rejects.toThrow("no-such-tool");
});
