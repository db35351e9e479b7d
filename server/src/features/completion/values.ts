import type { Analysis, Reading } from "../../analysis/analysis";
import type { Edit } from "../../edits/edit";
import { Output } from "../../edits/output";
import type { Setting } from "../../model/resources";
import { asWritten } from "../../model/stand-ins";
import type { Operand } from "../../model/values";
import { type Chunk, type Expr, type Span, touches } from "../../syntax/model";
import { INSIGHTS } from "../insights";
import type { Cursor, Suggestion, Suggestions, ValueSuggestion } from "./suggestion";

export function completeValues(analysis: Analysis, cursor: Cursor): Suggestions | undefined {
  const { offset } = cursor;
  const exprs = analysis.source.exprsAt(offset);
  for (const expr of exprs) {
    const parts = expr.kind === "text" ? expr.parts : [];
    const chunk = parts.find((part): part is Chunk => part.kind === "chunk" && touches(part, offset));
    if (chunk) return analysis.findAt(offset, (reading) => inString(reading, expr, chunk, analysis, cursor));
  }
  const [name] = exprs;
  if (name?.kind !== "name") return undefined;
  const reading = analysis.source
    .statementsAt(offset)
    .slice(0, 1)
    .map((statement) => analysis.reading(statement));
  // In shorthand the name is the key, not a value.
  const setting = reading
    .flatMap(settingsOf)
    .find(({ span, property }) => span === name && property.start !== name.start);
  const values = setting ? valuesFor(setting, "", analysis) : [];
  if (!setting || values.length === 0) return undefined;
  const { writer } = analysis.source.language;
  const { api, entry } = setting.block.resource;
  const out = new Output(analysis, api, entry);
  const texts = values.map(({ value }) => writer.asInput?.(out.text(value), setting, out) ?? out.text(value));
  const edits = out.importEdits();
  return { items: values.map((value, index) => valueRow(value, cursor.word, texts[index], edits)) };
}

function valueRow(
  { value, detail, doc, continues }: ValueSuggestion,
  span: Span,
  text?: string,
  edits?: Edit[],
): Suggestion {
  return { label: value, kind: "value", span, text, detail, doc, edits, continues };
}

function settingsOf({ resources }: Reading): Setting[] {
  return resources.flatMap(({ blocks }) => blocks.flatMap(({ settings }) => settings));
}

function inString(
  reading: Reading,
  expr: Expr,
  chunk: Chunk,
  analysis: Analysis,
  { offset }: Cursor,
): Suggestions | undefined {
  const isThisString = ({ value }: Operand): boolean => value.kind === "text" && value.expr === expr;
  const site = reading.imports.map((site) => ({ ...site, id: asWritten(site.id) })).find(({ id }) => isThisString(id));
  if (site)
    return { items: INSIGHTS.flatMap((insight) => insight.completeImportId?.(site, chunk, offset, analysis) ?? []) };

  const setting = settingsOf(reading).find(({ scalars, standIns }) => [...scalars, ...standIns].some(isThisString));
  const { text, language } = analysis.source;
  const isWholeLine =
    expr.kind === "text" && expr.parts.length === 1 && !text.slice(chunk.start, chunk.end).includes("\n");
  if (!setting || !isWholeLine) return undefined;
  const span = { start: chunk.start, end: chunk.end };
  const values = valuesFor(setting, text.slice(chunk.start, offset), analysis);
  const { writer } = language;
  const write = ({ value, continues }: ValueSuggestion): string =>
    chunk.quote === "" && !continues ? writer.template([value], "") : writer.escape(value, chunk.quote);
  return { items: values.map((value) => valueRow(value, span, write(value))) };
}

function valuesFor(setting: Setting, typed: string, analysis: Analysis): ValueSuggestion[] {
  const rows = new Map<string, ValueSuggestion>();
  for (const insight of INSIGHTS) {
    for (const row of insight.completeValue?.(setting, typed, analysis) ?? [])
      if (!rows.has(row.value)) rows.set(row.value, row);
  }
  return [...rows.values()];
}
