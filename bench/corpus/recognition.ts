/** Counts resource declarations by their look alone, to compare with those that the readers find. */
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { Analysis } from "../../server/src/analysis/analysis";
import { findEntry } from "../../server/src/catalog/store";
import { sourceFiles } from "../../server/src/cli/files";
import { languageOf } from "../../server/src/languages";
import { Project } from "../../server/src/project/project";
import { loadGrammar } from "../../server/src/syntax/grammars";
import { SourceFile } from "../../server/src/syntax/source-file";

const CONSTRUCTION = /(?:(\w+)\.)?(?:(\w+)\.)?(?:New)?([A-Z]\w+)(?:\.Builder\.create)?\(/g;
const BY_TYPE = /^resource\s+"google_|\btype:\s*["']?gcp:/gm;
const OTHER_CLOUDS = /^(aws|awsx|azure|azure_?native|native|google_?native|k8s|kubernetes|docker)$/i;

function declarationOffsets(text: string, language: string): number[] {
  if (language === "hcl" || language === "yaml")
    return [...text.matchAll(BY_TYPE)].map((match) => match.index + match[0].length);
  const isCdktf = /cdkt[fn]/i.test(text);
  // Google's client libraries and Pulumi's other Google provider have classes of the same names.
  if (!isCdktf && !/pulumi\W?_?gcp/i.test(text)) return [];
  return [...text.matchAll(CONSTRUCTION)].flatMap((match) => {
    const [whole, first, second, name = ""] = match;
    const imported = new RegExp(`import com\\.pulumi\\.gcp\\.(\\w+)\\.${name};`).exec(text)?.[1];
    const service = second ?? first ?? imported;
    const entry = isCdktf
      ? (findEntry("cdktf", "", name) ?? findEntry("cdktfBeta", "", name))
      : service && findEntry("pulumi", service, name);
    const isConstructed =
      language === "python" ||
      whole.includes(language === "go" ? "New" : ".Builder") ||
      text.endsWith("new ", match.index);
    const isOurs = entry && entry.kind === "resource" && isConstructed && !(second && OTHER_CLOUDS.test(first ?? ""));
    return isOurs ? [match.index + whole.indexOf(name)] : [];
  });
}

export async function recognition(folder: string): Promise<{ declared: number; missed: string[] }> {
  const host = { openText: () => undefined, isTrusted: false, onRuleError: console.error };
  let declared = 0;
  const missed: string[] = [];
  for (const path of sourceFiles([folder], console.error)) {
    const [language, text] = [languageOf(path), readFileSync(path, "utf8")];
    // Wider than `mentionsSdk`, so that a file which that test wrongly skips counts as missed.
    if (!language || !/gcp|google/i.test(text) || text.length > 1e6) continue;
    const offsets = declarationOffsets(text, language.id);
    if (offsets.length === 0) continue;
    await loadGrammar(language.grammar);
    const source = new SourceFile(path, language, text);
    const lineOf = (offset: number): number => source.lines.positionAt(offset).line + 1;
    const analysis = new Analysis(source, new Project(dirname(path), host));
    const readings = language.mentionsSdk.test(text) ? analysis.allReadings() : [];
    const found = new Set(
      readings
        .flatMap(({ resources, imports }) => [
          ...resources.map(({ span }) => span),
          ...imports.map(({ id }) => id.span),
        ])
        .map(({ start }) => lineOf(start)),
    );
    for (const offset of offsets) {
      const isCode =
        !source.isComment(offset) &&
        !/string|template|heredoc|block_scalar/.test(source.root.descendantForIndex(offset)?.type ?? "");
      if (!found.has(lineOf(offset)) && !isCode && language.id !== "yaml") continue;
      declared++;
      if (!found.has(lineOf(offset))) missed.push(`${path}:${lineOf(offset)}`);
    }
    source.freeTree();
  }
  return { declared, missed };
}
