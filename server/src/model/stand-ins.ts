/** Literals that stand for "no value". Conditions are not followed, so nothing says that such a literal reaches a deploy. */
import { encloses, type Span } from "../syntax/model";
import type { SourceText } from "../syntax/source-file";
import type { Operand, Value } from "./values";

const NO_VALUE =
  /^(?:|dummy|invalid|missing|n\/a|none|placeholder|undefined|unknown|unset|unused|not?[-_ ](?:[a-z]+[-_ ]){0,3}(?:configured|found|given|needed|provided|set|specified|used))$/i;

/** A name or setting that holds "" or 0 is usually tested before it is used. */
export function withoutOffSwitch(value: Value, use: Span, source: SourceText): Value {
  if (value.kind !== "text" && value.kind !== "number") return value;
  const isOff = value.kind === "text" ? value.text === "" : value.value === 0;
  return isOff && !(value.source === source && encloses(use, value.expr)) ? { kind: "unknown", standIn: value } : value;
}

/** Beside a computed branch, as in `env.ZONE ?? ""`, such text only fills the gap. */
export function withoutFillers(branches: Operand[]): Operand[] {
  if (!branches.some(isComputed)) return branches;
  return branches.map((branch) => {
    const { value, span } = branch;
    return value.kind === "text" && NO_VALUE.test(value.text)
      ? { value: { kind: "unknown", standIn: value }, span }
      : branch;
  });
}

function isComputed({ value }: Operand): boolean {
  return value.kind === "text" ? !value.isComplete : value.kind === "unknown" || value.kind === "reference";
}

/** What is written, for features that help to fill it in. */
export function asWritten(operand: Operand): Operand {
  const { value, span } = operand;
  return value.kind === "unknown" && value.standIn ? { value: value.standIn, span } : operand;
}
