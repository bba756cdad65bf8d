import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const project = (name: string, include: string[]) => ({
  test: { name, include, testTimeout: 120_000, hookTimeout: 60_000 },
});

export default defineConfig({
  test: {
    // Most tests wait on another process, so the usual spare core would only stand idle.
    maxWorkers: availableParallelism() + 1,
    projects: [
      project("node", ["src/**/*.test.ts", "test/*.test.ts", "test/marking/*.test.ts"]),
      project("programs", ["test/programs/*.test.ts"]),
      project("check", ["test/check/*.test.ts"]),
      project("package", ["test/package/*.test.ts"]),
      project("browser", ["test/browser/*.test.ts"]),
      project("python", ["test/python/*.test.ts"]),
      project("windows", ["test/windows/*.test.ts"]),
    ],
  },
});
