/** What the import rules and features know about the code around an ID. */
import type { Analysis } from "../analysis/analysis";
import { displayText } from "../edits/values";
import type { Known } from "../import-id/arguments";
import type { Importable } from "../import-id/grammar";
import { CONDITION_TITLE } from "../import-id/iam";
import { judgeId, type Verdict } from "../import-id/judge";
import { keptOn } from "../kept-on";
import { propertyOf, settingAt, textAt } from "../model/queries";
import { type ImportSite, optionsOf, type Resource } from "../model/resources";
import { knownText, type Operand, type TextValue } from "../model/values";
import { stacksOf } from "../project/stacks";

const PROVIDER_SETTINGS = ["project", "region", "zone"];

export interface JudgedImport {
  importable: Importable;
  id: Operand<TextValue>;
  known: Known;
  verdict: Verdict;
  /** Shows the holes in a message as the code that fills them. */
  show(text: string): string;
}

export function importableOf({ entry: { type, importer } }: Pick<ImportSite, "entry">): Importable | undefined {
  return importer && !importer.unsupported ? { type, importer } : undefined;
}

export function knownArguments(resource: Resource | undefined): Known {
  const known = new Map<string, string>();
  if (!resource?.root.isCertain) return known;
  for (const { field, value, property, owner } of resource.root.settings) {
    const text = value.kind === "number" ? String(value.value) : knownText(value);
    const mayBeOverridden = owner.members.some(({ kind, start }) => kind === "spread" && start > property.start);
    if (field && text && !mayBeOverridden) known.set(field.name, text);
  }
  const title = resource.entry.importer?.iam && textAt(resource.root, CONDITION_TITLE);
  return title ? known.set(CONDITION_TITLE, title) : known;
}

/** Three rules and the hover share one verdict. */
export const judgeImport = keptOn((site: ImportSite): JudgedImport | undefined => {
  const { value, span } = site.id;
  const importable = importableOf(site);
  if (!importable || value.kind !== "text") return undefined;
  const known = knownArguments(site.resource);
  const verdict = judgeId(importable, value.text, known);
  return { importable, id: { value, span }, known, verdict, show: (text) => displayText(value, text) };
});

/** The provider's configuration, under one stack or in one declaration. */
export interface ProviderDefaults {
  values: Known;
  /** Settings that are given, but not as known text. */
  computed: string[];
}

function defaultsOfProvider(provider: Resource): ProviderDefaults {
  const values = knownArguments(provider);
  return { values, computed: PROVIDER_SETTINGS.filter((name) => !values.has(name) && settingAt(provider.root, name)) };
}

/** Each configuration that the resource's provider may have. None, if it is out of sight. */
export function providerDefaults(resource: Resource, analysis: Analysis, all: () => Resource[]): ProviderDefaults[] {
  const chosen =
    propertyOf(optionsOf(resource), "provider") ??
    resource.root.settings.find(({ property }) => property.key === "provider");
  if (resource.api === "pulumi" && !chosen) {
    return analysis.project.derive(stacksOf).map((stack) => {
      const pairs = PROVIDER_SETTINGS.map((name) => [name, knownText(stack.valueOf("gcp", name)) ?? ""] as const);
      return { values: new Map(pairs.filter(([, value]) => value)), computed: [] };
    });
  }
  const origin = chosen?.value.kind === "reference" ? chosen.value.origin?.call : undefined;
  const providers = all().filter(({ entry, call }) => entry.kind === "provider" && (!origin || call === origin));
  return providers.map(defaultsOfProvider);
}
