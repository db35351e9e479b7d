/** In a long file an edit is read through a window, with the rest folded away. That must change no result. */
import fc from "fast-check";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { correctVm, type Program, PROGRAMS, textOf } from "../bench/programs";
import type { Analysis } from "../server/src/analysis/analysis";
import { findingsIn } from "../server/src/analysis/findings";
import { completionsAt } from "../server/src/features/completion";
import { go } from "./support/compiled";
import { open, py, ts } from "./support/harness";
import { analysing, SEEDED, summary, TYPED } from "./support/properties";
import { WRONG_VM } from "./support/samples";

const syntax = ({ source }: Analysis) =>
  source.statements.map(({ start, end, owner, exprs }) => [
    [start, end, owner?.start].join(),
    exprs.map((expr) => [expr.kind, expr.start, expr.end]).join(),
  ]);

describe.each(Object.entries<Program>(PROGRAMS))("%s", (_, program) => {
  const vms = Array.from({ length: 10 }, (_, index) =>
    index % 4 ? correctVm(index) : { ...WRONG_VM, name: `web${index}` },
  );
  const sample = textOf(program, vms);
  const middle = sample.length >> 1;
  const cursor = middle + sample.slice(middle).search(/(?<=\n[ \t]+)\n/);

  test("typing, and taking it back, equals a fresh reading", () => {
    const keys = fc.array(fc.constantFrom(...TYPED), { minLength: 1, maxLength: 3 });
    return analysing(program.file, sample, async (analysis) => {
      const { source } = analysis;
      const clean = [summary(analysis), syntax(analysis)];
      await fc.assert(
        fc.asyncProperty(fc.noBias(fc.nat(sample.length)), keys, async (start, typed) => {
          let end = start;
          for (const key of typed) {
            source.edit({ start: end, end }, key);
            completionsAt(analysis, (end += key.length));
            findingsIn(analysis);
          }
          const [text, found] = [source.text, summary(analysis)];
          source.edit({ start, end }, "");
          expect([summary(analysis), syntax(analysis)]).toEqual(clean);
          expect(found).toEqual(await analysing(program.file, text, summary));
        }),
        { ...SEEDED, numRuns: Math.ceil(SEEDED.numRuns / 4) },
      );
    });
  });

  test("a keystroke parses no distant statement and keeps every other resource", () =>
    analysing(program.file, sample, (analysis) => {
      const { source } = analysis;
      findingsIn(analysis);
      const before = analysis.resources();
      const { typed = "s" } = program;
      source.edit({ start: cursor, end: cursor }, typed);
      const rows = completionsAt(analysis, cursor + typed.length).items;
      expect(rows.map(({ label }) => label.toLowerCase())).toContain("scheduling");
      source.edit({ start: cursor, end: cursor + typed.length }, "");
      expect(analysis.resources().filter((resource) => !before.includes(resource))).toHaveLength(1);
      expect(source.rootAt(cursor).descendantCount).toBeLessThan(source.root.descendantCount);
    }));
});

describe("an edit that reaches into a fold", () => {
  const filler = (line: string) => `${line}\n`.repeat(6);
  const wrongTs = `new gcp.compute.Disk("d", { zone: "us-east1" });`;
  const wrongPy = `gcp.compute.Disk("d", zone="us-east1")`;
  const wrongGo = `compute.NewDisk(ctx, "d", &compute.DiskArgs{Zone: pulumi.String("us-east1")})`;

  test.each([
    ["a comment", "/*", ts(`f(); ⟦⟧\n${filler("f();")}${wrongTs} /* end */\n${filler("f();")}`)],
    ["a template", "`", ts(`f(); ⟦⟧\n${filler("f();")}${wrongTs} // \`\n${filler("f();")}`)],
    ["a docstring", '"""', py(`⟦⟧\n${filler("f()")}${wrongPy} # """\n${filler("f()")}`)],
    [
      "a comment that also reads as a division",
      "/*",
      go(`x := a ⟦⟧ b\n${filler("f()")}${wrongGo} /* end */\n${filler("f()")}`),
    ],
  ])("%s hides what it now holds", async (_, typed, files) => {
    const { analysis, source, start, end } = await open(files);
    expect(findingsIn(analysis).map(({ rule }) => rule)).toEqual(["invalid-location"]);
    source.edit({ start, end }, typed);
    expect(findingsIn(analysis)).toEqual([]);
  });

  test("a constant changes the finding of a distant resource", async () => {
    const code = `const zone = "us-east1⟦⟧";\n${filler("f();")}new gcp.compute.Disk("d", { zone });\n${filler("f();")}`;
    const { analysis, source, start, end } = await open(ts(code));
    expect(findingsIn(analysis)).toHaveLength(1);
    source.edit({ start, end }, "-b");
    expect(findingsIn(analysis)).toEqual([]);
  });
});

test("an edited statement keeps no old version of the file alive", async () => {
  setFlagsFromString("--expose-gc");
  const heapUsed = () => (runInNewContext("gc()"), process.memoryUsage().heapUsed);
  const disks = `new gcp.compute.Disk("d", { description: "longer than a few letters" });\n`.repeat(100);
  const { analysis, source } = await open(ts(`${disks}// ${"x".repeat(500_000)}`));
  findingsIn(analysis);
  const before = heapUsed();
  for (const { index } of [...source.text.matchAll(/letters/g)]) {
    source.edit({ start: index, end: index + 1 }, "b");
    findingsIn(analysis);
  }
  expect(heapUsed() - before).toBeLessThan(20 * source.text.length);
});
