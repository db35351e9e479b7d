/** After an edit, only the statements near it are parsed. The runs of statements farther off are folded out of the text. */
import type { Node } from "web-tree-sitter";
import { firstReaching } from "./bodies";
import { type Body, encloses, type Span, type Statement } from "./model";

/** Statements left in view on each side, so that the parser recovers from an error as it would in the whole file. */
const MARGIN = 2;

/** What opens a string or comment of many lines, in any of the languages. */
const LONG_TOKEN = /`|\/\*|"""|'''|<<|@\$?"/g;

/** The statements of a body from `first` up to `next`, and the space around them. */
export interface Window extends Span {
  body: Body;
  first: number;
  next: number;
  /** In source order. */
  folds: Span[];
}

/** The narrowest window that holds a span. */
export function windowOn(span: Span, outermost: Body[]): Window | undefined {
  let window: Window | undefined;
  let folds: Span[] = [];
  const holdsSpan = (body: Body): boolean => surrounds(body, span);
  for (let body = outermost.find(holdsSpan); body;) {
    const { statements } = body;
    const first = firstReaching(statements, span.start);
    let next = first;
    while ((statements[next]?.start ?? Infinity) <= span.end) next++;
    if (body.nodeType !== undefined) {
      const around = [
        ...fold(statements, 1, first - MARGIN),
        ...fold(statements, next + MARGIN, statements.length - 1),
      ];
      folds = [...folds, ...around].sort((a, b) => a.start - b.start);
      const [start, end] = [statements[first - 1]?.end ?? body.start, statements[next]?.start ?? body.end];
      // A class's value is made from its members.
      if (body.scope.kind !== "class") window = { start, end, body, first, next, folds };
    }
    const owner: Statement | undefined = next === first + 1 ? statements[first] : undefined;
    const inner = owner?.bodies.find(holdsSpan);
    // An object is broken by any error inside it.
    body = inner && !owner?.exprs.some((expr) => expr.kind === "object" && encloses(expr, span)) ? inner : undefined;
  }
  return window;
}

/** A body's first and last statements are never folded, since they may set its bounds. */
function fold(statements: Statement[], from: number, to: number): Span[] {
  const [before, last] = [statements[from - 1], statements[to - 1]];
  return before && last && from < to ? [{ start: before.end, end: last.end }] : [];
}

/** The nodes that now fill a window, or nothing if the edit has changed more than that. */
export function nodesIn(window: Window, text: string, root: Node, errors: Span | undefined): Node[] | undefined {
  const { body, first, next } = window;
  if ((errors && !surrounds(window, errors)) || leavesTokenOpen(window, text, root)) return undefined;
  const nodes = nodeOf(body, root)?.namedChildren;
  if (!nodes) return undefined;
  const [before, after] = [body.statements[first - 1], body.statements[next]];
  const from = before ? nodes.findIndex((node) => isNodeOf(before, node)) : -1;
  const to = after ? nodes.findIndex((node) => isNodeOf(after, node)) : nodes.length;
  return (before && from < 0) || to < 0 ? undefined : nodes.slice(from + 1, to);
}

/** A string or comment with no end in view may end inside a fold. */
function leavesTokenOpen({ start, end }: Window, text: string, root: Node): boolean {
  const from = Math.max(0, start);
  // In Go and C#, an open comment also reads as a division, with no error.
  for (const { 0: opener, index } of text.slice(from, end).matchAll(root.hasError ? LONG_TOKEN : /\/\*/g)) {
    const token = root.descendantForIndex(from + index, from + index + opener.length);
    const whole = token?.isNamed && !token.type.endsWith("_start") ? token : token?.parent;
    if (!whole || whole.hasError || !/string|comment|template|heredoc|scalar|regex/.test(whole.type)) return true;
  }
  return false;
}

function nodeOf(body: Body, root: Node): Node | undefined {
  if (body.end === Infinity) return root.typeId === body.nodeType ? root : undefined;
  let node = root.descendantForIndex(body.start, body.end);
  while (node && node.typeId !== body.nodeType) node = node.parent;
  return node && isNodeOf(body, node) ? node : undefined;
}

export function isNodeOf({ start, end, nodeType }: Body | Statement, node: Node): boolean {
  return start === node.startIndex && end === node.endIndex && nodeType === node.typeId;
}

/** The span from the first syntax error to the last. */
export function errorsIn(root: Node): Span | undefined {
  for (let node = root.hasError ? root : undefined; node;) {
    const broken: Node[] = node.isError ? [] : node.children.filter(({ hasError }) => hasError);
    if (broken.length !== 1) return { start: (broken[0] ?? node).startIndex, end: (broken.at(-1) ?? node).endIndex };
    [node] = broken;
  }
  return undefined;
}

function surrounds(outer: Span, inner: Span): boolean {
  return outer.start < inner.start && inner.end < outer.end;
}
