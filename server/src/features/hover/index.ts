import type { Analysis, Reading } from "../../analysis/analysis";
import { type Voice } from "../../languages/spelling";
import type { Setting } from "../../model/resources";
import type { Operand } from "../../model/values";
import { withHealedSyntax } from "../../syntax/healing";
import { type Span, touches } from "../../syntax/model";
import { INSIGHTS } from "../insights";
import { describeEntry, describeField, paragraphs } from "./markdown";

export interface Hover extends Span {
  markdown: string;
}

export function hoverAt(analysis: Analysis, offset: number): Hover | undefined {
  const { source } = analysis;
  if (source.isComment(offset)) return undefined;
  const find = (): Hover | undefined =>
    hoverOnName(analysis, offset) ?? analysis.findAt(offset, (reading) => hoverOnArgument(reading, offset, analysis));
  return find() ?? withHealedSyntax(source, offset, find);
}

function at({ start, end }: Span, markdown: string | undefined): Hover | undefined {
  return markdown ? { start, end, markdown } : undefined;
}

/** A class, a function, a type of arguments or an output. */
function hoverOnName(analysis: Analysis, offset: number): Hover | undefined {
  const { language } = analysis.source;
  const evaluator = analysis.evaluator();
  for (const expr of analysis.source.exprsAt(offset)) {
    const span = expr.kind === "member" ? expr.nameSpan : expr;
    const isName = expr.kind === "name" || expr.kind === "member" || (expr.kind === "module" && expr.tokenFor);
    if (!isName || !touches(span, offset)) continue;
    const value = evaluator.shallow(expr);
    const subject = value.kind === "reference" ? value : evaluator.target(expr);
    if (!subject || !("entry" in subject)) continue;
    const voice: Voice = { api: subject.api, language, analysis };
    const trail = "trail" in subject ? subject.trail : [];
    if (subject.kind !== "reference") {
      return at(
        span,
        trail.length > 0 ? describeField(subject.entry, trail, voice) : describeEntry(subject.entry, voice),
      );
    }
    const isOutput = expr.kind === "member" && expr.name !== undefined && trail.length > 0;
    if (isOutput) return at(span, describeField(subject.entry, trail, voice));
  }
  return undefined;
}

function hoverOnArgument(reading: Reading, offset: number, analysis: Analysis): Hover | undefined {
  // A value shows its hover where it is used and where it is written.
  const placeOf = ({ value, span }: Operand): Span | undefined =>
    [span, value.kind === "text" && value.source === analysis.source ? value.expr : span].find((place) =>
      touches(place, offset),
    );

  for (const site of reading.imports) {
    const place = placeOf(site.id);
    if (place) return at(place, paragraphs(INSIGHTS.map((insight) => insight.describeImportId?.(site, analysis))));
  }
  for (const setting of reading.resources.flatMap(({ blocks }) => blocks).flatMap(({ settings }) => settings)) {
    const { keySpan, start } = setting.repeats.find((repeat) => touches(repeat, offset)) ?? setting.property;
    const quoted = keySpan.start > start && /["']/.test(analysis.source.text.charAt(keySpan.start - 1)) ? 1 : 0;
    if (keySpan.start - quoted <= offset && offset <= keySpan.end)
      return at(keySpan, describeSetting(setting, analysis));
    for (const scalar of setting.scalars) {
      const place = placeOf(scalar);
      const hover =
        place && at(place, paragraphs(INSIGHTS.map((insight) => insight.describeValue?.(setting, scalar, analysis))));
      if (hover) return hover;
    }
  }
  return undefined;
}

function describeSetting(setting: Setting, analysis: Analysis): string | undefined {
  const { block, field } = setting;
  const { api, entry, source } = block.resource;
  const notes = field ? INSIGHTS.map((insight) => insight.describeSetting?.(setting, analysis)) : [];
  return field && describeField(entry, [...block.trail, field], { api, language: source.language, analysis }, notes);
}
