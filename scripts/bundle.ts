/** Bundles the server and the client into dist, with the grammars, the schema and the licence notices beside them. */
import { build, type BuildOptions, type BuildResult, type Plugin } from "esbuild";
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { writeConfigSchema } from "./config-schema";
import { writeNotices } from "./notices";
import { warmUp } from "./warm-up";

const GRAMMARS = [
  "web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-typescript/tree-sitter-typescript.wasm",
  "tree-sitter-python/tree-sitter-python.wasm",
  "tree-sitter-go/tree-sitter-go.wasm",
  "tree-sitter-java/tree-sitter-java.wasm",
  "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
  "tree-sitter-json/tree-sitter-json.wasm",
  "@tree-sitter-grammars/tree-sitter-yaml/tree-sitter-yaml.wasm",
  "@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm",
];

const SHARED: BuildOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  define: { BUNDLED: "true" },
  // The package's ES module needs `import.meta`, which a CommonJS bundle lacks.
  alias: { "web-tree-sitter": "./node_modules/web-tree-sitter/web-tree-sitter.cjs" },
  // A script run from cached bytecode cannot use `import()`.
  supported: { "dynamic-import": false },
  logLevel: "warning",
  metafile: true,
};

const SERVER_ENTRIES = {
  "gcp-infra": "server/src/main.ts",
  lsp: "server/src/lsp/main.ts",
  cli: "server/src/cli/main.ts",
};

const libraries = new Set<string>();

function libraryFile(name: string): string {
  return `libraries/${name.replace(/\W/g, "-")}`;
}

/** What libraries.ts requires goes into files of its own, which cost nothing until they are needed. */
const lazyLibraries: Plugin = {
  name: "lazy-libraries",
  setup({ onResolve }) {
    onResolve({ filter: /^[^.]/ }, ({ importer, path }) => {
      if (basename(importer) !== "libraries.ts" || path.startsWith("node:")) return undefined;
      libraries.add(path);
      return { path: `./${libraryFile(path)}.js`, external: true };
    });
  },
};

/** The LSP libraries load these up front, for transports and helpers that the server does not use. */
const lazyBuiltIns: Plugin = {
  name: "lazy-built-ins",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(crypto|child_process)$/ }, ({ path }) => ({ path, namespace: "lazy" }));
    onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("node:${path}")[name] });`,
    }));
  },
};

async function main(): Promise<void> {
  mkdirSync("dist/grammars", { recursive: true });
  for (const file of GRAMMARS) copyFileSync(join("node_modules", file), join("dist/grammars", basename(file)));
  const bundles: BuildResult[] = await Promise.all([
    build({
      ...SHARED,
      entryPoints: SERVER_ENTRIES,
      outdir: "dist",
      plugins: [lazyLibraries, lazyBuiltIns],
      // The source stays in memory. Its names are kept for stack traces.
      minifyWhitespace: true,
      lineLimit: 500,
    }),
    build({
      ...SHARED,
      entryPoints: ["client/src/extension.ts"],
      outfile: "dist/extension.js",
      external: ["vscode"],
      minify: true,
    }),
  ]);
  const entryPoints = [...libraries].map((name) => ({ in: require.resolve(name), out: libraryFile(name) }));
  bundles.push(await build({ ...SHARED, entryPoints, outdir: "dist", minify: true }));
  const bundled = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  writeNotices("dist/THIRD-PARTY-NOTICES.txt", [...bundled, ...GRAMMARS.map((file) => `node_modules/${file}`)]);
  writeConfigSchema("dist/gcp-infra.schema.json");
  await warmUp();
}

void main();
