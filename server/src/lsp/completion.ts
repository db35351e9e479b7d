import {
  type CompletionItem,
  CompletionItemKind,
  CompletionItemTag,
  InsertTextFormat,
  InsertTextMode,
  type MarkupContent,
  type Range,
} from "vscode-languageserver";
import { completionsAt, invitesCompletion } from "../features/completion";
import type { Suggestion } from "../features/completion/suggestion";
import { snippetToText } from "../edits/draft";
import { indentAt } from "../edits/layout";
import type { SourceFile } from "../syntax/source-file";
import { toRange, toTextEdit } from "./convert";
import type { ServerState } from "./state";

const KINDS = {
  module: CompletionItemKind.Module,
  class: CompletionItemKind.Class,
  function: CompletionItemKind.Function,
  field: CompletionItemKind.Field,
  value: CompletionItemKind.EnumMember,
  snippet: CompletionItemKind.Snippet,
};

const SUGGEST_AGAIN = { title: "", command: "editor.action.triggerSuggest" };

export const TRIGGER_CHARACTERS = ['"', "'", "`", "/", "."];

function markdown(value: string): MarkupContent {
  return { kind: "markdown", value };
}

export function serveCompletion(state: ServerState): void {
  const { connection, workspace } = state;
  /** Clients resolve only rows of the list that they got last. */
  let offered: Suggestion[] = [];

  function toItem(suggestion: Suggestion, index: number, range: Range, source: SourceFile): CompletionItem {
    const {
      label,
      kind,
      span,
      snippet,
      text = label,
      filterText,
      detail,
      doc,
      edits,
      isDeprecated,
      continues,
    } = suggestion;
    const { snippetSupport, labelDetailsSupport } = state.capabilities.textDocument?.completion?.completionItem ?? {};
    const isSnippet = snippet !== undefined && snippetSupport;
    const newText =
      snippet === undefined
        ? text
        : isSnippet
          ? snippet
          : snippetToText(snippet).replaceAll("\n", `\n${indentAt(source.text, span.start)}`);
    return {
      label,
      kind: KINDS[kind],
      detail: detail || undefined,
      // Shown on every row, so that values can be compared.
      labelDetails: labelDetailsSupport && detail && kind === "value" ? { description: detail } : undefined,
      // Ahead of TypeScript's rows, which start at "10".
      sortText: (suggestion.isLast ? "z" : "") + String(index).padStart(5, "0"),
      filterText,
      textEdit: { range, newText },
      insertTextFormat: isSnippet ? InsertTextFormat.Snippet : undefined,
      insertTextMode: isSnippet && newText.includes("\n") ? InsertTextMode.adjustIndentation : undefined,
      additionalTextEdits: edits?.length ? edits.map(toTextEdit) : undefined,
      documentation: typeof doc === "string" ? markdown(doc) : undefined,
      tags: isDeprecated ? [CompletionItemTag.Deprecated] : undefined,
      command: continues && state.options.languagesWithOwnServer ? SUGGEST_AGAIN : undefined,
      data: typeof doc === "function" ? index : undefined,
    };
  }

  connection.onCompletion(({ textDocument: { uri }, position }, token) => {
    const file = state.settings.completion?.enable === false ? undefined : workspace.get(uri);
    if (!file) return null;
    const { source, usesSdk } = file.document;
    const offset = source.lines.offsetAt(position);
    if (!usesSdk && !invitesCompletion(source.text, offset)) return null;
    return workspace.answer(file, token, (analysis) => {
      const hasOwnServer = source.language.editorIds.some((id) => state.options.languagesWithOwnServer?.includes(id));
      const { items, isIncomplete = false } = completionsAt(analysis, offset, { hasOwnServer });
      offered = items;
      // Most rows replace the same text.
      const ranges = new Map([...new Set(items.map(({ span }) => span))].map((span) => [span, toRange(source, span)]));
      return { isIncomplete, items: items.map((item, index) => toItem(item, index, ranges.get(item.span)!, source)) };
    });
  });

  connection.onCompletionResolve((item) => {
    const { label, doc } = (typeof item.data === "number" && offered[item.data]) || {};
    return label === item.label && typeof doc === "function" ? { ...item, documentation: markdown(doc()) } : item;
  });
}
