import type { Node } from "web-tree-sitter";
import type { EntryKind } from "../catalog/types";
import type { Language } from "../languages/types";
import { checkNesting } from "../limits";
import { withNested } from "./bodies";
import type * as Syntax from "./model";
import { type Body, emptyAt, type Expr, type Scope, type ScopeKind, type Span, type Statement } from "./model";
import { Placed } from "./placed";
import { isNodeOf } from "./window";

/** How a language turns each type of tree-sitter node into neutral syntax. Other types are searched for these. */
export type NodeReaders = Partial<Record<string, (node: Node, build: Builder) => Expr>>;

export type StatementReader = (node: Node, build: Builder) => unknown;

const readAnyNode: StatementReader = (node, build) => build.read(node);

type Extent = Node | Span;

/** Longer than any statement that imports all of a module's names, which no search for a name would find. */
const LONG_STATEMENT = 200;

const MAX_COPIED = 10_000;

/** Makes neutral syntax for a reader, and keeps the statements that an edit did not touch. */
export class Builder {
  readonly fresh: Statement[] = [];
  /** How to read each long statement that was left for later. */
  readonly unread = new Map<Statement, () => void>();
  private readonly outermost: Body[] = [];
  private statement: Statement | undefined;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly readers: NodeReaders,
    private scope: Scope,
    private readonly reusable: Map<number, Statement>,
    private readonly treeHasError: boolean,
    private readonly leavesLongStatements: boolean,
  ) {}

  private get current(): Statement {
    if (!this.statement) throw new Error("A reader must read the root's children with statements().");
    return this.statement;
  }

  read(node: Node): Expr {
    checkNesting(++this.depth);
    const expr = this.readers[node.type]?.(node, this) ?? this.search(node);
    this.depth--;
    return expr;
  }

  /** Counts a level of nesting that a reader enters without `read`. */
  deeper<T>(read: () => T): T {
    checkNesting(++this.depth);
    const result = read();
    this.depth--;
    return result;
  }

  /** Reads a child that broken code may lack. */
  field(node: Node, name: string): Expr {
    const child = node.childForFieldName(name);
    return child ? this.read(child) : this.opaque(emptyAt(node.endIndex));
  }

  /** An unknown value, whose children may still hold resources. */
  search(node: Node): Expr {
    for (const child of node.namedChildren) this.read(child);
    return this.opaque(node);
  }

  readRoot(root: Node, read: Language["readRoot"]): Body[] {
    if (read) read(root, this);
    else this.addBody({ start: -1, end: Infinity }, root.typeId, root.namedChildren);
    return this.outermost;
  }

  /** Reads each named child as a unit that later edits elsewhere leave alone. */
  statementsIn(node: Node, read?: StatementReader, role?: string): void {
    this.addBody(node, node.typeId, node.namedChildren, read, role);
  }

  /** The same for any nodes, though an edit to one of them costs a pass over them all. */
  statements(nodes: Node[], read?: StatementReader): void {
    const [first, last] = [nodes[0], nodes.at(-1)];
    if (first && last) this.addBody({ start: first.startIndex, end: last.endIndex }, undefined, nodes, read);
  }

  private addBody(at: Extent, nodeType: Body["nodeType"], nodes: Node[], read = readAnyNode, role = ""): void {
    const { statement: owner, scope, depth } = this;
    const body: Body = {
      start: startOf(at),
      end: endOf(at),
      statements: [],
      nodeType,
      owner,
      scope,
      role,
      depth,
      read,
    };
    const bodies = owner?.bodies ?? this.outermost;
    bodies.splice(bodies.findLastIndex(({ start }) => start <= body.start) + 1, 0, body);
    body.statements = this.readInto(body, nodes);
    this.statement = owner;
    this.scope = scope;
  }

  readInto(body: Body, nodes: Node[]): Statement[] {
    return nodes.map((node) => this.reuse(node, body) ?? this.readStatement(node, body));
  }

  private reuse(node: Node, { owner, scope, role }: Body): Statement | undefined {
    const old = this.reusable.get(node.startIndex);
    const isSame = old && isNodeOf(old, node) && old.owner?.start === owner?.start;
    if (!isSame || old.role !== role || this.hasError(node)) return undefined;
    for (const { start } of withNested([old])) this.reusable.delete(start);
    old.parent = scope;
    old.owner = owner;
    return old;
  }

  private readStatement(node: Node, { owner, scope, role, depth, read }: Body): Statement {
    const statement: Statement = {
      kind: "statement",
      start: node.startIndex,
      end: node.endIndex,
      nodeType: node.typeId,
      role,
      parent: scope,
      owner,
      bodies: [],
      exprs: [],
      spans: [],
      declarations: [],
      uses: [],
      wildcards: [],
      mustBeReread: this.hasError(node),
    };
    this.fresh.push(statement);
    const readNow = (): void => {
      this.depth = depth;
      this.scope = this.statement = statement;
      read(node, this);
    };
    if (this.leavesLongStatements && statement.end - statement.start > LONG_STATEMENT)
      this.unread.set(statement, readNow);
    else readNow();
    return statement;
  }

  scoped<T>(kind: ScopeKind, read: () => T): T {
    const outer = this.scope;
    this.scope = { kind, parent: outer };
    const result = read();
    this.scope = outer;
    return result;
  }

  /** Whether the nearest scope is of this kind. */
  isIn(kind: ScopeKind): boolean {
    let scope: Scope | undefined = this.scope;
    while (scope?.kind === "statement") scope = scope.parent;
    return scope?.kind === kind;
  }

  declare(name: string, value?: Expr, level: ScopeKind = "block", visibleAfter?: Span): void {
    this.current.declarations.push({ name, value, level, visibleAfter, scope: this.scope, statement: this.current });
  }

  /** Records a write to a variable, or to something inside it. */
  assign(target: Expr): void {
    const root = rootName(target);
    if (root) this.current.uses.push({ kind: root === target ? "assigned" : "mutated", target: root });
  }

  importAll(path: string[]): void {
    this.current.wildcards.push(path);
  }

  hasError(node: Node): boolean {
    return this.treeHasError && node.hasError;
  }

  textOf(extent: Extent): string {
    const slice = this.text.slice(startOf(extent), endOf(extent));
    // A slice keeps its whole string alive, so each edited statement would hold its own version of the file.
    return slice.length < MAX_COPIED ? ` ${slice}`.slice(1) : slice;
  }

  span(extent: Extent): Span {
    const { current } = this;
    const placed = new Placed(current, startOf(extent), endOf(extent));
    current.spans.push(placed);
    return placed;
  }

  private track<T extends Span>(at: Extent, fields: Omit<T, keyof Span>): T {
    return Object.assign(this.span(at), fields) as T;
  }

  private add<T extends Expr>(at: Extent, fields: Omit<T, keyof Span>): T {
    const expr = this.track(at, fields);
    this.current.exprs.push(expr);
    return expr;
  }

  opaque(at: Extent, type?: Expr): Syntax.OpaqueExpr {
    return this.add(at, { kind: "opaque", type });
  }

  constant(at: Extent, value: number | boolean | null): Expr {
    if (Number.isNaN(value)) return this.opaque(at);
    return this.add<Syntax.ConstantExpr>(at, { kind: "constant", value });
  }

  chunk(at: Extent, text: string, quote: string): Syntax.Chunk {
    return this.track(at, { kind: "chunk", text, quote });
  }

  textExpr(at: Extent, parts: (Syntax.Chunk | Expr)[]): Syntax.TextExpr {
    return this.add(at, { kind: "text", parts });
  }

  name(at: Extent, name = this.textOf(at)): Syntax.NameExpr {
    return this.add(at, { kind: "name", name, scope: this.scope });
  }

  module(at: Extent, path: string[]): Syntax.ModuleExpr {
    return this.add(at, { kind: "module", path });
  }

  typeToken(at: Extent, path: string[], kind: EntryKind): Syntax.ModuleExpr {
    return this.add(at, { kind: "module", path, tokenFor: kind });
  }

  member(at: Extent, object: Expr, nameAt: Extent, name: string | undefined): Syntax.MemberExpr {
    return this.add(at, { kind: "member", object, name, nameSpan: this.span(nameAt) });
  }

  call(at: Extent, callee: Expr, args: Expr[], keywords?: Syntax.ObjectExpr): Syntax.CallExpr {
    const call = this.add<Syntax.CallExpr>(at, { kind: "call", callee, args, keywords });
    const { uses } = this.current;
    const receiver = rootName(callee);
    if (receiver && callee.kind === "member") {
      uses.push({ kind: "method", target: receiver, method: callee.name ?? "", isDirect: callee.object === receiver });
    }
    for (const target of args) if (target.kind === "name") uses.push({ kind: "passed", target, call });
    return call;
  }

  property(at: Extent, keyAt: Extent, key: string, value: Expr | undefined): Syntax.Property {
    return this.track(at, { kind: "property", key, keySpan: this.span(keyAt), value });
  }

  spread(at: Extent, value: Expr): Syntax.Spread {
    return this.track(at, { kind: "spread", value });
  }

  /** Unless `body` says otherwise, the object has a one-character delimiter at each end. */
  object(at: Extent, members: Syntax.ObjectExpr["members"], style: Syntax.ObjectStyle, body?: Span): Syntax.ObjectExpr {
    const start = startOf(at);
    const end = endOf(at);
    const broken = "startIndex" in at && this.hasError(at);
    const inside = this.span(body ?? { start: start + 1, end: broken && at.lastChild?.isMissing ? end : end - 1 });
    return this.add({ start, end }, { kind: "object", members, body: inside, style, type: undefined, broken });
  }

  list(at: Extent, items: Syntax.ListExpr["items"]): Syntax.ListExpr {
    return this.add(at, { kind: "list", items });
  }

  choice(at: Extent, options: Expr[], isFallback = false): Syntax.ChoiceExpr {
    return this.add(at, { kind: "choice", options, isFallback });
  }
}

function startOf(extent: Extent): number {
  return "startIndex" in extent ? extent.startIndex : extent.start;
}

function endOf(extent: Extent): number {
  return "startIndex" in extent ? extent.endIndex : extent.end;
}

function rootName(expr: Expr): Syntax.NameExpr | undefined {
  let root = expr;
  while (root.kind === "member") root = root.object;
  return root.kind === "name" ? root : undefined;
}
