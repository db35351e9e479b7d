import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Node } from "web-tree-sitter";
import type { Language } from "../languages/types";
import { emptyAt, type Expr, type Scope, type Span, type Statement, touches } from "./model";
import type { NameTable } from "./names";
import { ParsedText } from "./parsed-text";
import { movedSpans } from "./placed";
import { type Changes, Statements } from "./statements";

/** Text that a value was written in and that a fix can edit. */
export interface SourceText {
  /** Absent for a document that has not been saved. */
  readonly path: string | undefined;
  readonly text: string;
  readonly language?: Language;
}

export interface Insertion {
  offset: number;
  text: string;
}

/** One file's text and neutral syntax, kept up to date as it is edited. Its grammar must be loaded before it is read. */
export class SourceFile implements SourceText {
  readonly scope: Scope = { kind: "file", parent: undefined };
  readonly lines: TextDocument;
  private readonly parsed: ParsedText;
  private isEdited = true;
  private readonly syntax: Statements;
  /** One request asks about the cursor many times. */
  private lastAsked: { offset: number; exprs: Expr[] } | undefined;

  constructor(
    readonly path: string | undefined,
    readonly language: Language,
    text: string,
  ) {
    this.parsed = new ParsedText(language, text);
    this.lines = this.parsed.lines;
    this.syntax = new Statements(language, this.scope, this.parsed);
  }

  get text(): string {
    return this.lines.getText();
  }

  get root(): Node {
    return this.parsed.root;
  }

  /** A tree that is complete around the offset, though it may lack statements elsewhere. */
  rootAt(offset: number): Node {
    return this.parsed.rootWithout(this.syntax.foldsAt(offset));
  }

  get statements(): Statement[] {
    this.refresh();
    return this.syntax.all;
  }

  get names(): NameTable {
    this.refresh();
    return this.syntax.names;
  }

  /** What has changed since this was last called, if anything. */
  takeChanges(): Changes | undefined {
    this.refresh();
    return this.syntax.takeChanges();
  }

  edit(span: Span, text: string): void {
    this.parsed.edit(span, text);
    this.syntax.edit({ span, distance: text.length - (span.end - span.start) });
    this.isEdited = true;
  }

  /** Measures the tree that the file would have at the cursor, with text inserted at ascending offsets after it. */
  damageWith(cursor: number, insertions: Insertion[], measure: (root: Node) => number): number {
    const { parsed, syntax } = this;
    const folds = syntax.foldsAt(cursor);
    return parsed.trying(() =>
      inserted(parsed, insertions, () => measure(parsed.rootWithout(after(insertions, folds)))),
    );
  }

  /** Runs `use` on the file with text inserted at ascending offsets, then takes the text out again. */
  withInsertions<T>(insertions: Insertion[], use: () => T): T {
    return this.parsed.trying(() => inserted(this, insertions, use));
  }

  /** The statements around an offset, innermost first. */
  statementsAt(offset: number): Statement[] {
    this.refresh();
    return this.syntax.at(offset);
  }

  /** The expressions around an offset, innermost first. */
  exprsAt(offset: number): readonly Expr[] {
    this.refresh();
    if (this.lastAsked?.offset !== offset) {
      const exprs = this.statementsAt(offset)
        .flatMap((statement) => statement.exprs.filter((expr) => touches(expr, offset)))
        .sort((a, b) => a.end - a.start - (b.end - b.start));
      this.lastAsked = { offset, exprs };
    }
    return this.lastAsked.exprs;
  }

  /** Whether the character at the offset is part of a comment. */
  isComment(offset: number): boolean {
    this.refresh();
    return (
      this.rootAt(offset)
        .descendantForIndex(offset, offset + 1)
        ?.type.includes("comment") ?? false
    );
  }

  /** Frees the tree's WebAssembly memory. The neutral syntax stays usable. */
  freeTree(): void {
    if (this.syntax.dropBacklog()) this.isEdited = true;
    this.parsed.free();
  }

  private refresh(): void {
    if (!this.isEdited) return;
    this.lastAsked = undefined;
    this.syntax.read();
    this.isEdited = false;
  }
}

/** Where spans are once the insertions are made. */
function after(insertions: Insertion[], spans: Span[]): Span[] {
  return insertions.reduceRight(
    (before, { offset, text }) => movedSpans(before, { span: emptyAt(offset), distance: text.length }),
    spans,
  );
}

function inserted<T>(target: Pick<SourceFile, "edit">, insertions: Insertion[], use: () => T): T {
  for (const { offset, text } of insertions.toReversed()) target.edit(emptyAt(offset), text);
  try {
    return use();
  } finally {
    for (const { offset, text } of insertions) target.edit({ start: offset, end: offset + text.length }, "");
  }
}
