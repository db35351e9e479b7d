import type { Node } from "web-tree-sitter";
import type { EntryKind } from "../catalog/types";
import type * as Syntax from "./model";
import type { Expr, Scope, ScopeKind, Span, Statement } from "./model";
import { Placed } from "./placed";

type Extent = Node | Span;

/** Longer text is rarely kept, and copying it at each level of nesting would be slow. */
const MAX_COPIED = 10_000;

/** Makes the expressions and declarations of the statement that is being read. */
export abstract class ExprBuilder {
  protected statement: Statement | undefined;

  constructor(
    private readonly text: string,
    protected scope: Scope,
    private readonly treeHasError: boolean,
  ) {}

  private get current(): Statement {
    if (!this.statement) throw new Error("A reader must read the root's children with statements().");
    return this.statement;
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
