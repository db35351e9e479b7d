/** The file that `pulumi import --file` reads. Each of its resources is an import whose arguments are unknown. */
import type { Node } from "web-tree-sitter";
import type { Builder, NodeReaders } from "../../syntax/builder";
import { emptyAt, type Expr, type ObjectStyle } from "../../syntax/model";
import * as shared from "../../syntax/reading";
import type { Language } from "../types";
import { locate, readType, valueAt } from "../yaml/tokens";
import { writer } from "./writer";

const OBJECT: ObjectStyle = { name: "object", separator: "," };

function readString(node: Node, build: Builder): Expr {
  const body = { start: node.startIndex + 1, end: node.endIndex - (node.lastChild?.isMissing ? 0 : 1) };
  return shared.readTemplate(node, build, body, [], '"', (raw) => shared.decodeEscapes(raw));
}

function pairsOf(object: Node | undefined): Node[] {
  return object?.namedChildren.filter(({ type }) => type === "pair") ?? [];
}

const readers: NodeReaders = {
  string: readString,
  object: (node, build) => {
    const members = pairsOf(node).map((pair) =>
      shared.keyedMember(pair, build, build.field(pair, "key"), build.field(pair, "value")),
    );
    return build.object(node, members, OBJECT);
  },
};

function readResource(node: Node, build: Builder): void {
  const resource = build.read(node);
  const callee = readType(shared.literalChunk(valueAt(resource, "type")), "resource", build);
  if (!callee || valueAt(resource, "component")) return;
  const start = emptyAt(resource.start);
  const id = valueAt(resource, "id");
  const options = build.object(start, id ? [build.property(start, start, "import", id)] : [], OBJECT, start);
  const unknown = build.opaque(start);
  build.call(resource, callee, [valueAt(resource, "name") ?? unknown, unknown, options]);
}

function readRoot(root: Node, build: Builder): void {
  const pairs = pairsOf(root.namedChildren.find(({ type }) => type === "object"));
  const list = pairs
    .find(({ firstChild }) => firstChild && build.textOf(firstChild) === '"resources"')
    ?.childForFieldName("value");
  if (list?.type === "array") build.statementsIn(list, readResource);
}

export const importFile: Language = {
  id: "pulumi-import",
  editorIds: [],
  fileName: /\.json$/,
  grammar: "json",
  // A stack's exported state has the same types, but each of its resources has a URN.
  mentionsSdk: /^(?=[^]*?"type"\s*:\s*"gcp:)(?=[^]*?"resources"\s*:\s*\[)(?![^]*?"urn"\s*:)/,
  framework: "pulumi",
  isTypeChecked: false,
  readers,
  readRoot,
  locate,
  takesDeclarationAt: () => false,
  endings: [","],
  writer,
};
