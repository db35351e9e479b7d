import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { PRODUCT } from "../scripts/lsp-client";
import { type Files, folderWith } from "./support/harness";

const program = (mode: string) => `import pulumi_gcp as gcp\ngcp.compute.Network("n", routing_mode="${mode}")\n`;
const WRONG = program("global");

function runIn(cwd: string, ...args: string[]) {
  const env = { ...process.env, NO_COLOR: "1" };
  return spawnSync(PRODUCT[0], [PRODUCT[1], ...args], { cwd, encoding: "utf8", env });
}

const run = (files: Files, ...args: string[]) => runIn(folderWith(files), ...args);

describe("check", () => {
  test("text shows the code, then the fix", () => {
    const { status, stdout } = run({ "a.py": WRONG }, "check");
    expect(status).toBe(1);
    expect(stdout).toContain("a.py:2:39 error invalid-value");
    expect(stdout).toMatch(
      /> 2 \| gcp.compute.Network.*\n +\| +\^{8}\n {2}Fix \(safe\): Change to GLOBAL\n {2}\+ .*"GLOBAL"/,
    );
    expect(stdout).toContain("1 error in 1 file.");
  });

  test.each([
    ["Pulumi.yaml", "resources:\n  b:\n\ttype: gcp:storage:Bucket\n", "Pulumi.yaml:3", "a tab that indents"],
    ["a.py", program("x").replace('"x"', "\u201cx\u201d"), "a.py:2", "a curly quote"],
    ["a.py", `${program("GLOBAL")}x = (\n`, "a.py:3", "syntax that is not understood"],
  ])("a syntax error in %s is named, and is no finding: %#", (name, text, place, cause) => {
    const { status, stderr } = run({ [name]: text }, "check");
    expect(stderr).toBe(`gcp-infra: ${place}: the code near here may go unchecked, because of ${cause}\n`);
    expect(status).toBe(0);
  });

  test("an extension in capitals is read", () => {
    expect(run({ "A.PY": WRONG }, "check").status).toBe(1);
  });

  test("JSON counts from 1, and a BOM takes no column", () => {
    const { stdout } = run({ "a.py": `\ufeff${WRONG.replace("\n", "; ")}` }, "check", "--format", "json");
    const position = { line: 1, column: 65, endLine: 1, endColumn: 73 };
    expect(JSON.parse(stdout)).toEqual([
      { file: "a.py", ...position, rule: "invalid-value", severity: "error", message: expect.any(String) },
    ]);
  });

  test("SARIF validates against its schema", () => {
    const load = createRequire(createRequire(import.meta.url).resolve("@microsoft/jest-sarif"));
    const validate = new (load("ajv"))({ schemaId: "auto", validateSchema: false, logger: false }).compile(
      load("./schemas/sarif-2.1.0-rtm.5.json"),
    );
    const log = JSON.parse(run({ "my app/a.py": WRONG }, "check", "--format", "sarif").stdout);
    expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
    expect(validate({ ...log, runs: [{}] })).toBe(false);
    expect(log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri).toBe("my%20app/a.py");
  });

  test("users' text cannot start another GitHub command", () => {
    const { stdout } = run({ "a,b.py": program("100%\\n::stop") }, "check", "--format", "github");
    expect(stdout).toMatch(
      /^::error file=a%2Cb.py,line=2,endLine=2,col=39,endColumn=\d+,title=invalid-value::.*100%25.*\n$/,
    );
  });

  test("correct code and hints exit 0", () => {
    const hint = `gcp.datacatalog.EntryGroup("g", entry_group_id="g")\n`;
    expect(run({ "a.py": program("GLOBAL") + hint }, "check")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 hint"),
    });
  });

  test("skips what is ignored, excluded, installed or generated", () => {
    const skipped = [
      "out/a.py",
      "app/old.py",
      "legacy/a.py",
      "node_modules/x/a.py",
      "env/lib/a.py",
      "imports/google/a.py",
      "bindings/google/data_google_project/a.py",
    ];
    const files = {
      ...Object.fromEntries(
        [...skipped, "app/a.py", "app/keep/old.py", "providers/google/a.py"].map((name) => [name, WRONG]),
      ),
      ".gitignore": "out/\r\nold.py\r\n",
      "app/keep/.gitignore": "!old.py",
      "env/pyvenv.cfg": "",
      ".gcp-infra.json": `{ "exclude": ["legacy/**"] }`,
    };
    const found = JSON.parse(run(files, "check", "--format=json").stdout);
    expect(found.map(({ file }) => file)).toEqual(["app/a.py", "app/keep/old.py", "providers/google/a.py"]);
  });

  test.each([
    [{}, ["check", "missing.py"], "missing.py"],
    [{}, ["check", "--format", "xml"], "--format"],
    [{}, ["chek"], "not a command"],
    [{ "a.py": WRONG, ".gcp-infra.json": "{" }, ["check"], ".gcp-infra.json"],
    [{ "a.py": WRONG, ".gcp-infra.json": `{ "rules": { "deprecated": "loud" } }` }, ["check"], "deprecated"],
    [{ "a.py": WRONG + "(".repeat(900) + "1" + ")".repeat(900) }, ["check"], "a.py: it is nested"],
  ])("%j %j exits 2", (files, args, named) => {
    expect(run(files, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(named) });
  });
});

describe("--fix", () => {
  test("changes only the safe mistakes, and no other byte", () => {
    const text = `\ufeff# né\r\n${WRONG}${program("GLOBL")}`.replaceAll(")\n", ")\r\n");
    const folder = folderWith({ "a.py": text });
    const path = join(folder, "a.py");
    chmodSync(path, 0o755);
    const { mode } = statSync(path);
    expect(runIn(folder, "check", "--fix")).toMatchObject({ status: 1, stdout: expect.stringContaining("Fixed 1.") });
    expect(readFileSync(path, "utf8")).toBe(text.replace("global", "GLOBAL"));
    expect(statSync(path).mode).toBe(mode);
  });

  test.each(["latin1", "utf16le"] as const)("leaves a %s file alone and says why", (encoding) => {
    const folder = folderWith({});
    const bytes = Buffer.from(`${encoding === "utf16le" ? "\ufeff" : ""}# né\n${WRONG}`, encoding);
    writeFileSync(join(folder, "a.py"), bytes);
    expect(runIn(folder, "check", "--fix")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/a\.py: .*UTF-8/),
    });
    expect(readFileSync(join(folder, "a.py"))).toEqual(bytes);
  });
});

describe("docs", () => {
  test.each([
    ["tpu queued resource", "gcp.tpu.V2QueuedResource"],
    ["google_compute_instance", "gcp.compute.Instance"],
    ["gcp.dataproc.Cluster", "gcp.dataproc.Cluster"],
    ["dataproc clustr", "gcp.dataproc.Cluster"],
    ["storage buckt", "gcp.storage.Bucket"],
    ["DataprocGdcApplicationEnvironment", "gcp.dataproc.GdcApplicationEnvironment"],
    ["compute instance machineType", "gcp.compute.Instance.machineType"],
  ])("%s finds %s", (query, label) => expect(run({}, "docs", ...query.split(" ")).stdout.split(" ")[0]).toBe(label));

  test("prints import formats", () => {
    expect(run({}, "docs", "tpu vm").stdout).toContain("projects/{project}/locations/{zone}/nodes/{name}");
  });
});
