import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Analysis } from "../server/src/analysis/analysis";
import { findingsIn } from "../server/src/analysis/findings";
import { refactoringsAt } from "../server/src/features/actions";
import { completionsAt } from "../server/src/features/completion";
import { hoverAt } from "../server/src/features/hover";
import { findings, hover, js, labels, open, py, ts } from "./support/harness";
import { analysing, SEEDED, summary, TYPED } from "./support/properties";
import { SAMPLES } from "./support/samples";

describe.each(Object.entries(SAMPLES))("%s", (name, sample) => {
  const using = <T>(text: string, use: (analysis: Analysis) => T | Promise<T>) => analysing(name, text, use);

  function askEverything(analysis: Analysis, offset: number) {
    const { text } = analysis.source;
    const before = summary(analysis);
    hoverAt(analysis, offset);
    refactoringsAt(analysis, offset);
    for (const { span } of completionsAt(analysis, offset).items) {
      // LSP requires a row's range to hold the cursor, on one line.
      if (span.start > offset || span.end < offset || text.slice(span.start, span.end).includes("\n"))
        expect.fail(`bad range at ${offset}`);
    }
    expect(analysis.source.text).toBe(text);
    expect(summary(analysis)).toEqual(before);
  }

  const offsets = fc.noBias(fc.nat(sample.length));

  test("any position answers, and asking changes nothing", () =>
    using(sample, (analysis) =>
      fc.assert(
        fc.property(offsets, (offset) => askEverything(analysis, offset)),
        SEEDED,
      ),
    ));

  test("so does the end of any prefix", () =>
    fc.assert(
      fc.asyncProperty(offsets, (length) =>
        using(sample.slice(0, length), (analysis) => askEverything(analysis, length)),
      ),
      SEEDED,
    ));

  test("the first answer, from a partly read file, is the same as a later one", () => {
    const answers = (analysis: Analysis, offset: number) => [
      hoverAt(analysis, offset),
      completionsAt(analysis, offset).items.map(({ label, snippet }) => [label, snippet]),
    ];
    return fc.assert(
      fc.asyncProperty(offsets, (offset) =>
        using(sample, (analysis) => {
          const first = answers(analysis, offset);
          summary(analysis);
          expect(first).toEqual(answers(analysis, offset));
        }),
      ),
      SEEDED,
    );
  });

  test("after any edits, incremental equals fresh", () => {
    const edit = fc.record({
      at: offsets,
      removed: fc.nat(6),
      text: fc.constantFrom("", ...TYPED),
      isUndone: fc.boolean(),
    });
    return fc.assert(
      fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) =>
        using(sample, async (analysis) => {
          const { source } = analysis;
          for (const { at, removed, text, isUndone } of edits) {
            summary(analysis);
            const start = Math.min(at, source.text.length);
            const old = source.text.slice(start, start + removed);
            source.edit({ start, end: start + old.length }, text);
            const incremental = summary(analysis);
            expect(incremental).toEqual(await using(source.text, summary));
            if (isUndone) source.edit({ start, end: start + text.length }, old);
          }
          expect(summary(analysis)).toEqual(await using(source.text, summary));
        }),
      ),
      SEEDED,
    );
  });

  test("every fix parses and removes its finding, and the preferred ones settle", async () => {
    const found = await using(sample, summary);
    expect(found.length).toBeGreaterThan(1);
    for (const { message, fixed = [] } of found) {
      for (const text of fixed) {
        await using(text, (after) => {
          expect(after.source.root.hasError, text).toBe(false);
          expect(findingsIn(after).map((finding) => finding.message)).not.toContain(message);
        });
      }
    }
    let [text, rounds]: [string | undefined, number] = [sample, 0];
    for (; text !== undefined && rounds < 30; rounds++)
      text = (await using(text, summary)).flatMap(({ fixed = [] }) => fixed)[0];
    expect(text).toBeUndefined();
  });

  test.each([
    ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
    ["a BOM", (text: string) => `\ufeff${text}`],
    ["no final line break", (text: string) => text.trimEnd()],
  ])("%s changes no finding", async (_, vary) => {
    const messages = (analysis: Analysis) => findingsIn(analysis).map(({ message }) => message);
    expect(await using(vary(sample), messages)).toEqual(await using(sample, messages));
  });
});

describe("hostile input is harmless", () => {
  const lines = (count: number, line: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => line(index)).join("\n");

  test.each([
    [`"ab"`, (previous: string) => `${previous} + ${previous}`, "direction"],
    [`""`, (previous: string) => `${previous} + ${previous}`, "direction"],
    [`["a"]`, (previous: string) => `[...${previous}, ...${previous}]`, "sourceTags"],
    [`"EGRESS"`, (previous: string) => `x ? ${previous} : ${previous}`, "direction"],
    [`{}`, (previous: string) => `{ ...${previous}, ...${previous} }`, "logConfig"],
  ])("a constant that doubles from %s", async (first, double, field) => {
    const constants = lines(200, (index) => `const c${index + 1} = ${double(`c${index}`)};`);
    const { analysis } = await open(
      ts(`const c0 = ${first};\n${constants}\nnew gcp.compute.Firewall("f", { ...rest, ${field}: c200 });`),
    );
    expect(summary(analysis).length).toBeLessThanOrEqual(1);
  });

  test.each([
    ["index.ts", `a${".b".repeat(20_000)}`],
    ["main.go", `var x = T${"{".repeat(20_000)}${"}".repeat(20_000)}`],
    ["App.java", `class A { Object x = a${".b()".repeat(20_000)}; }`],
    ["main.tf", "a {\n".repeat(2000) + "}\n".repeat(2000)],
    ["Pulumi.yaml", lines(900, (depth) => `${" ".repeat(depth)}a:`)],
    ["Pulumi.yaml", `${"- ".repeat(900)}a`],
  ])("nesting past the limit is refused in %s", async (name, text) => {
    const { analysis } = await open({ [name]: text });
    expect(() => findingsIn(analysis)).toThrow(/nested more than \d+ levels/);
  });

  test("a script of many joined lines is not nesting", async () => {
    const script = lines(3000, (index) => `"line ${index}" +`);
    const found = await findings(ts(`new gcp.compute.Instance("i", { description: ${script} "", zone: "us-east1" });`));
    expect(found.map(({ rule }) => rule)).toEqual(["invalid-location"]);
  });

  test("a long chain of constants", async () => {
    const chain = lines(5000, (index) => `c${index + 1} = c${index}`);
    expect(await findings(py(`c0 = "EGRESS"\n${chain}\ngcp.compute.Firewall("f", direction=c5000)`))).toEqual([]);
  });

  test.each(["__proto__", "constructor", "toString"])("the name %s", async (name) => {
    const code = `const ${name} = "${name}"; gcp.${name}.${name}(); new gcp.compute.Instance(${name}, { ${name}, zone: ${name}, machineType: ${name}, labels: { ${name} }, ⟦⟧ }, { import: ${name} });`;
    expect((await findings(js(code.replace("⟦⟧", "")))).map(({ rule }) => rule)).toContain("unknown-field");
    expect(await labels(js(code))).toContain("scheduling");
  });

  test.each([200, 40_000])("a value of %d words gives short messages", async (words) => {
    const long = "a/".repeat(words);
    const found = await findings(
      ts(`new gcp.compute.Network("n", { name: "${long}", routingMode: "${long}" }, { import: "${long}" });`),
    );
    expect(found.length).toBeGreaterThan(0);
    for (const { message } of found) expect(message.length).toBeLessThan(1000);
  });

  test("Markdown in an ID stays text", async () => {
    const shown = await hover(
      ts(`new gcp.compute.Disk("d", args, { import: ⟦"projects/[x](http:y)/zones/<b>|/disks/d"⟧ });`),
    );
    expect(shown).toContain("[x](http:y)");
    expect(shown!.replace(/(`+).*?\1/g, "")).not.toMatch(/<b>|\[x\]/);
  });
});
