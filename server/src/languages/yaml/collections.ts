/** Mappings, sequences, anchors, and the `fn::` built-ins that are written as mappings. */
import type { Node } from "web-tree-sitter";
import type { Builder, NodeReaders } from "../../syntax/builder";
import {
  emptyAt,
  type Expr,
  type ObjectExpr,
  type ObjectStyle,
  type Property,
  type Span,
  type Spread,
} from "../../syntax/model";
import { literalChunk, operands } from "../../syntax/reading";
import { readBlockScalar, readPlain, readQuoted } from "./scalars";
import { readToken, readType, valueAt } from "./tokens";

export const BLOCK: ObjectStyle = { name: "block", separator: "" };
export const FLOW: ObjectStyle = { name: "flow", separator: "," };

/** For an object that is not written yet: the style's name is the key that it would go under. */
export const UNWRITTEN = {
  properties: { name: "properties", separator: "" },
  arguments: { name: "arguments", separator: "" },
} satisfies Record<string, ObjectStyle>;

export function keyOf(pair: Node, build: Builder): { key: string; span: Span } {
  const node = pair.type === "flow_node" ? pair : (pair.childForFieldName("key") ?? pair);
  const text = build.textOf(node);
  const quote = /^["']/.test(text) ? 1 : 0;
  return {
    key: text.slice(quote, text.length - quote),
    span: { start: node.startIndex + quote, end: node.endIndex - quote },
  };
}

export function mappingIn(node: Node | null | undefined): Node | undefined {
  return node?.namedChildren.find(({ type }) => type.endsWith("_mapping"));
}

/** The pairs of a mapping, without reading them. */
export function pairsOf(node: Node | null | undefined): Node[] {
  const mapping = mappingIn(node);
  return mapping ? operands(mapping) : [];
}

/** Where a value ends. The node of a block may also take in the comments and blank lines after it. */
function endOf(node: Node, value: Expr | undefined): number {
  if (!node.type.startsWith("block_")) return node.endIndex;
  return value && value.kind !== "name"
    ? value.end
    : (node.children.findLast(({ isExtra }) => !isExtra)?.endIndex ?? node.endIndex);
}

export function readPair(pair: Node, build: Builder): Property {
  const { key, span } = keyOf(pair, build);
  const node = pair.childForFieldName("value");
  const value = node ? build.read(node) : undefined;
  const at = { start: pair.startIndex, end: endOf(pair, value) };
  return build.property(at, span, key, value ?? build.constant(emptyAt(at.end), null));
}

/** The object under a key, or an empty one where it would go. */
export function argumentsOf(owner: ObjectExpr, key: keyof typeof UNWRITTEN, after: Span, build: Builder): Expr {
  const given = valueAt(owner, key);
  if (given)
    return given.start === given.end && given.kind === "constant" ? emptyObject(given.end, BLOCK, build) : given;
  const isCertain = owner.style === BLOCK && !owner.broken && owner.members.every(({ kind }) => kind === "property");
  if (isCertain) return emptyObject(after.end, UNWRITTEN[key], build);
  return owner.members.some(({ kind }) => kind === "spread")
    ? build.member(emptyAt(owner.start), owner, emptyAt(owner.start), key)
    : build.opaque(emptyAt(owner.start));
}

function emptyObject(offset: number, style: ObjectStyle, build: Builder): ObjectExpr {
  return build.object(emptyAt(offset), [], style, emptyAt(offset));
}

function readBuiltIn(at: Span, { key, keySpan, value }: Property, build: Builder): Expr {
  const name = key.slice("fn::".length);
  if (name.toLowerCase() !== "invoke") {
    const token = { start: keySpan.end - name.length, end: keySpan.end };
    const callee = name.startsWith("gcp:") ? readToken(token, name, "lookup", build) : undefined;
    return callee && value ? build.call(at, callee, [value]) : build.opaque(at);
  }
  const token = valueAt(value, "function");
  const callee = readType(literalChunk(token), "lookup", build);
  if (!token || !callee || value?.kind !== "object") return build.opaque(at);
  const call = build.call(at, callee, [argumentsOf(value, "arguments", token, build)]);
  const returned = valueAt(value, "return");
  const output = literalChunk(returned);
  if (!returned) return call;
  return output ? build.member(at, call, output, output.text) : build.opaque(at);
}

/** Keys that are written out win over merged ones, and earlier merged mappings over later ones. */
function mergedFirst(properties: Property[], build: Builder): (Property | Spread)[] {
  const merged = properties.flatMap((property) => {
    const { key, value } = property;
    if (key !== "<<" || !value) return [];
    return (value.kind === "list" ? value.items.toReversed() : [value]).map((item) =>
      item.kind === "spread" ? item : build.spread(property, item),
    );
  });
  return [...merged, ...properties.filter(({ key }) => key !== "<<")];
}

function readMapping(node: Node, build: Builder): Expr {
  const properties = operands(node).flatMap((pair) => (pair.isError ? [] : readPair(pair, build)));
  const isFlow = node.type === "flow_mapping";
  const at = { start: node.startIndex, end: isFlow ? node.endIndex : (properties.at(-1)?.end ?? node.endIndex) };
  const builtIn = properties.find(({ key }) => /^fn::/i.test(key));
  if (builtIn) return readBuiltIn(at, builtIn, build);
  const object = build.object(at, mergedFirst(properties, build), isFlow ? FLOW : BLOCK, isFlow ? undefined : at);
  // A computed key may be any field.
  object.broken = build.hasError(node) || properties.some(({ key }) => key.includes("${"));
  return object;
}

function readBlockSequence(node: Node, build: Builder): Expr {
  let end = node.startIndex;
  const items = operands(node).map((item) => {
    const [inner] = operands(item);
    const value = inner && build.read(inner);
    end = endOf(item, value);
    return value ?? build.opaque(item);
  });
  return build.list({ start: node.startIndex, end }, items);
}

/** Any value, with the anchor and tag before it. */
function readNode(node: Node, build: Builder): Expr {
  const parts = node.childCount === 1 ? node.children : operands(node);
  const last = parts.at(-1);
  if (!last || last.type === "anchor" || last.type === "tag") return build.opaque(node);
  const content = build.read(last);
  const value = parts.some(({ type }) => type === "tag") ? build.opaque(content) : content;
  const anchor = parts.find(({ type }) => type === "anchor");
  if (anchor) build.declare(`*${build.textOf(anchor).slice(1)}`, value, "file");
  return value;
}

export const readers: NodeReaders = {
  block_node: readNode,
  flow_node: readNode,
  block_mapping: readMapping,
  flow_mapping: readMapping,
  block_sequence: readBlockSequence,
  flow_sequence: (node, build) =>
    build.list(
      node,
      operands(node).map((item) => build.read(item)),
    ),
  alias: (node, build) => build.name(node),
  plain_scalar: readPlain,
  single_quote_scalar: readQuoted,
  double_quote_scalar: readQuoted,
  block_scalar: readBlockScalar,
};
