import { appendFileSync, chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
        "hosts/javascript/games": resolve("src/check/running/hosts/javascript/games.ts"),
      },
      // web-tree-sitter has an eval, for inline JavaScript, which no grammar has.
      checks: { eval: false },
      output: {
        format: "cjs",
        entryFileNames: "[name].cjs",
        chunkFileNames: "[name]-[hash].cjs",
        // What a game needs goes in one file, where sharing with other commands would make it ten.
        codeSplitting: { groups: [{ name: "play", test: /cli.commands.play/ }] },
      },
    },
  },
};

/** A page that the command holds as one file. Each is built alone, so that they share no chunk. */
const page = (name: string): EnvironmentOptions => ({
  consumer: "client",
  build: {
    ...into(name),
    modulePreload: false,
    rolldownOptions: { input: resolve("src/web", name, "index.html") },
  },
});
const pages = { standings: page("standings"), marks: page("marks") };

/** A built page as one file, with its script, its style and their licences in it. */
function inlined(name: string): string {
  const read = (path: string) => readFileSync(resolve("dist", name, name, path), "utf8");
  return read("index.html")
    .replace(/<script [^>]*src="(.*?)">/, (_, path) => `<script type="module">${read(path)}`)
    .replace(
      /<link rel="stylesheet" [^>]*href="(.*?)">/,
      (_, path) => `<style>${read(path)}</style>`,
    )
    .concat(`<!--\n${read("../third-party-licenses.md")}-->\n`);
}

const GRAMMARS = ["java", "python", "javascript", "typescript", "c", "cpp"];

/** The bundler does not see WebAssembly files, so it neither copies them nor lists their licences. */
function copyParsers(folder: string): void {
  const grammars = GRAMMARS.map((language) => `tree-sitter-${language}`);
  for (const name of ["web-tree-sitter", ...grammars])
    cpSync(`node_modules/${name}/${name}.wasm`, `${folder}/parsers/${name}.wasm`);
  for (const name of grammars) {
    const read = (file: string) => readFileSync(`node_modules/${name}/${file}`, "utf8");
    const { version, license } = JSON.parse(read("package.json"));
    const notice = `\n## ${name} - ${version} (${license})\n\n${read("LICENSE")}`;
    appendFileSync(`${folder}/third-party-licenses.md`, notice);
  }
}

export default defineConfig({
  root: "src/web",
  base: "./",
  logLevel: "warn",
  environments: { library, command, ...pages, client: { build: into("web") } },
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments))
        await builder.build(environment);
      for (const host of ["python", "native"]) {
        cpSync(`src/arena/hosts/${host}`, `dist/command/${host}`, { recursive: true });
      }
      for (const host of ["python", "java", "native"])
        cpSync(`src/check/running/hosts/${host}`, `dist/command/hosts/${host}`, {
          recursive: true,
        });
      copyParsers("dist/command");
      for (const name of Object.keys(pages)) {
        writeFileSync(`dist/command/${name}.html`, inlined(name));
        rmSync(`dist/${name}`, { recursive: true });
      }
      // After `npm link`, the command on the PATH is this very file.
      chmodSync("dist/command/rps.cjs", 0o755);
    },
  },
});
