/** Completion of types that are written as one token, such as `gcp:tpu:V2Vm` and `google_tpu_v2_vm`. */
import type { Analysis } from "../../analysis/analysis";
import { entrySpelling } from "../../catalog/apis";
import { looseKey } from "../../catalog/naming";
import { entryOf } from "../../catalog/store";
import type { EntryHead } from "../../catalog/types";
import { lineEnd } from "../../edits/layout";
import { Output } from "../../edits/output";
import type { Expr, ModuleExpr } from "../../syntax/model";
import type { SourceFile } from "../../syntax/source-file";
import { describeEntry } from "../hover/markdown";
import { offeredHeads, skeletonOf } from "./names";
import type { Cursor, Suggestion, Suggestions } from "./suggestion";

/** A skeleton needs the whole entry, so a longer list has only names until more is typed. */
const MAX_SKELETONS = 200;

export function completeTypes(analysis: Analysis, cursor: Cursor): Suggestions | undefined {
  const { source } = analysis;
  const { writer, framework: api } = source.language;
  const exprs = source.exprsAt(cursor.offset);
  const token = exprs.find((expr): expr is ModuleExpr => expr.kind === "module" && expr.tokenFor !== undefined);
  if (!token || !api) return undefined;

  const words = source.text
    .slice(token.start, cursor.offset)
    .toLowerCase()
    .split(/[\W_]+/);
  const matches = offeredHeads(api, analysis).flatMap((head) => {
    const kind = head.kind === "provider" && api === "pulumi" ? "resource" : head.kind;
    const label = kind === token.tokenFor ? writer.typeToken?.(head) : undefined;
    return label && words.every((word) => looseKey(label).includes(word)) ? [{ head, label }] : [];
  });
  const quote = /["']/.exec(source.text.charAt(token.start - 1))?.[0] ?? "";
  const isBare =
    cursor.word.end === token.end &&
    (cursor.after === "" || cursor.after === quote) &&
    lacksArguments(token, exprs, source);
  const isShort = matches.length <= MAX_SKELETONS;

  const row = (head: EntryHead, label: string): Suggestion => {
    const entry = isBare && isShort ? entryOf(head) : undefined;
    const out = entry && new Output(analysis, api, entry, '"');
    return {
      label,
      kind: head.kind === "lookup" ? "function" : "class",
      span: { start: token.start, end: token.end + (out ? cursor.after.length : 0) },
      snippet: out?.snippet(label + quote + writer.callArguments(skeletonOf(out.entry, api, analysis), out)),
      doc: () => {
        const described = entryOf(head);
        return described ? describeEntry(described, { api, language: source.language, analysis }) : "";
      },
      isDeprecated: entrySpelling(head, api)?.deprecated !== undefined,
      isPlain: !out,
    };
  };
  const items = matches.sort((a, b) => a.label.length - b.label.length).map(({ head, label }) => row(head, label));
  return { api, items, isIncomplete: true };
}

/** Arguments that are not written yet have their place on the token's own line. */
function lacksArguments(token: ModuleExpr, exprs: readonly Expr[], { text }: SourceFile): boolean {
  const args = exprs.flatMap((expr) => (expr.kind === "call" && expr.callee === token ? expr.args : []));
  const object = args.find(({ kind }) => kind === "object");
  return object !== undefined && token.end <= object.end && object.end <= lineEnd(text, token.end);
}
