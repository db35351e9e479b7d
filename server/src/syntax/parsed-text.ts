import { type Position, TextDocument } from "vscode-languageserver-textdocument";
import { Edit as TreeEdit, type Node, type Point, type Range, type Tree } from "web-tree-sitter";
import type { Language } from "../languages/types";
import { LimitError, MAX_FILE_CHARACTERS } from "../limits";
import { parse } from "./grammars";
import type { Span } from "./model";
import { movedSpans } from "./placed";
import { Trees } from "./trees";

/** Text, which is parsed when asked for: either whole, or with some spans folded out of it. */
export class ParsedText {
  /** Converts between offsets and positions. */
  readonly lines: TextDocument;
  private whole = new Trees();
  private folded = new Trees();
  private folds: Span[] = [];

  constructor(
    private readonly language: Language,
    text: string,
  ) {
    this.lines = TextDocument.create("", "", 0, text);
  }

  get text(): string {
    return this.lines.getText();
  }

  get root(): Node {
    return this.whole.root((base) => this.parse(base));
  }

  /** Its nodes have their offsets in the whole text. */
  rootWithout(folds: Span[]): Node {
    if (folds.length === 0) return this.root;
    if (!areSame(folds, this.folds)) {
      this.folded.free();
      this.folded = this.whole.fork();
    }
    this.folds = folds;
    return this.folded.root((base) => this.parse(base, this.rangesBetween(folds)));
  }

  edit(span: Span, text: string): void {
    const { lines } = this;
    const range = { start: lines.positionAt(span.start), end: lines.positionAt(span.end) };
    TextDocument.update(lines, [{ range, text }], 0);
    const newEndIndex = span.start + text.length;
    const treeEdit = new TreeEdit({
      startIndex: span.start,
      oldEndIndex: span.end,
      newEndIndex,
      startPosition: toPoint(range.start),
      oldEndPosition: toPoint(range.end),
      newEndPosition: toPoint(lines.positionAt(newEndIndex)),
    });
    this.whole.edit(treeEdit);
    this.folded.edit(treeEdit);
    this.folds = movedSpans(this.folds, { span, distance: newEndIndex - span.end });
  }

  /** Runs `use`, which must undo its edits. The trees and their nodes outlive them, and later trees do not depend on them. */
  trying<T>(use: () => T): T {
    const { whole, folded, folds } = this;
    if (whole.isEmpty) void this.root;
    [this.whole, this.folded] = [whole.fork(), folded.fork()];
    try {
      return use();
    } finally {
      this.free();
      [this.whole, this.folded, this.folds] = [whole, folded, folds];
    }
  }

  free(): void {
    this.whole.free();
    this.folded.free();
  }

  private parse(base: Tree | undefined, ranges?: Range[]): Tree {
    const { text, language } = this;
    if (text.length > MAX_FILE_CHARACTERS) {
      throw new LimitError(`it is longer than ${MAX_FILE_CHARACTERS.toLocaleString("en")} characters`);
    }
    language.checkText?.(text);
    return parse(language.grammar, text, base, ranges);
  }

  private rangesBetween(folds: Span[]): Range[] {
    const pointAt = (offset: number): Point => toPoint(this.lines.positionAt(offset));
    return [...folds, undefined].map((fold, index) => {
      const [startIndex, endIndex] = [folds[index - 1]?.end ?? 0, fold?.start ?? this.text.length];
      return { startIndex, endIndex, startPosition: pointAt(startIndex), endPosition: pointAt(endIndex) };
    });
  }
}

function areSame(a: Span[], b: Span[]): boolean {
  return (
    a === b || (a.length === b.length && a.every(({ start, end }, at) => start === b[at]?.start && end === b[at].end))
  );
}

function toPoint({ line, character }: Position): Point {
  return { row: line, column: character };
}
