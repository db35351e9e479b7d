/** Matches the objects that a user wrote with the catalog's fields. */
import { fieldSpelling, fieldsByName } from "../catalog/fields";
import type { Field } from "../catalog/types";
import { dialectOf } from "../dialects";
import { MAX_ITEMS } from "../limits";
import { encloses, type ObjectExpr, type Span } from "../syntax/model";
import type { Block, Resource, Scalar, Setting } from "./resources";
import { asWritten } from "./stand-ins";
import { branchesOf, type Operand, type PropertyValue, UNKNOWN, type Value } from "./values";

export type ResourceHead = Omit<Resource, "root" | "blocks" | "settings">;

export interface BindOptions {
  /** Where the arguments sit in the resource, if they are only a nested part of it. */
  trail?: Field[];
  /** Fields may be given somewhere else. */
  isOpen?: boolean;
  /** Other code sets fields after construction, at any depth. */
  isAmended?: boolean;
  areKeywords?: boolean;
}

/** With no operand, the resource is declared without arguments. */
export function bindResource(head: ResourceHead, operand: Operand | undefined, options: BindOptions = {}): Resource {
  const resource = { ...head, blocks: [], settings: [] } as Omit<Resource, "root"> as Resource;
  const { trail = [], areKeywords = false, isAmended = false } = options;
  const root = newBlock(resource, trail, undefined, head.span);
  root.frameworkFields = trail.length > 0 ? [] : dialectOf(head.api).frameworkFields(head.entry, areKeywords);
  resource.root = root;
  if (operand && operand.value.kind !== "absent") fill(root, operand, head.call ?? operand.span);
  root.isOpen ||= options.isOpen ?? false;
  if (isAmended) for (const block of resource.blocks) block.isOpen = true;
  return resource;
}

function newBlock(resource: Resource, trail: Field[], parent: Setting | undefined, anchor: Span): Block {
  const block: Block = {
    resource,
    expr: undefined,
    spread: [],
    anchor,
    trail,
    path: parent?.path ?? trail.map((field) => field.name).join("."),
    fields: (trail.length > 0 ? trail.at(-1)?.fields : resource.entry.fields) ?? [],
    frameworkFields: [],
    parent,
    settings: [],
    isOpen: false,
    isCertain: parent?.block.isCertain ?? true,
    isTypeChecked: resource.source.language.isTypeChecked,
  };
  resource.blocks.push(block);
  return block;
}

/** A compiler checks an object's keys only where it is written in place, inside `site`, or has a type of its own. */
function fill(block: Block, { value }: Operand, site: Span): void {
  const { resource, parent } = block;
  if (value.kind !== "object" || value.source !== resource.source) {
    block.isOpen = true;
    return;
  }
  block.expr = value.expr;
  block.spread = value.spread;
  block.isOpen = value.isOpen;
  block.isCertain &&= !value.isMutated;
  block.isTypeChecked &&=
    value.expr.type !== undefined || (encloses(site, value.expr) && (parent?.block.isTypeChecked ?? true));
  for (const property of value.properties) {
    const setting = bindSetting(block, property);
    block.settings.push(setting);
    if (block.isCertain) resource.settings.push(setting);
    bindValue(setting, setting, false);
  }
}

function findField(block: Block, key: string, owner: ObjectExpr): Field | undefined {
  const { api, source } = block.resource;
  return (
    fieldsByName(block.fields, api, source.language.naming).get(key) ??
    (owner.style.acceptsCamelCase && fieldsByName(block.fields, api, undefined).get(key)) ??
    fieldsByName(block.frameworkFields, api, source.language.naming).get(key)
  );
}

function bindSetting(block: Block, { property, repeats = [], owner, value, span }: PropertyValue): Setting {
  const field = findField(block, property.key, owner);
  const name = field?.name ?? property.key;
  const known = withoutTokens(value, block.resource);
  return {
    block,
    property,
    repeats,
    owner,
    field,
    spelling: field && fieldSpelling(field, block.resource.api),
    path: block.path ? `${block.path}.${name}` : name,
    value: known,
    span,
    presence: presenceOf(known),
    scalars: [],
    standIns: [],
    blocks: [],
  };
}

function bindValue(setting: Setting, operand: Operand, isItem: boolean): void {
  const { block, field } = setting;
  const { resource } = block;
  for (const branch of branchesOf(operand, resource.source)) {
    const value = withoutTokens(branch.value, resource);
    if (value.kind === "text" || value.kind === "number")
      setting.scalars.push({ value, span: branch.span } satisfies Scalar);
    else if (value.kind === "unknown" && value.standIn) setting.standIns.push(asWritten(branch));
    else if (value.kind === "list" && !isItem && !value.isMutated) {
      const isHere = value.source === resource.source;
      for (const item of value.items)
        bindValue(setting, isHere ? item : { value: item.value, span: branch.span }, true);
    } else if (value.kind === "object" && field?.fields && setting.spelling?.shape !== "map") {
      if (resource.blocks.length >= MAX_ITEMS) return;
      // Among several items, the key would not say which one is meant.
      const isOneOfMany = setting.value.kind === "list" && setting.value.items.length > 1;
      const anchor = isOneOfMany ? branch.span : setting.property.keySpan;
      const nested = newBlock(resource, [...block.trail, field], setting, anchor);
      setting.blocks.push(nested);
      fill(nested, branch, setting.repeats.find((repeat) => encloses(repeat, value.expr)) ?? setting.property);
    }
  }
}

export function withoutTokens(value: Value, { api }: Pick<Resource, "api">): Value {
  return value.kind === "text" && value.text.includes("${") && dialectOf(api).hasTokens ? UNKNOWN : value;
}

function presenceOf(value: Value): Setting["presence"] {
  switch (value.kind) {
    case "absent":
      return "absent";
    case "number":
    case "boolean":
    case "object":
      return "set";
    case "text":
      return /[^\ue000-\uf8ff]/.test(value.text) ? "set" : "maybe";
    case "list":
      return value.items.length > 0 && !value.isMutated ? "set" : "maybe";
    case "reference":
      return ["id", "name", "self_link"].includes(value.trail.at(-1)?.name ?? "") ? "set" : "maybe";
    case "choice":
      return value.options.every((option) => presenceOf(option.value) === "set") ? "set" : "maybe";
    default:
      return "maybe";
  }
}
