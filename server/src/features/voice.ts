import type { Analysis } from "../analysis/analysis";
import type { Api } from "../catalog/apis";
import type { EntryHead, Sdk } from "../catalog/types";
import type { Voice } from "../languages/spelling";
import { typescript } from "../languages/typescript";

/** The frameworks that a file may be written for, going by its language, its text and then its project. */
export function frameworksOf({ source, project }: Analysis): Sdk[] {
  if (source.language.framework) return [source.language.framework];
  if (/cdkt[fn]|providers\/google|imports\.google/i.test(source.text)) return ["cdktf"];
  if (/pulumi/i.test(source.text)) return ["pulumi"];
  const projectFile = project.findUp("Pulumi.yaml", "Pulumi.yml", "cdktf.json");
  return projectFile ? [projectFile.endsWith(".json") ? "cdktf" : "pulumi"] : ["pulumi", "cdktf"];
}

/** The package through which a file would use an entry. */
export function apiFor(
  entry: EntryHead,
  analysis: Analysis | undefined,
  framework = analysis && frameworksOf(analysis)[0],
): Api | undefined {
  if (framework === "terraform") return framework;
  const cdktf = entry.cdktf ? "cdktf" : entry.cdktfBeta ? "cdktfBeta" : entry.terraform && "cdktf";
  if (framework === "cdktf") return cdktf;
  return entry.pulumi ? "pulumi" : analysis ? undefined : cdktf;
}

/** Without a file, names are spelt as in Pulumi's TypeScript. */
export function voiceFor(entry: EntryHead, analysis?: Analysis): Voice | undefined {
  const api = apiFor(entry, analysis);
  return api && { api, language: analysis?.source.language ?? typescript, analysis };
}
