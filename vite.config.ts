import { chmodSync, copyFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type EnvironmentOptions } from "vite";

const into = (folder: string) => ({
  outDir: resolve("dist", folder),
  emptyOutDir: true,
  license: { fileName: "third-party-licenses.md" },
});

// One file with no imports, so that a page can load it as it is.
const library: EnvironmentOptions = {
  resolve: { noExternal: true },
  build: { ...into("library"), rolldownOptions: { input: resolve("src/index.ts") } },
};

// Minified CommonJS, for a quick start: Node's ES module loader alone would be a fifth of it.
const command: EnvironmentOptions = {
  resolve: { noExternal: true, external: ["jiti", "@lydell/node-pty"] },
  build: {
    ...into("command"),
    minify: true,
    rolldownOptions: {
      input: {
        rps: resolve("src/cli/main.ts"),
        worker: resolve("src/arena/worker.ts"),
        "script-host": resolve("src/arena/hosts/script-host.ts"),
      },
      output: { format: "cjs", entryFileNames: "[name].cjs", chunkFileNames: "[name]-[hash].cjs" },
    },
  },
};

export default defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "warn",
  environments: { library, command, client: { build: into("web") } },
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments))
        await builder.build(environment);
      copyFileSync("src/arena/hosts/python_host.py", "dist/command/python_host.py");
      // After `npm link`, the command on the PATH is this very file.
      chmodSync("dist/command/rps.cjs", 0o755);
    },
  },
});
