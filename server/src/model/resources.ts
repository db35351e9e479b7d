/** Resources as rules and features see them, whatever the language and framework. */
import type { Api } from "../catalog/apis";
import type { Entry, Field, FieldSpelling } from "../catalog/types";
import type { CallExpr, ObjectExpr, Property, Span } from "../syntax/model";
import type { SourceFile } from "../syntax/source-file";
import type { NumberValue, ObjectValue, Operand, TextValue } from "./values";

export interface Resource {
  entry: Entry;
  api: Api;
  source: SourceFile;
  /** The class or function's name where it is called. */
  span: Span;
  /** Absent for arguments that stand alone, such as a variable of an `Args` type. */
  call: CallExpr | undefined;
  logicalName: Operand | undefined;
  /** Pulumi's resource options. */
  options: Operand | undefined;
  root: Block;
  /** Every block, the root first. */
  blocks: Block[];
  /** The settings at every depth that are certain to be used as written. */
  settings: Setting[];
}

/** The resource's arguments, or one nested object among them. */
export interface Block {
  resource: Resource;
  /** Absent when the arguments are not a literal in this file. */
  expr: ObjectExpr | undefined;
  /** Other literals whose fields are spread into it. */
  spread: ObjectExpr[];
  /** Where to report something about the block as a whole. */
  anchor: Span;
  /** The catalog's fields from the resource down to this block. */
  trail: Field[];
  /** Terraform's names for the trail, joined by dots. */
  path: string;
  fields: Field[];
  /** Arguments that the framework itself takes here, such as `dependsOn`. */
  frameworkFields: Field[];
  parent: Setting | undefined;
  settings: Setting[];
  /** It may have fields besides its settings. */
  isOpen: boolean;
  /** False when other code changes the object before it is used. */
  isCertain: boolean;
  /** The language's compiler reports its unknown fields. */
  isTypeChecked: boolean;
}

export type Scalar = Operand<TextValue | NumberValue>;

/** One field given in a block. */
export interface Setting extends Operand {
  block: Block;
  property: Property;
  /** The later properties with the same key, which add items to the value. */
  repeats: Property[];
  /** The literal that the property is written in. */
  owner: ObjectExpr;
  /** Absent if the SDK has no such field. */
  field: Field | undefined;
  spelling: FieldSpelling | undefined;
  /** Terraform's names, joined by dots, without indexes: `boot_disk.initialize_params.image`. */
  path: string;
  /** `maybe` covers unknown values, which can be `undefined`, and empty ones, which providers may drop. */
  presence: "set" | "maybe" | "absent";
  /** Each text or number that it can hold: every branch of a conditional, every item of a list. */
  scalars: Scalar[];
  /** Literals that are completed but not judged. */
  standIns: Operand[];
  blocks: Block[];
}

/** An existing resource named by its ID. */
export interface ImportSite {
  entry: Entry;
  api: Api;
  id: Operand;
  /** `read` looks the resource up, as Pulumi's `get` does; `adopt` takes it over. */
  purpose: "adopt" | "read";
  /** The declaration that the import is for, when its arguments are in this file. */
  resource: Resource | undefined;
  /** The class's name, where a static method takes the ID. */
  typeSpan?: Span;
}

/** A name in an SDK that the catalog lacks. */
export interface UnknownName {
  api: Api;
  /** The module that was searched, or nothing if the name should itself be a module. */
  module: string | undefined;
  name: string;
  span: Span;
}

/** Everything that one statement declares. */
export interface Declared {
  resources: Resource[];
  imports: ImportSite[];
  unknownNames: UnknownName[];
}

/** The options object, where it is a literal. */
export function optionsOf(resource: Resource): ObjectValue | undefined {
  return resource.options?.value.kind === "object" ? resource.options.value : undefined;
}
