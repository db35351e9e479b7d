/** Races the server against the language servers that run beside it. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { packageVersion } from "../schemas/build/packages";
import { SERVER } from "../scripts/lsp-client";
import { freshFolder, median, printTable, WORK } from "./measure";
import { PROGRAMS, sized } from "./programs";
import { race, type Server, type Timings } from "./session";

const TOOLS = join(WORK, "tools");
const PYTHON_PACKAGES = join(WORK, "python");
const PACKAGES = ["typescript-language-server@5.3.0", "typescript@7.1.2", "pyright@1.1.414"];
const ROUNDS = 9;
const SLOW_TURN = 3;
const MEASURES = ["firstHover", "completion", "diagnostics", "peakMb"] as const;

interface Peer extends Server {
  /** It takes part in only every third round. */
  isSlow?: boolean;
}

interface Race {
  program: keyof typeof PROGRAMS;
  peers: Record<string, Peer>;
  /** The project's dependencies. */
  packages: string[];
}

const script = (path: string, ...args: string[]): string[] => [
  process.execPath,
  join(TOOLS, "node_modules", path),
  ...args,
];

const TYPESCRIPT_PEERS: Record<string, Peer> = {
  "TypeScript 6": {
    command: script("typescript-language-server/lib/cli.mjs", "--stdio"),
    options: {
      tsserver: { path: resolve("node_modules/typescript/lib/tsserver.js") },
      disableAutomaticTypingAcquisition: true,
    },
    isSlow: true,
  },
  // The binary itself, so that its Node launcher does not count against it.
  "TypeScript 7": {
    command: [
      join(TOOLS, `node_modules/@typescript/typescript-${process.platform}-${process.arch}/lib/tsc`),
      "--lsp",
      "--stdio",
    ],
  },
};

const PYRIGHT = { command: script("pyright/langserver.index.js", "--stdio"), isSlow: true };

const PULUMI = ["@pulumi/gcp", "@pulumi/pulumi"];
const CDKTF = ["@cdktf/provider-google", "cdktf", "constructs"];

/** The TypeScript servers index every package that the project names, whether or not the file imports it. */
const TABLES: Record<string, Race[]> = {
  "Both SDKs in the project": [
    { program: "Pulumi TypeScript", peers: TYPESCRIPT_PEERS, packages: [...PULUMI, ...CDKTF] },
    { program: "CDKTF TypeScript", peers: TYPESCRIPT_PEERS, packages: [...PULUMI, ...CDKTF] },
  ],
  "One SDK in the project": [
    { program: "Pulumi TypeScript", peers: TYPESCRIPT_PEERS, packages: PULUMI },
    { program: "CDKTF TypeScript", peers: TYPESCRIPT_PEERS, packages: CDKTF },
    { program: "Pulumi Python", peers: { pyright: PYRIGHT }, packages: [] },
  ],
};

function install(): void {
  mkdirSync(TOOLS, { recursive: true });
  execFileSync("npm", ["install", "--silent", "--prefix", TOOLS, ...PACKAGES], { stdio: "inherit" });
  if (existsSync(PYTHON_PACKAGES)) return;
  const sdk = `pulumi-gcp==${packageVersion("@pulumi/gcp")}`;
  execFileSync("python3", ["-m", "pip", "install", "--quiet", "--no-compile", "--target", PYTHON_PACKAGES, sdk], {
    stdio: "inherit",
  });
}

function projectFolder(packages: string[]): string {
  const folder = freshFolder("race");
  const dependencies = Object.fromEntries(packages.map((name) => [name, "*"]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies }));
  const compilerOptions = { strict: true, module: "nodenext", skipLibCheck: true, types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(join(folder, "pyrightconfig.json"), JSON.stringify({ extraPaths: [PYTHON_PACKAGES] }));
  return folder;
}

async function rowsOf({ program: name, peers, packages }: Race, lines: number): Promise<(string | number)[][]> {
  const servers = Object.entries<Peer>({ "GCP Infra": { command: SERVER }, ...peers });
  const runs = servers.map((): Timings[] => []);
  // Taking turns spreads any drift in the machine's speed over all of them.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, server]] of servers.entries()) {
      if (server.isSlow && round % SLOW_TURN > 0) continue;
      runs[index]?.push(await race(server, projectFolder(packages), PROGRAMS[name], sized(PROGRAMS[name], lines)));
    }
  }
  const medians = runs.map((timings) => MEASURES.map((measure) => median(timings.map((run) => run[measure]))));
  const [ours = [], ...theirs] = medians;
  const best = (index: number): number => Math.min(...theirs.map((figures) => figures[index] || Infinity));
  const lead = (figure: number, index: number): string =>
    best(index) < Infinity ? `**${(best(index) / figure).toFixed(1)}x**` : "–";
  return [
    ...servers.map(([label], index) => [index === 0 ? `${name}, ${lines}` : "", label, ...(medians[index] ?? [])]),
    ["", "**Lead over the better peer**", ...ours.map(lead)],
  ];
}

export async function racePeers(): Promise<void> {
  install();
  for (const [title, races] of Object.entries(TABLES)) {
    const rows = [];
    for (const entry of races) for (const lines of [200, 2000]) rows.push(...(await rowsOf(entry, lines)));
    const header = ["Program, lines", "Server", "First hover, ms", "Completion, ms", "Diagnostics, ms", "Peak MB"];
    printTable(title, header, rows);
  }
}
