import type { Node } from "web-tree-sitter";
import type { Language } from "../languages/types";
import { checkNesting } from "../limits";
import { withNested } from "./bodies";
import { ExprBuilder } from "./expr-builder";
import { type Body, emptyAt, type Expr, type Scope, type ScopeKind, type Span, type Statement } from "./model";
import { isNodeOf } from "./window";

/** How a language turns each type of tree-sitter node into neutral syntax. Other types are searched for these. */
export type NodeReaders = Partial<Record<string, (node: Node, build: Builder) => Expr>>;

export type StatementReader = (node: Node, build: Builder) => unknown;

const readAnyNode: StatementReader = (node, build) => build.read(node);

/** Longer than any statement that imports all of a module's names, which no search for a name would find. */
const LONG_STATEMENT = 200;

/** Walks a tree with a language's readers, and keeps the statements that an edit did not touch. */
export class Builder extends ExprBuilder {
  readonly fresh: Statement[] = [];
  /** How to read each long statement that was left for later. */
  readonly unread = new Map<Statement, () => void>();
  private readonly outermost: Body[] = [];
  private depth = 0;

  constructor(
    text: string,
    private readonly readers: NodeReaders,
    scope: Scope,
    private readonly reusable: Map<number, Statement>,
    treeHasError: boolean,
    private readonly leavesLongStatements: boolean,
  ) {
    super(text, scope, treeHasError);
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
    this.addBody({ start: node.startIndex, end: node.endIndex }, node.typeId, node.namedChildren, read, role);
  }

  /** The same for any nodes, though an edit to one of them costs a pass over them all. */
  statements(nodes: Node[], read?: StatementReader): void {
    const [first, last] = [nodes[0], nodes.at(-1)];
    if (first && last) this.addBody({ start: first.startIndex, end: last.endIndex }, undefined, nodes, read);
  }

  private addBody(
    { start, end }: Span,
    nodeType: Body["nodeType"],
    nodes: Node[],
    read = readAnyNode,
    role = "",
  ): void {
    const { statement: owner, scope, depth } = this;
    const body: Body = { start, end, statements: [], nodeType, owner, scope, role, depth, read };
    const bodies = owner?.bodies ?? this.outermost;
    bodies.splice(bodies.findLastIndex((other) => other.start <= start) + 1, 0, body);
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
}
