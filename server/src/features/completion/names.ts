/** Completion of services, resources and outputs. */
import type { Analysis } from "../../analysis/analysis";
import { type Api, entrySpelling, isFunction, isProviderFunction } from "../../catalog/apis";
import { fieldSpelling } from "../../catalog/fields";
import { looseKey, snakeCase, spell } from "../../catalog/naming";
import { entryHeads, entryOf } from "../../catalog/store";
import type { Entry, EntryHead } from "../../catalog/types";
import { targetOf } from "../../dialects";
import { placeholder, requiredEntries, type ResourceDraft } from "../../edits/draft";
import { lineStart, preferredQuote } from "../../edits/layout";
import { Output } from "../../edits/output";
import { entryName } from "../../languages/spelling";
import type { SdkPath } from "../../languages/types";
import type { Reference } from "../../model/values";
import { UNDECLARED } from "../../model/variables";
import { type Expr, type MemberExpr, touches } from "../../syntax/model";
import { describeEntry, describeField } from "../hover/markdown";
import { frameworksOf } from "../voice";
import type { Cursor, Suggestion, Suggestions } from "./suggestion";

const MAX_MATCHES = 30;
const MIN_TYPED = 3;
const ORDER: Suggestion["kind"][] = ["module", "class", "function"];

export function completeNames(analysis: Analysis, cursor: Cursor): Suggestions | undefined {
  const expr = analysis.source
    .exprsAt(cursor.offset)
    .find((found) => found.kind === "name" || (found.kind === "member" && touches(found.nameSpan, cursor.offset)));
  if (expr?.kind === "member") return completeMember(expr, analysis, cursor);
  return expr && completeClass(expr, analysis, cursor);
}

/** A resource with its required fields to fill in. */
export function skeletonOf(entry: Entry, api: Api, analysis: Analysis): ResourceDraft {
  const words = snakeCase(entry.pulumi?.name ?? entry.type.replace(/^google_/, "")).replace(/^get_/, "");
  const entries = requiredEntries(entry.fields, api, analysis.release(api));
  return { entry, logicalName: placeholder(words.replaceAll("_", "-")), entries };
}

export function offeredHeads(api: Api, analysis: Analysis): EntryHead[] {
  const release = analysis.release(api);
  return entryHeads().filter((head) => {
    const spelling = entrySpelling(head, api);
    // Terraform has one spelling for both providers.
    const isInApi = head[api] ?? (api === "terraform" ? head.cdktfBeta : release.isBeyondCatalog && head.terraform);
    return spelling && isInApi && release.offers(spelling);
  });
}

/** `gcp` is what Pulumi programs call the package, so it is completed before it is imported. */
function locateGcp([name, ...names]: string[]): SdkPath | undefined {
  return name === "gcp" ? { api: "pulumi", names } : undefined;
}

function completeMember(expr: MemberExpr, analysis: Analysis, cursor: Cursor): Suggestions | undefined {
  const evaluator = analysis.evaluator();
  const object = evaluator.shallow(expr.object);
  if (object.kind === "reference") return completeOutputs(object, analysis, cursor);
  const [root, ...names] = object.kind === "symbol" ? object.path : [];
  const locate = analysis.source.language.locateUnimported ?? locateGcp;
  const unimported = root === UNDECLARED ? locate(names, frameworksOf(analysis)) : undefined;
  const isUnimported = unimported !== undefined;
  const target = unimported ? targetOf(unimported) : evaluator.target(expr.object);
  if (target?.kind !== "module") return undefined;

  const { api, module } = target;
  const { writer } = analysis.source.language;
  const quote = preferredQuote(analysis.source.text);
  const modules = new Set<string>();
  const items: Suggestion[] = [];
  for (const head of offeredHeads(api, analysis)) {
    if (target.onlyLookups && head.kind !== "lookup") continue;
    const [first = "", second] = writer.pathOf(api, head);
    if (module === undefined && second !== undefined) modules.add(first);
    else if (!cursor.mayMatch(second ?? first)) continue;
    else if (module === undefined || (second !== undefined && looseKey(first) === looseKey(module))) {
      items.push(...entryRow(head, api, expr, analysis, cursor, quote, isUnimported));
    }
  }
  for (const label of modules) items.push({ label, kind: "module", span: cursor.word, isPlain: !isUnimported });
  return { api, items: items.sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)) };
}

/** A class name typed on its own, which may need an import. */
function completeClass(expr: Expr, analysis: Analysis, cursor: Cursor): Suggestions | undefined {
  const { text, language } = analysis.source;
  const typed = text.slice(cursor.word.start, cursor.offset);
  if (!/^[A-Z]/.test(typed) || expr.start !== cursor.word.start) return undefined;
  if (typed.length < MIN_TYPED) return { items: [], isIncomplete: true };
  const apis = new Set(
    analysis
      .importedNames()
      .flatMap(({ sdkPath: { api } }) => (api === "pulumiCore" || api === "cdktfCore" ? [] : [api])),
  );
  const key = looseKey(typed);
  const matches = [...apis]
    .flatMap((api) =>
      offeredHeads(api, analysis).map((head) => ({ api, head, name: language.writer.pathOf(api, head).at(-1) ?? "" })),
    )
    .filter(({ name }) => /^[A-Z]/.test(name) && looseKey(name).includes(key))
    .sort(
      (a, b) => Number(!a.name.startsWith(typed)) - Number(!b.name.startsWith(typed)) || a.name.length - b.name.length,
    );
  const quote = preferredQuote(text);
  const items = matches
    .slice(0, MAX_MATCHES)
    .flatMap(({ api, head }) => entryRow(head, api, expr, analysis, cursor, quote, true));
  return { items, isIncomplete: matches.length > MAX_MATCHES };
}

function entryRow(
  head: EntryHead,
  api: Api,
  expr: Expr,
  analysis: Analysis,
  cursor: Cursor,
  quote: string,
  mayImport: boolean,
): Suggestion[] {
  const entry = entryOf(head);
  if (!entry) return [];
  const { text, language } = analysis.source;
  const { writer } = language;
  const out = new Output(analysis, api, entry, quote);
  out.offset = cursor.offset;
  const label = writer.pathOf(api, entry).at(-1) ?? "";
  const reference = mayImport ? writer.reference(entry, out) : label;
  const before = text.slice(lineStart(text, expr.start), expr.start);
  const keyword =
    isFunction(entry, api) || before.trimEnd().endsWith(writer.constructorKeyword ?? "")
      ? ""
      : `${writer.constructorKeyword} `;
  // Anywhere but at the start of a statement or value, a class without `new` is a type.
  const isCalled =
    !isProviderFunction(entry) &&
    !/^\s*[(.]/.test(cursor.after) &&
    (keyword === "" || /(^|=|\breturn)\s*$/.test(before));
  const args = isCalled ? writer.callArguments(skeletonOf(entry, api, analysis), out) : "";
  const isWhole = expr.kind === "name";
  const prefix = isCalled ? keyword : "";
  return [
    {
      label,
      kind: isFunction(entry, api) ? "function" : "class",
      span: cursor.word,
      snippet: out.snippet((isWhole ? prefix + reference : label) + args),
      edits: [...out.importEdits(), ...(prefix && !isWhole ? [out.insert(expr.start, prefix)] : [])],
      detail: (isWhole ? entryName(entry, { api, language }) : "") + (isCalled ? "(…)" : ""),
      doc: () => describeEntry(entry, { api, language, analysis }),
      isDeprecated: entrySpelling(entry, api)?.deprecated !== undefined,
      isPlain: !isCalled && !mayImport,
    },
  ];
}

function completeOutputs({ api, entry, trail }: Reference, analysis: Analysis, { word }: Cursor): Suggestions {
  const { language } = analysis.source;
  const items = ((trail.length > 0 ? trail.at(-1)?.fields : entry.fields) ?? []).flatMap((field): Suggestion[] => {
    const spelling = fieldSpelling(field, api);
    if (!spelling || !analysis.release(api).offers(spelling)) return [];
    const doc = (): string => describeField(entry, [...trail, field], { api, language, analysis });
    const detail = language.writer.typeLabel(field, spelling);
    const label = language.writer.outputName?.(spelling, api) ?? spell(spelling, language.naming);
    return [{ label, kind: "field", span: word, detail, doc, isPlain: true }];
  });
  return { api, items };
}
