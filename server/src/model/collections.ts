/** Values of objects and lists. */
import { MAX_ITEMS } from "../limits";
import type { ListExpr, ObjectExpr } from "../syntax/model";
import { flatChoice } from "./choices";
import type { Evaluator } from "./evaluator";
import { branchesOf, type Operand, type PropertyValue, UNKNOWN, type Value } from "./values";

export function objectValue(expr: ObjectExpr, evaluator: Evaluator): Value {
  const { source } = evaluator;
  const properties = new Map<string, PropertyValue>();
  const literals = new Set<ObjectExpr>();
  let [isOpen, isMutated] = [expr.broken, false];
  for (const member of expr.members) {
    if (member.kind === "property") {
      const { value, span } = member.value ? evaluator.operand(member.value) : { value: UNKNOWN, span: member };
      const first = member.isRepeatable && properties.get(member.key);
      if (first) (first.repeats ??= []).push(member);
      else properties.set(member.key, { value, span, property: member, owner: expr });
      continue;
    }
    const spread = evaluator.operand(member.value);
    for (const { value } of branchesOf(spread, source)) {
      const isKnown = value.kind === "object" && value.source === source;
      isOpen ||= !isKnown || value.isOpen || spread.value.kind === "choice";
      if (!isKnown) continue;
      isMutated ||= value.isMutated;
      for (const literal of [value.expr, ...value.spread]) literals.add(literal);
      for (const entry of value.properties) {
        const options = [entry, { value: UNKNOWN, span: entry.span }];
        const maybe: Value = spread.value.kind === "choice" ? flatChoice(options, evaluator) : entry.value;
        properties.set(entry.property.key, { ...entry, value: maybe });
      }
    }
  }
  for (const entry of properties.values())
    if (entry.repeats && entry.owner === expr) entry.value = repeatedValue(entry, evaluator);
  return {
    kind: "object",
    expr,
    source,
    properties: [...properties.values()],
    spread: [...literals],
    isOpen,
    isMutated,
  };
}

/** An item that is a choice stands for any number of items, which may be none. */
function repeatedValue({ property, repeats = [] }: PropertyValue, evaluator: Evaluator): Value {
  const items = [property, ...repeats].flatMap(({ value }) => (value ? [evaluator.operand(value)] : []));
  const uncertain = items.filter(({ value }) => value.kind === "choice").length;
  if (uncertain === items.length) return flatChoice(items, evaluator);
  return { kind: "list", source: evaluator.source, items, isOpen: uncertain > 0, isMutated: false };
}

export function listValue(expr: ListExpr, evaluator: Evaluator): Value {
  const { source } = evaluator;
  let items: Operand[] = [];
  let isOpen = false;
  for (const item of expr.items) {
    if (item.kind !== "spread") {
      items.push(evaluator.operand(item));
      continue;
    }
    const value = evaluator.evaluate(item.value);
    const isKnown = value.kind === "list" && value.source === source && !value.isMutated;
    if (isKnown && items.length + value.items.length <= MAX_ITEMS) {
      items = items.concat(value.items);
      isOpen ||= value.isOpen;
    } else isOpen = true;
  }
  return { kind: "list", source, items, isOpen, isMutated: false };
}

export function memberOf(object: Value, name: string): Value {
  if (object.kind !== "object") return UNKNOWN;
  const value = object.properties.find(({ property }) => property.key === name)?.value ?? UNKNOWN;
  // A spread or a function may have replaced the property.
  if (!object.isOpen && !object.isMutated) return value;
  return value.kind === "object" || value.kind === "list" ? { ...value, isOpen: true, isMutated: true } : UNKNOWN;
}
