/** The sections of a Pulumi program or stack file. Each entry of a section is a statement. */
import type { Node } from "web-tree-sitter";
import type { Builder } from "../../syntax/builder";
import { emptyAt, type Expr, type Property } from "../../syntax/model";
import { literalChunk } from "../../syntax/reading";
import { argumentsOf, BLOCK, keyOf, mappingIn, pairsOf, readPair } from "./collections";
import { CONFIG, PROVIDER_TOKEN, readType, typePath, valueAt } from "./tokens";

const PROVIDER_KEY = /^gcp:(config:)?/;

function readResource(pair: Node, build: Builder): void {
  const resource = readPair(pair, build);
  const { key, keySpan, value: body } = resource;
  const type = valueAt(body, "type");
  const callee = readType(literalChunk(type), "resource", build);
  if (!type || !callee || body?.kind !== "object") return build.declare(key, undefined, "file");
  const name = valueAt(body, "name") ?? build.textExpr(keySpan, [build.chunk(keySpan, key, "")]);
  const [get, options] = [valueAt(body, "get"), valueAt(body, "options")];
  if (!get) {
    const args = [name, argumentsOf(body, "properties", type, build), ...(options ? [options] : [])];
    return build.declare(key, build.call(resource, callee, args), "file");
  }
  const state = valueAt(get, "state");
  const args = [name, valueAt(get, "id") ?? build.opaque(get), ...(state ? [state] : [])];
  build.declare(key, build.call(resource, build.member(callee, callee, emptyAt(resource.start), "get"), args), "file");
}

function readVariable(pair: Node, build: Builder): void {
  const { key, value } = readPair(pair, build);
  build.declare(key, value, "file");
}

/** What a project file gives a key, unless it is a secret or only a description of the key. */
function givenValue(value: Expr | undefined, isProject: boolean): Expr | undefined {
  if (value?.kind !== "object") return value;
  return isProject && !valueAt(value, "secret") ? (valueAt(value, "value") ?? valueAt(value, "default")) : undefined;
}

/** A stack's value takes the place of the project's. */
function declareConfig({ key, keySpan, value }: Property, build: Builder): void {
  const at = emptyAt(keySpan.start);
  const fallback = givenValue(value, true);
  const options = [build.module(at, [CONFIG, key]), ...(fallback ? [fallback] : [])];
  build.declare(key, valueAt(value, "secret") ? undefined : build.choice(at, options, true), "file");
}

/**
 * Each `gcp:` key is an object of its own, spread into the provider's arguments: the mapping around it also holds other
 * packages' keys, and the environment can supply any that it lacks.
 */
function readProvider(settings: Property[], isProject: boolean, at: number, build: Builder): void {
  const spreads = settings.flatMap(({ key, keySpan, value, end }) => {
    const [prefix] = PROVIDER_KEY.exec(key) ?? [];
    if (prefix === undefined) return [];
    const span = { start: keySpan.start + prefix.length, end };
    const given = givenValue(value, isProject);
    // Lists and maps can also be given as JSON in a string.
    const isPlain = given && /^(text|constant)$/.test(given.kind) && !/^[[{]/.test(literalChunk(given)?.text ?? "");
    const name = { start: span.start, end: keySpan.end };
    const property = build.property(span, name, key.slice(prefix.length), isPlain ? given : undefined);
    return build.spread(span, build.object(span, [property], BLOCK, span));
  });
  if (spreads.length === 0) return;
  const start = emptyAt(at);
  const unknown = build.opaque(start);
  const args = build.object(start, [build.spread(start, unknown), ...spreads], BLOCK, start);
  build.call(start, build.module(start, typePath(PROVIDER_TOKEN)), [unknown, args]);
}

function isEntry({ isError, isExtra }: Node): boolean {
  return !isError && !isExtra;
}

function readSection(section: Node, isProject: boolean, build: Builder): void {
  const { key } = keyOf(section, build);
  const value = section.childForFieldName("value");
  if (key === "config" || key === "configuration") {
    const settings = pairsOf(value)
      .filter(isEntry)
      .map((entry) => readPair(entry, build));
    if (isProject) for (const setting of settings) declareConfig(setting, build);
    return readProvider(settings, isProject, section.startIndex, build);
  }
  if (!isProject) return;
  const read = key === "resources" ? readResource : key === "variables" ? readVariable : undefined;
  const mapping = mappingIn(value);
  if (!read) readPair(section, build);
  else if (mapping) build.statementsIn(mapping, (node, builder) => isEntry(node) && read(node, builder), key);
}

export function readRoot(root: Node, isProject: boolean, build: Builder): void {
  const document = root.namedChildren.find(({ type }) => type === "document");
  const sections = pairsOf(document?.namedChildren.find(({ type }) => type.endsWith("_node")));
  build.statements(sections, (section) => readSection(section, isProject, build));
}
