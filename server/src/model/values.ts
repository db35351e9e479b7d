/** What an expression is known to hold. */
import type { Api } from "../catalog/apis";
import type { Entry, Field } from "../catalog/types";
import type { CallExpr, Chunk, Expr, ObjectExpr, Property, Span } from "../syntax/model";
import type { SourceFile, SourceText } from "../syntax/source-file";

/** Text in which each unknown part is one private-use character. */
export interface TextValue {
  kind: "text";
  text: string;
  isComplete: boolean;
  expr: Span;
  source: SourceText;
  /** Literal chunks, text that comes from elsewhere, and strings for holes and numbers. */
  parts: (Chunk | TextValue | string)[];
  /** The code behind each private-use character. */
  holes: ReadonlyMap<string, { expr: Expr; source: SourceText }>;
}

export interface NumberValue {
  kind: "number";
  value: number;
  expr: Span;
  source: SourceText;
}

export interface BooleanValue {
  kind: "boolean";
  value: boolean;
  expr: Span;
  source: SourceText;
}

/** A value and the place where it is used, which may be a name that leads to it. */
export interface Operand<V extends Value = Value> {
  value: V;
  span: Span;
}

export interface PropertyValue extends Operand {
  property: Property;
  /** The literal that holds the property, which differs from the object's own after a spread. */
  owner: ObjectExpr;
  /** The later properties with the same key, which add items to the value. */
  repeats?: Property[];
}

interface Collection {
  source: SourceFile;
  /** It may hold more than is known. */
  isOpen: boolean;
  /** Other code changes it, so what is known may no longer hold. */
  isMutated: boolean;
}

export interface ObjectValue extends Collection {
  kind: "object";
  expr: ObjectExpr;
  properties: PropertyValue[];
  /** The literals that are spread into it. */
  spread: ObjectExpr[];
  /** Made by an SDK class: of arguments, or of resource options. */
  role?: "arguments" | "options";
}

export interface ListValue extends Collection {
  kind: "list";
  items: Operand[];
}

/** A resource or the result of a lookup, or with `trail` one of its outputs. */
export interface Reference {
  kind: "reference";
  api: Api;
  entry: Entry;
  trail: Field[];
  origin?: { call: CallExpr; source: SourceFile };
}

export type Value =
  | { kind: "unknown"; standIn?: TextValue | NumberValue }
  | { kind: "absent" }
  | TextValue
  | NumberValue
  | BooleanValue
  | ObjectValue
  | ListValue
  | { kind: "choice"; options: Operand[]; source: SourceFile }
  | { kind: "symbol"; path: string[]; source: SourceFile }
  | { kind: "config"; namespace: string | undefined }
  | Reference;

export const UNKNOWN: Value = { kind: "unknown" };
export const ABSENT: Value = { kind: "absent" };

export function knownText(value: Value | undefined): string | undefined {
  return value?.kind === "text" && value.isComplete ? value.text : undefined;
}

/** The value itself, or each branch of a conditional, at the place in `source` that best shows it. */
export function branchesOf(operand: Operand, source: SourceText): Operand[] {
  const { value, span } = operand;
  if (value.kind !== "choice") return [operand];
  const isInline = (option: Operand): boolean =>
    value.source === source && option.span.start >= span.start && option.span.end <= span.end;
  return value.options.map((option) => (isInline(option) ? option : { value: option.value, span }));
}
