/** Top-level blocks become calls, and their bodies objects. */
import type { Node } from "web-tree-sitter";
import type { EntryKind } from "../../catalog/types";
import type { Builder } from "../../syntax/builder";
import { emptyAt, type Expr, type ObjectExpr, type ObjectStyle, type Property, type Span } from "../../syntax/model";
import { mappedValue } from "../../syntax/reading";
import { expressionsIn, readImportTarget } from "./expressions";

export const BODY: ObjectStyle = { name: "body", separator: "" };

interface Word extends Span {
  text: string;
}

interface Block {
  node: Node;
  /** The block's type, then its labels, without quotes. */
  words: Word[];
  braces: Span;
  items: Node[];
  isBroken: boolean;
}

function parseBlock(node: Node, build: Builder): Block {
  const block: Block = {
    node,
    words: [],
    braces: emptyAt(node.endIndex),
    items: [],
    isBroken: build.hasError(node),
  };
  for (const child of node.namedChildren) {
    const { type } = child;
    if (type === "block_start") block.braces.start = child.startIndex;
    else if (type === "body") block.items = child.namedChildren;
    else if (type === "identifier" || type === "string_lit") {
      const quote = type === "string_lit" ? 1 : 0;
      const span = { start: child.startIndex + quote, end: child.endIndex - quote };
      block.words.push({ ...span, text: build.textOf(span) });
    }
  }
  return block;
}

function wordExpr(word: Word, build: Builder): Expr {
  return build.textExpr(word, [build.chunk(word, word.text, '"')]);
}

/** `ignore_changes` lists paths, not values, so each is read as text. */
function readPaths(node: Node, build: Builder): Expr {
  const path = (item: Node): Expr => {
    const span = { start: item.startIndex, end: item.endIndex };
    return wordExpr({ ...span, text: build.textOf(span).replace(/^"(.*)"$/, "$1") }, build);
  };
  const list = node.firstNamedChild?.firstNamedChild;
  return list?.type === "tuple" ? build.list(list, expressionsIn(list).map(path)) : path(node);
}

function readAttribute(
  node: Node,
  build: Builder,
  readValue: (value: Node, key: string) => Expr = (value) => build.read(value),
): Property {
  const key = node.firstChild ?? node;
  const name = build.textOf(key);
  // A value beside an error is usually the next line's.
  const [value] = build.hasError(node) && node.children.some(({ isError }) => isError) ? [] : expressionsIn(node);
  return build.property(node, key, name, value && readValue(value, name));
}

function readNestedBlock(block: Block, build: Builder): Property | undefined {
  const [type, label] = block.words;
  if (!type || (label && type.text !== "dynamic" && type.text !== "provisioner")) return undefined;
  const key = type.text === "dynamic" && label ? label : type;
  const value = key === type ? readBody(block, build) : readDynamic(block, build);
  const property = build.property(block.node, key, key.text, value);
  property.isRepeatable = true;
  return property;
}

function readDynamic(block: Block, build: Builder): Expr {
  const content = readBody(block, build).members.find(
    (member) => member.kind === "property" && member.key === "content",
  );
  return content?.value ? mappedValue(block.node, build, content.value, false) : build.opaque(block.node);
}

function readBody(block: Block, build: Builder): ObjectExpr {
  const members: Property[] = [];
  let { isBroken } = block;
  const readValue = (value: Node, key: string): Expr =>
    key === "ignore_changes" && block.words[0]?.text === "lifecycle" ? readPaths(value, build) : build.read(value);
  for (const item of block.items) {
    const { type } = item;
    if (type !== "attribute" && type !== "block") continue;
    const member =
      type === "block"
        ? build.deeper(() => readNestedBlock(parseBlock(item, build), build))
        : readAttribute(item, build, readValue);
    if (member) members.push(member);
    // A half-typed name reads as the type of the block on the next line.
    else isBroken = true;
  }
  const { start, end } = block.braces;
  const isOpenEnded = block.isBroken && block.node.lastChild?.startIndex === end;
  const object = build.object(block.braces, members, BODY, { start: start + 1, end: isOpenEnded ? end : end - 1 });
  object.broken = isBroken;
  return object;
}

function readDeclaration(block: Block, kind: EntryKind, build: Builder): void {
  const [, type, name] = block.words;
  const body = readBody(block, build);
  if (!type || !"google".startsWith(type.text.slice(0, "google".length))) return;
  const callee = build.typeToken(type, [kind, type.text.replace(/^google-beta$/, "google")], kind);
  const call = build.call(block.node, callee, [name ? wordExpr(name, build) : build.opaque(type), body]);
  if (name) build.declare(`${kind === "lookup" ? "data." : ""}${type.text}.${name.text}`, call, "file");
}

function readAttributes(block: Block, build: Builder, readValue?: (value: Node, key: string) => Expr): Property[] {
  return block.items.filter(({ type }) => type === "attribute").map((item) => readAttribute(item, build, readValue));
}

function readImport(block: Block, build: Builder): void {
  const attributes = readAttributes(block, build, (value, key) =>
    key === "to" ? readImportTarget(value, build) : build.read(value),
  );
  const [target, id] = ["to", "id"].map((name) => attributes.find(({ key }) => key === name)?.value);
  const [keyword] = block.words;
  if (target && id && keyword) build.call(block.node, build.member(keyword, target, keyword, "import"), [id]);
}

function readTopBlock(node: Node, build: Builder): void {
  if (node.type !== "block") return;
  const block = parseBlock(node, build);
  switch (block.words[0]?.text) {
    case "resource":
      return readDeclaration(block, "resource", build);
    case "data":
      return readDeclaration(block, "lookup", build);
    case "provider":
      return readDeclaration(block, "provider", build);
    case "import":
      return readImport(block, build);
    case "locals":
      for (const { key, value } of readAttributes(block, build)) build.declare(`local.${key}`, value, "file");
      return;
    case "check":
      return build.statements(block.items, readTopBlock);
    default:
      readBody(block, build);
  }
}

export function readRoot(root: Node, build: Builder): void {
  for (const child of root.namedChildren) {
    if (child.type === "body") build.statementsIn(child, readTopBlock);
    else build.statements([child], readTopBlock);
  }
}
