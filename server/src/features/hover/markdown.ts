/** Docs for entries and fields: facts first, in the reader's own spelling, then the prose. */
import { entrySpelling } from "../../catalog/apis";
import { fieldSpelling, fieldsAlong } from "../../catalog/fields";
import type { Entry, Field, FieldFacts, FieldSpelling } from "../../catalog/types";
import { dialectOf } from "../../dialects";
import { iamSuffix } from "../../import-id/judge";
import { entryName, nameOf, respelt, type Voice } from "../../languages/spelling";
import { code, listed } from "../../text";
import { describeConstraints } from "../../values/judge";
import { valuesOf } from "../enum-values";
import { INSIGHTS } from "../insights";
import { describeLifetime } from "./lifetime";

const REPLACEMENT: Record<NonNullable<FieldFacts["replaces"]>, string> = {
  always: "changing it",
  "on-decrease": "lowering it",
  "on-increase": "raising it",
  sometimes: "some change to it",
};

const KINDS = { resource: "resource", lookup: "data source", provider: "provider" };

export function paragraphs(texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function describeEntry(entry: Entry, voice: Voice): string {
  const spelling = entrySpelling(entry, voice.api);
  const required = inputsOf(entry.fields, voice).filter((input) => input.spelling.required);
  const { importer } = entry;
  const formats = importer?.formats.map(
    (format) => `- ${code(format.replace(/\{\{(\w+)\}\}/g, "{$1}") + iamSuffix({ type: entry.type, importer }))}`,
  );
  return paragraphs([
    [code(entryName(entry, voice)), KINDS[entry.kind], ...describeLifetime(spelling, voice.api)].join(" · "),
    deprecation(spelling?.deprecated, entry.fields, voice),
    ...INSIGHTS.map((insight) => insight.describeEntry?.(entry, voice.api, voice.analysis)),
    prose(entry.doc, entry.fields, voice),
    required.length > 0 && `Required: ${required.map(({ field }) => code(nameOf(field, voice))).join(", ")}`,
    importer?.unsupported ? "It cannot be imported." : !!formats?.length && `Import formats:\n${formats.join("\n")}`,
    links(entry, voice),
  ]);
}

/** `trail` runs from the entry's own fields down to the one to describe. */
export function describeField(entry: Entry, trail: Field[], voice: Voice, notes: (string | undefined)[] = []): string {
  const field = trail.at(-1);
  if (!field) return describeEntry(entry, voice);
  const spelling = fieldSpelling(field, voice.api) ?? { name: field.name };
  const replaces = entry.kind === "resource" && !spelling.output ? field.facts?.replaces : undefined;
  const headline = [
    signature(field, spelling, voice),
    spelling.output ? "output" : spelling.required ? "required" : "optional",
    ...(replaces ? [`**${REPLACEMENT[replaces]} forces replacement**`] : []),
    ...describeLifetime(spelling, voice.api),
  ];
  const siblings = trail.at(-2)?.fields ?? entry.fields;
  return paragraphs([
    headline.join(" · "),
    deprecation(spelling.deprecated, siblings, voice),
    !spelling.output && facts(entry, field, trail.map(({ name }) => name).join("."), voice).join("  \n"),
    prose(field.doc, [...siblings, ...(field.fields ?? [])], voice),
    ...notes,
    field.fields && fieldList(field.fields, spelling.output === true, voice),
    links(entry, voice),
  ]);
}

function signature(field: Field, spelling: FieldSpelling, voice: Voice): string {
  return code(`${nameOf(field, voice)}: ${voice.language.writer.typeLabel(field, spelling)}`);
}

function deprecation(reason: string | undefined, nearby: Field[], voice: Voice): string | undefined {
  return reason === undefined ? undefined : `**Deprecated.** ${respelt(reason, nearby, voice)}`;
}

function facts(entry: Entry, field: Field, ownPath: string, voice: Voice): string[] {
  const values = valuesOf(field).map(({ value }) => code(value));
  const lines =
    values.length > 0 ? [`${field.facts?.values ? "Allowed" : "Documented"} values: ${values.join(", ")}`] : [];
  if (!field.facts) return lines;
  const { default: fallback, conflictsWith, exactlyOneOf, atLeastOneOf, requiredWith } = field.facts;
  const group = (label: string, paths: string[] | undefined, conjunction: "and" | "or"): string[] => {
    const parent = ownPath.split(".").slice(0, -1);
    const names = (paths ?? []).flatMap((path) => {
      const trail = fieldsAlong(entry.fields, path);
      const shared = parent.every((name, index) => trail?.[index]?.name === name) ? parent.length : 0;
      return trail
        ? [
            code(
              trail
                .slice(shared)
                .map((step) => nameOf(step, voice))
                .join("."),
            ),
          ]
        : [];
    });
    return names.length > 0 ? [`${label} ${listed(names, conjunction)}`] : [];
  };
  const constraints = describeConstraints(field.facts);
  return [
    ...lines,
    ...(constraints.length > 0 ? [`Expects ${constraints.join("; ")}`] : []),
    ...(fallback === undefined ? [] : [`Default: ${code(String(fallback))}`]),
    ...group("Conflicts with", conflictsWith, "and"),
    ...group("Set exactly one of", exactlyOneOf, "or"),
    ...group("Set at least one of", atLeastOneOf, "or"),
    ...group("Needs", requiredWith, "and"),
  ];
}

function inputsOf(
  fields: Field[],
  { api, analysis }: Voice,
  withOutputs = false,
): { field: Field; spelling: FieldSpelling }[] {
  return fields.flatMap((field) => {
    const spelling = fieldSpelling(field, api);
    const isOffered = spelling && (analysis ? analysis.release(api).offers(spelling) : !spelling.removedIn);
    return isOffered && (withOutputs || !spelling.output) ? [{ field, spelling }] : [];
  });
}

function fieldList(fields: Field[], areOutputs: boolean, voice: Voice): string {
  return inputsOf(fields, voice, areOutputs)
    .sort((a, b) => Number(!a.spelling.required) - Number(!b.spelling.required))
    .map(
      ({ field, spelling }) =>
        `- ${signature(field, spelling, voice)}${spelling.required && !areOutputs ? " · required" : ""}`,
    )
    .join("\n");
}

/** Keeps "forces replacement" for the probed fact alone. */
function prose(doc: string | undefined, nearby: Field[], voice: Voice): string | undefined {
  return doc && respelt(doc.replace(/forces replacement/gi, "recreates the resource"), nearby, voice);
}

function links(entry: Entry, voice: Voice): string {
  const sdk = `[${entryName(entry, voice)}](${dialectOf(voice.api).docsUrl(voice.api, entry)})`;
  return entry.apiUrl ? `${sdk} · [REST API](${entry.apiUrl})` : sdk;
}
