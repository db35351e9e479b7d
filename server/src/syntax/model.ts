/** The language-neutral syntax that every reader produces. Offsets are UTF-16 code units. */

import type { EntryKind } from "../catalog/types";
import type { StatementReader } from "./builder";
import type { Placed } from "./placed";

export interface Span {
  start: number;
  end: number;
}

export function emptyAt(offset: number): Span {
  return { start: offset, end: offset };
}

export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function encloses(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** An outer span comes before those inside it. */
export function inSourceOrder(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

/** A run of literal text, without its quotes. */
export interface Chunk extends Span {
  kind: "chunk";
  text: string;
  /** The opening delimiter with any prefix, such as `"`, `f'` or a backtick. */
  quote: string;
}

/** A string, a template or a concatenation. */
export interface TextExpr extends Span {
  kind: "text";
  parts: (Chunk | Expr)[];
}

export interface ConstantExpr extends Span {
  kind: "constant";
  value: number | boolean | null;
}

export interface NameExpr extends Span {
  kind: "name";
  name: string;
  scope: Scope;
  /** The type that the name itself spells out, which holds even if another file declares it. */
  type?: Expr;
}

/** What an import refers to, as the language's `locate` expects it. */
export interface ModuleExpr extends Span {
  kind: "module";
  path: string[];
  /** Set where the path is written as one token that names a type of this kind: `gcp:tpu:V2Vm`. */
  tokenFor?: EntryKind;
}

export interface MemberExpr extends Span {
  kind: "member";
  object: Expr;
  /** Absent for an index that is not a string literal. */
  name: string | undefined;
  nameSpan: Span;
}

export interface CallExpr extends Span {
  kind: "call";
  callee: Expr;
  args: Expr[];
  /** Present, even if empty, in languages that have keyword arguments. */
  keywords: ObjectExpr | undefined;
  /** What the call comes to if its callee is the library function that it looks like, and not one of the user's. */
  lowered?: Expr;
}

export interface Property extends Span {
  kind: "property";
  key: string;
  /** Without quotes. */
  keySpan: Span;
  /** Absent while half typed. */
  value: Expr | undefined;
  /** Writing the key again adds an item to a list, as with Terraform's blocks. */
  isRepeatable?: true;
}

/** Also stands for a computed key, which may be any field. */
export interface Spread extends Span {
  kind: "spread";
  value: Expr;
}

export interface ObjectStyle {
  /** Tells the language's writer which kind of entry to write. */
  name: string;
  /** Between entries; empty where a line break is enough. */
  separator: string;
  /** An entry that ends a line needs the separator, even if it is the last. */
  separatesLast?: true;
  /** Starts each entry, as a dot starts each of a builder's calls. */
  prefix?: string;
  /** Keys may also be written as in TypeScript. */
  acceptsCamelCase?: true;
}

export interface ObjectExpr extends Span {
  kind: "object";
  members: (Property | Spread)[];
  /** Between the delimiters. */
  body: Span;
  style: ObjectStyle;
  /** The class or type that the object is declared to be. */
  type: Expr | undefined;
  /** It holds a syntax error, so its members may not be what the author means. */
  broken: boolean;
}

export interface ListExpr extends Span {
  kind: "list";
  items: (Expr | Spread)[];
}

/** With one option, it is that value in a wrapper such as `"${…}"`. */
export interface ChoiceExpr extends Span {
  kind: "choice";
  options: Expr[];
  /** As in `a ?? b`: the last option is used only if the first has no value. */
  isFallback: boolean;
}

export interface OpaqueExpr extends Span {
  kind: "opaque";
  /** The declared type, as of a parameter. */
  type: Expr | undefined;
}

export type Expr =
  | TextExpr
  | ConstantExpr
  | NameExpr
  | ModuleExpr
  | MemberExpr
  | CallExpr
  | ObjectExpr
  | ListExpr
  | ChoiceExpr
  | OpaqueExpr;

export type ScopeKind = "file" | "class" | "function" | "block";

export interface Scope {
  kind: ScopeKind | "statement";
  parent: Scope | undefined;
}

export interface Declaration {
  name: string;
  value: Expr | undefined;
  /** The scope that holds the name is the nearest of this kind or a wider one. */
  level: ScopeKind;
  /** Up to the end of this span, the name still means what it does in the scope outside. */
  visibleAfter?: Span;
  scope: Scope;
  statement: Statement;
}

/** Something done to a variable that may change what it holds. */
export type Use =
  | { kind: "assigned" | "mutated"; target: NameExpr }
  | { kind: "method"; target: NameExpr; method: string; isDirect: boolean }
  | { kind: "passed"; target: NameExpr; call: CallExpr };

/** The unit of reuse: an edit re-reads only the statements that it touches. */
export interface Statement extends Span, Scope {
  kind: "statement";
  nodeType: number;
  /** What the text around it makes it, where that changes how it is read. */
  role: string;
  owner: Statement | undefined;
  /** In source order. */
  bodies: Body[];
  /** Innermost first, without those of nested statements. */
  exprs: Expr[];
  /** Those expressions, and every other span that was read with them. */
  spans: Placed[];
  declarations: Declaration[];
  uses: Use[];
  /** Modules whose every name is imported. */
  wildcards: string[][];
  /** Edited, or holding a syntax error. */
  mustBeReread: boolean;
}

/** Statements that follow each other, with what it takes to read some of them again. The root's body has no bounds. */
export interface Body extends Span {
  statements: Statement[];
  /** Set if they are the named children of one node. */
  nodeType: number | undefined;
  owner: Statement | undefined;
  scope: Scope;
  role: string;
  depth: number;
  read: StatementReader;
}
