import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Node reads these certificates at each start, which can double its time. Only npm needs them.
const OFFLINE = { NODE_EXTRA_CA_CERTS: "" };

// Firefox is several times slower to drive, so it runs only the tests of the boards.
const BOARDS = "test/browser/{layout,play,steady}.test.ts";
const inBrowser = (program: string) => ({ ...OFFLINE, TEST_BROWSER: program });

const project = (name: string, include: string[], env: Record<string, string> = OFFLINE) => ({
  test: {
    name,
    include,
    env,
    chaiConfig: { truncateThreshold: 400 },
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});

export default defineConfig({
  test: {
    // Most tests wait on another process, so the usual spare core would only stand idle.
    maxWorkers: availableParallelism() + 1,
    chaiConfig: { truncateThreshold: 400 },
    projects: [
      project("node", ["src/**/*.test.ts", "test/*.test.ts", "test/marking/*.test.ts"]),
      project("programs", ["test/programs/*.test.ts"]),
      project("check", ["test/check/*.test.ts"]),
      project("package", ["test/package/*.test.ts"], {}),
      // The shell draws pages as the whole of Chromium does, and runs these tests in half the time.
      project("browser", ["test/browser/*.test.ts"], inBrowser("chromium-headless-shell")),
      project("firefox", [BOARDS], inBrowser("firefox-esr")),
      project("python", ["test/python/*.test.ts"]),
      project("windows", ["test/windows/*.test.ts"], {}),
    ],
  },
});
