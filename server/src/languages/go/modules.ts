/** Paths here start with an import path, followed by the names taken from it. */
import { lowerFirst } from "../../catalog/naming";
import { findEntry, isPulumiService } from "../../catalog/store";
import type { Sdk } from "../../catalog/types";
import { UNDECLARED } from "../../model/variables";
import { importedFile } from "../../project/imported-files";
import type { Project } from "../../project/project";
import { siblingsWith, soleDeclaring } from "../../project/siblings";
import { cdktfPath } from "../compiled/sdk-paths";
import type { LocalImport, SdkPath } from "../types";
import { go } from ".";

export const PULUMI_ROOT = /^github\.com\/pulumi\/pulumi-gcp\/sdk(?:\/v\d+)?\/go\/gcp(?=\/|$)/;
/** The published modules, and bindings generated into the user's own. */
export const CDKTF_ROOT =
  /^.*\/(?:cdkt[fn]-provider-google(?:-?beta)?-go|generated|\.?gen|imports|hashicorp)\/google([_-]?beta)?(?:\/v\d+)?(?=\/|$)/;
const PULUMI_CORE = /^github\.com\/pulumi\/pulumi\/sdk(?:\/v\d+)?\/go\/pulumi(\/config)?$/;
export const JSII = "github.com/aws/jsii-runtime-go";

/** What a file calls a package that it imports without an alias. */
export function packageName(importPath: string): string {
  return importPath === JSII
    ? "jsii"
    : (importPath
        .replace(/\/v\d+$/, "")
        .split("/")
        .at(-1) ?? "");
}

export function locate([importPath = "", ...names]: string[]): SdkPath | undefined {
  const pulumi = PULUMI_ROOT.exec(importPath);
  if (pulumi) return { api: "pulumi", names: pulumiNames(importPath.slice(pulumi[0].length + 1), names) };
  const core = PULUMI_CORE.exec(importPath);
  if (core) return { api: "pulumiCore", names: core[1] ? ["Config", ...names.filter((it) => it !== "New")] : names };
  const cdktf = CDKTF_ROOT.exec(importPath);
  if (!cdktf) return undefined;
  // Static methods are functions named Class_Method.
  const members = names.flatMap((name) => withoutNew(name).split("_"));
  return cdktfPath(cdktf[1] !== undefined, [importPath.slice(cdktf[0].length + 1), ...members].filter(Boolean));
}

function withoutNew(name: string): string {
  return name.replace(/^New(?=[A-Z])/, "");
}

function pulumiNames(service: string, [name, ...members]: string[]): string[] {
  const folder = service ? [service] : [];
  if (name === undefined) return folder;
  if (service === "config") return [service, lowerFirst(name.replace(/^Get/, ""))];
  // GetX fetches the resource X if there is one, and the data source is then LookupX.
  const fetched = /^Get([A-Z]\w*)$/.exec(name)?.[1];
  if (fetched && findEntry("pulumi", service, fetched)?.kind === "resource") return [...folder, fetched, "get"];
  return [...folder, withoutNew(name).replace(/^Lookup(?=[A-Z])/, "Get"), ...members];
}

/** A package that is named as a service or a resource is taken for the SDK's. */
export function locateUnimported([name = "", ...rest]: string[], [framework]: Sdk[]): SdkPath | undefined {
  if (rest.length > 0) return undefined;
  if (framework === "pulumi") return isPulumiService(name) ? { api: "pulumi", names: [name] } : undefined;
  const api = (["cdktf", "cdktfBeta"] as const).find((candidate) => findEntry(candidate, "", name));
  return api && { api, names: [name] };
}

/** The files of a folder are one package. Any of them may assign to a variable, so only constants are followed. */
export function localImports([root, ...names]: string[], path: string, project: Project): LocalImport[] {
  if (root !== UNDECLARED) return [];
  const [name = ""] = names;
  const files = siblingsWith(["const", name], /(?<!_test)\.go$/, path, project);
  return soleDeclaring(names, files, go, project).filter(({ file }) => {
    const source = importedFile(project, file, go);
    const [declaration] = source?.names.lookup({ name, scope: source.scope }) ?? [];
    return source?.text.startsWith("const", declaration?.statement.start);
  });
}

export function isLibrary([importPath = "", name]: string[]): boolean {
  if (importPath === UNDECLARED) return name === "append" || name === "string";
  return importPath === "fmt" || importPath === JSII || PULUMI_CORE.test(importPath) || PULUMI_ROOT.test(importPath);
}
