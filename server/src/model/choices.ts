/** Values of conditionals and fallbacks. */
import type { ChoiceExpr } from "../syntax/model";
import type { Evaluator } from "./evaluator";
import { withoutFillers } from "./stand-ins";
import { branchesOf, type Operand, UNKNOWN, type Value } from "./values";

const MAX_BRANCHES = 32;

export function choiceValue(expr: ChoiceExpr, evaluator: Evaluator): Value {
  const options = expr.options.map((option) => evaluator.operand(option));
  const [first, second] = options;
  if (first && !second) return first.value;
  if (expr.isFallback && first && second) {
    if (first.value.kind === "absent") return second.value;
    const isTruthy = first.value.kind === "text" ? first.value.text !== "" : first.value.kind === "object";
    if (isTruthy || (first.value.kind === "number" && first.value.value !== 0)) return first.value;
    // An empty value may only be there to be replaced by the fallback.
    if (first.value.kind !== "choice") return flatChoice([{ value: UNKNOWN, span: first.span }, second], evaluator);
  }
  return flatChoice(options, evaluator);
}

export function flatChoice(options: Operand[], { source }: Evaluator): Value {
  const branches = options.flatMap((option) => branchesOf(option, source));
  return branches.length > MAX_BRANCHES ? UNKNOWN : { kind: "choice", options: withoutFillers(branches), source };
}
