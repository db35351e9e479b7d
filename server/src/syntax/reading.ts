/** Steps that the readers of several languages share. */
import type { Node } from "web-tree-sitter";
import type { Builder } from "./builder";
import type { Chunk, Expr, Property, Span, Spread, TextExpr } from "./model";

/** Named children without comments and without the pieces that the parser skipped. */
export function operands(node: Node): Node[] {
  return node.namedChildren.filter((child) => !child.isExtra);
}

/** For parentheses, `await` and the like, which do not change the value. */
export function readInner(node: Node, build: Builder): Expr {
  const [inner] = operands(node);
  return inner ? build.read(inner) : build.opaque(node);
}

export function readLeaf(node: Node, build: Builder): Expr {
  return build.opaque(node);
}

export function readName(node: Node, build: Builder): Expr {
  return build.name(node);
}

export function readNumber(node: Node, build: Builder): Expr {
  return build.constant(node, Number(build.textOf(node).replaceAll("_", "")));
}

export function readBody(node: Node, build: Builder): Expr {
  build.statementsIn(node);
  return build.opaque(node);
}

/** `-1` is a known number; any other prefix operation is unknown. */
export function readUnary(node: Node, build: Builder): Expr {
  const operand = readInner(node, build);
  const isNegation = build.textOf(node).startsWith("-");
  return isNegation && operand.kind === "constant" && typeof operand.value === "number"
    ? build.constant(node, -operand.value)
    : build.opaque(node);
}

/** `a + b + c`. A script written as one string a line is long, not deep, so its terms are read in a loop. */
export function readSum(node: Node, build: Builder): Expr {
  const sums = [node];
  const isSum = (term: Node | null): term is Node =>
    term?.type === node.type && term.childForFieldName("operator")?.type === "+";
  for (let left = node.childForFieldName("left"); isSum(left); left = left.childForFieldName("left")) sums.push(left);
  const first = build.field(sums.at(-1) ?? node, "left");
  return sums.reduceRight((left, sum) => build.textExpr(sum, [left, build.field(sum, "right")]), first);
}

export function readIndex(node: Node, build: Builder, object: Expr, index: Expr): Expr {
  return build.member(node, object, index, literalChunk(index)?.text);
}

/** The only chunk of a string that has no holes. */
export function literalChunk(expr: Expr | undefined): Chunk | undefined {
  const part = expr?.kind === "text" && expr.parts.length === 1 ? expr.parts[0] : undefined;
  return part?.kind === "chunk" ? part : undefined;
}

/** Gives an object, or each object in a list, the type that the code declares for it. */
export function withType(expr: Expr, type: Expr | undefined): Expr {
  if (expr.kind === "object") expr.type ??= type;
  else if (expr.kind === "list") for (const item of expr.items) if (item.kind === "object") item.type ??= type;
  return expr;
}

export interface Hole extends Span {
  value: Expr;
}

/** A string whose content is `body`, with a chunk on each side of every hole. */
export function readTemplate(
  at: Node | Span,
  build: Builder,
  body: Span,
  holes: Hole[],
  quote: string,
  decode: (raw: string) => string,
): TextExpr {
  const parts: TextExpr["parts"] = [];
  let start = body.start;
  for (const hole of [...holes, undefined]) {
    const span = { start, end: hole?.start ?? body.end };
    parts.push(build.chunk(span, decode(build.textOf(span)), quote));
    if (!hole) break;
    parts.push(hole.value);
    start = hole.end;
  }
  return build.textExpr(at, parts);
}

/** A format call as a template. `argumentFor` gives nothing for a placeholder whose output is unknown. */
export function readFormat(
  at: Node,
  build: Builder,
  format: Expr | undefined,
  placeholder: RegExp,
  argumentFor: (match: RegExpExecArray, index: number) => Expr | undefined,
): Expr {
  const chunk = literalChunk(format);
  // With escapes, offsets in the text are not offsets in the file.
  if (chunk?.text !== build.textOf(chunk ?? at) || !chunk) return build.opaque(at);
  const holes = [...chunk.text.matchAll(placeholder)].map((match, index): Hole => {
    const span = { start: chunk.start + match.index, end: chunk.start + match.index + match[0].length };
    return { ...span, value: argumentFor(match, index) ?? build.opaque(span) };
  });
  return readTemplate(at, build, chunk, holes, chunk.quote, (raw) => raw);
}

const SIMPLE_ESCAPES: Partial<Record<string, string>> = {
  n: "\n",
  r: "\r",
  t: "\t",
  b: "\b",
  f: "\f",
  v: "\v",
  0: "\0",
};

/** Decodes C-style escapes. `other` says what a backslash before any other character means. */
export function decodeEscapes(raw: string, other: (character: string) => string = (character) => character): string {
  if (!/[\\\r]/.test(raw)) return raw;
  return raw
    .replaceAll("\r\n", "\n")
    .replace(/\\(u\{[\da-f]{1,5}\}|u[\da-f]{4}|x[\da-f]{2}|[^])/gi, (_, code: string) => {
      if (code.length > 1) return String.fromCodePoint(parseInt(code.replace(/[ux{}]/gi, ""), 16));
      return code === "\n" ? "" : (SIMPLE_ESCAPES[code] ?? other(code));
    });
}

/** The inverse of `decodeEscapes`, for a string that ends at `delimiter`. */
export function encodeEscapes(text: string, delimiter: string): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return delimiter === '"' ? escaped : escaped.replaceAll('\\"', '"').replaceAll(delimiter, `\\${delimiter}`);
}

/** A property whose key is an expression. Unless that is a plain string, it may be any field. */
export function keyedMember(
  at: Node,
  build: Builder,
  key: Expr | undefined,
  value: Expr | undefined,
): Property | Spread {
  const chunk = literalChunk(key);
  return chunk ? build.property(at, chunk, chunk.text, value) : build.spread(at, build.opaque(at));
}

export function readList(node: Node, build: Builder, spreadType: string): Expr {
  const items = operands(node).map((item) =>
    item.type === spreadType ? build.spread(item, readInner(item, build)) : build.read(item),
  );
  return build.list(node, items);
}

/** What a comprehension or callback gives: `result`, any number of times or not at all. */
export function mappedValue(at: Node, build: Builder, result: Expr, isList: boolean): Expr {
  return build.choice(at, [isList ? build.list(at, [result]) : result, build.opaque(at)]);
}
