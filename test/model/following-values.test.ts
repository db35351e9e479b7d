import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findingsIn } from "../../server/src/analysis/findings";
import { languageOf } from "../../server/src/languages";
import { findings, fixed, open, py, ts } from "../support/harness";

const network = (value: string) => `new gcp.compute.Network("n", { routingMode: ⟦${value}⟧ });`;

describe("constants", () => {
  test.each([
    [`const mode = "global";`, "mode", `const mode = "GLOBAL";`],
    [`const all = { net: { mode: "global" } } as const;`, "all.net['mode']", `{ mode: "GLOBAL" }`],
    [`enum Mode { Wide = "global" }`, "Mode.Wide", `Wide = "GLOBAL"`],
    [`const a = "GLO", b = "BL";`, "`${a}${b}`", "`${a}${b}`"],
  ])("%s is fixed where it is written", async (declaration, use, expected) => {
    expect(await fixed(ts(`${declaration}\n${network(use)}`))).toContain(expected);
  });

  test("a fix that edits a constant is not safe", async () => {
    const { analysis } = await open(ts(`const mode = "global";\n${network("mode")}\n${network(`"global"`)}`));
    expect(findingsIn(analysis).map((finding) => finding.fixes!()[0].isSafe)).toEqual([false, true]);
  });

  test.each([
    `let mode = "todo"; mode = other;`,
    `let mode = "GLO"; mode += "BAL";`,
    `const mode = 1 + 2;`,
    `const mode = mode + "x";`,
  ])("%s is unknown", async (declaration) =>
    expect(await findings(ts(`${declaration}\n${network("mode")}`))).toEqual([]),
  );
});

describe("neighbouring files", () => {
  test("TypeScript, through a re-export", async () => {
    const files = {
      ...ts(`import { mode } from "./lib";\n${network("mode")}`),
      "lib/index.ts": `export { wide as mode } from "../values.js";`,
      "values.ts": `\ufeffexport const wide = 'global';\r\n`,
    };
    expect(await fixed(files)).toBe("export const wide = 'GLOBAL';\r\n");
  });

  test.each([
    `from settings import MODE`,
    `from . import settings\nMODE = settings.MODE`,
    `import settings as s\nMODE = s.MODE`,
  ])("Python: %s", async (imports) => {
    const files = {
      ...py(`${imports}\ngcp.compute.Network("n", routing_mode=MODE)`),
      "settings.py": `MODE = "global"`,
    };
    expect(await fixed(files)).toBe(`MODE = "GLOBAL"`);
  });

  test("files that import each other", async () => {
    const files = {
      ...ts(`import { mode } from "./a";\n${network("mode")}`),
      "a.ts": `export { mode } from "./b";`,
      "b.ts": `export { mode } from "./a";`,
    };
    expect(await findings(files)).toEqual([]);
  });
});

describe("stack configuration", () => {
  const stacks = {
    "Pulumi.yaml": "name: app\nruntime: nodejs\n",
    "Pulumi.dev.yaml": "config:\n  app:mode: global # wide\n  other:mode: 'regional'\n",
    "Pulumi.prod.yaml": "config:\n  app:mode: GLOBAL\n  app:hidden:\n    secure: v1:abc\n",
  };
  const program = (value: string) => ({ ...ts(`const config = new pulumi.Config();\n${network(value)}`), ...stacks });

  test("names the stack, and fixes its file", async () => {
    expect(await findings(program(`config.require("mode")`))).toMatchObject([
      { message: expect.stringMatching(/^In stack `dev`: .*`global`/) },
    ]);
    expect(await fixed(program(`config.require("mode")`))).toContain("app:mode: GLOBAL # wide");
    expect(await fixed(program(`new pulumi.Config("other").get("mode")`))).toContain("other:mode: 'REGIONAL'");
  });

  test("a sample of a stack's file is no stack", async () => {
    const sample = { "Pulumi.prod.sample.yaml": "config:\n  gcp:zone: <zone>\n  app:wide: <routing mode>\n" };
    expect(await findings({ ...program(`config.require("wide")`), ...sample })).toEqual([]);
    expect(languageOf("Pulumi.prod.sample.yaml")).toBeUndefined();
  });

  test("a wrong default is wrong in any stack", async () => {
    expect(await findings(program(`config.get("unset") ?? "wide"`))).toMatchObject([{ text: `"wide"` }]);
  });

  test.each([`config.requireSecret("mode")`, `config.require("hidden")`, `config.get("unset")`])(
    "%s is not read",
    async (value) => {
      expect(await findings(program(value))).toEqual([]);
    },
  );

  test("changing the stack's file changes the findings", async () => {
    const { document, analysis, folder } = await open(program(`config.require("mode")`));
    expect(findingsIn(analysis)).toHaveLength(1);
    writeFileSync(join(folder, "Pulumi.dev.yaml"), "config:\n  mode: REGIONAL\n");
    expect(findingsIn(await document.analyse())).toEqual([]);
  });
});
