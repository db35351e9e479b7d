import { fieldsByName } from "../catalog/fields";
import { looseKey } from "../catalog/naming";
import { dialectOf, targetOf } from "../dialects";
import { configKey } from "../dialects/pulumi-helpers";
import type { Target } from "../dialects/types";
import type { SdkPath } from "../languages/types";
import { MAX_EVALUATION_DEPTH, MAX_TEXT_LENGTH } from "../limits";
import { importedFile } from "../project/imported-files";
import type { CallExpr, Chunk, Expr, MemberExpr, Span } from "../syntax/model";
import type { SourceFile } from "../syntax/source-file";
import { Call } from "./call";
import { choiceValue, flatChoice } from "./choices";
import { listValue, memberOf, objectValue } from "./collections";
import type { Session } from "./session";
import { withoutOffSwitch } from "./stand-ins";
import { ABSENT, type Operand, type Reference, type TextValue, UNKNOWN, type Value } from "./values";
import { variableValue } from "./variables";

/** Works out what one file's expressions hold, without running them. */
export class Evaluator {
  private readonly known = new Map<Expr, Value>();

  constructor(
    readonly source: SourceFile,
    readonly session: Session,
  ) {}

  operand(expr: Expr): Operand {
    const lowered = this.lowered(expr);
    // A wrapper's argument stands for the call; a format or a list needs all of it.
    if (lowered && lowered.start > expr.start) return this.operand(lowered);
    return { value: this.evaluate(expr), span: expr };
  }

  private lowered(expr: Expr): Expr | undefined {
    if (expr.kind !== "call" || !expr.lowered) return undefined;
    const callee = this.shallow(expr.callee);
    return callee.kind === "symbol" && this.source.language.isLibrary?.(callee.path) ? expr.lowered : undefined;
  }

  /** The value as data: names from the user's other files and from stack configuration are followed. */
  evaluate(expr: Expr): Value {
    const value = this.shallow(expr);
    return withoutOffSwitch(value.kind === "symbol" ? this.follow(value) : value, expr, this.source);
  }

  /** The value with imported names left as symbols, which reads no other file. */
  shallow(expr: Expr): Value {
    let value = this.known.get(expr);
    if (value) return value;
    if (this.session.depth >= MAX_EVALUATION_DEPTH) return UNKNOWN;
    // A definition that leads back to itself finds this.
    this.known.set(expr, UNKNOWN);
    this.session.depth++;
    value = this.compute(expr);
    this.session.depth--;
    this.known.set(expr, value);
    return value;
  }

  /** What an expression names in a Google SDK. */
  target(expr: Expr): Target | undefined {
    const path = this.sdkPath(expr);
    return path && targetOf(path);
  }

  /** A value of which only the type is known. */
  instanceOf(type: Expr): Value {
    const target = this.target(type);
    return target?.kind === "entry" ? { kind: "reference", api: target.api, entry: target.entry, trail: [] } : UNKNOWN;
  }

  sdkPath(expr: Expr): SdkPath | undefined {
    const value = this.shallow(expr);
    return value.kind === "symbol" ? this.source.language.locate(value.path) : undefined;
  }

  call(expr: CallExpr, api?: SdkPath["api"]): Call {
    return new Call(expr, this, api?.startsWith("pulumi") ? this.source.language.contextArguments : 0);
  }

  /** Joins the parts. With no text among them it may be a sum, and is unknown. */
  text(expr: Span, exprs: (Chunk | Expr)[]): Value {
    const parts: TextValue["parts"] = [];
    let [text, isComplete, hasText] = ["", true, false];
    for (const part of exprs) {
      const value = part.kind === "chunk" ? part : this.evaluate(part);
      if (value.kind === "chunk" || value.kind === "text") {
        hasText = true;
        isComplete &&= value.kind === "chunk" || value.isComplete;
        text += value.text;
        parts.push(value);
      } else if (part.kind !== "chunk") {
        const isInteger = value.kind === "number" && Number.isInteger(value.value);
        const piece = isInteger ? String(value.value) : this.session.holeFor(part, this.source);
        isComplete &&= isInteger;
        text += piece;
        parts.push(piece);
      }
    }
    if (!hasText || text.length > MAX_TEXT_LENGTH) return UNKNOWN;
    return { kind: "text", text, isComplete, expr, source: this.source, parts, holes: this.session.holes };
  }

  private compute(expr: Expr): Value {
    const { source } = this;
    switch (expr.kind) {
      case "text":
        return this.text(expr, expr.parts);
      case "constant": {
        const { value } = expr;
        if (value === null) return ABSENT;
        return typeof value === "number"
          ? { kind: "number", value, expr, source }
          : { kind: "boolean", value, expr, source };
      }
      case "name":
        return variableValue(expr, this);
      case "module":
        return { kind: "symbol", path: expr.path, source };
      case "member":
        return this.member(expr);
      case "call":
        return this.result(expr);
      case "object":
        return objectValue(expr, this);
      case "list":
        return listValue(expr, this);
      case "choice":
        return choiceValue(expr, this);
      case "opaque":
        return expr.type ? this.instanceOf(expr.type) : UNKNOWN;
    }
  }

  private member({ object, name }: MemberExpr): Value {
    const value = this.shallow(object);
    if (value.kind === "reference") return name === undefined ? value : this.output(value, name);
    if (name === undefined) return UNKNOWN;
    return value.kind === "symbol" ? { ...value, path: [...value.path, name] } : memberOf(value, name);
  }

  private output(reference: Reference, name: string): Value {
    const { api, entry, trail } = reference;
    const fields = trail.length > 0 ? trail.at(-1)?.fields : entry.fields;
    const byName = fields && fieldsByName(fields, api, this.source.language.naming);
    const field =
      byName?.get(name) ?? byName?.get(name.replace(/^get(.)/, (_, letter: string) => letter.toLowerCase()));
    if (field) return { ...reference, trail: [...trail, field] };
    // CDKTF reaches list items with a method.
    return trail.length > 0 && looseKey(name) === "get" ? reference : UNKNOWN;
  }

  private result(expr: CallExpr): Value {
    const { callee } = expr;
    const lowered = this.lowered(expr);
    if (lowered) return this.shallow(lowered);
    if (callee.kind === "member" && callee.name !== undefined) {
      const receiver = this.shallow(callee.object);
      if (receiver.kind === "config") return this.configured(receiver.namespace, callee.name, this.call(expr));
    }
    const called = this.shallow(callee);
    // Some languages read outputs through methods.
    if (called.kind === "reference") return called;
    const path = this.sdkPath(callee);
    if (!path) return UNKNOWN;
    const target = targetOf(path);
    const call = this.call(expr, path.api);
    const [owner, staticMethod] = path.names;
    if (path.api === "pulumiCore" && owner === "Config" && staticMethod) {
      return this.configured(undefined, staticMethod, call);
    }
    switch (target?.kind) {
      case "config":
        return this.session.configValue(target.namespace, target.key);
      case "entry":
      case "getter": {
        const origin = target.kind === "entry" ? { call: expr, source: this.source } : undefined;
        return { kind: "reference", api: target.api, entry: target.entry, trail: [], origin };
      }
      case "arguments": {
        const value = expr.args.length === 0 ? call.keywords()?.value : undefined;
        return value ? { ...value, role: "arguments" } : UNKNOWN;
      }
      default:
        return (path.api.endsWith("Core") && dialectOf(path.api).helper(path.names, call)) || UNKNOWN;
    }
  }

  private configured(namespace: string | undefined, method: string, call: Call): Value {
    const key = configKey(method, call);
    if (key === undefined) return UNKNOWN;
    const value = this.session.configValue(namespace, key);
    const fallback = call.keyword("default") ?? (call.expr.keywords && call.argument(1));
    if (value.kind !== "unknown" || !fallback) return value;
    return flatChoice([{ value, span: call.expr }, fallback], this);
  }

  private follow(symbol: Value & { kind: "symbol" }): Value {
    const { path, source } = symbol;
    const sdkPath = source.language.locate(path);
    if (sdkPath) {
      const target = targetOf(sdkPath);
      return target?.kind === "config" ? this.session.configValue(target.namespace, target.key) : UNKNOWN;
    }
    for (const { file, names } of (source.path &&
      source.language.localImports?.(path, source.path, this.session.project)) ||
      []) {
      const imported = importedFile(this.session.project, file, source.language);
      if (imported) return this.session.evaluatorFor(imported).exported(names);
    }
    return UNKNOWN;
  }

  private exported([name, ...members]: string[]): Value {
    if (name === undefined || this.session.depth >= MAX_EVALUATION_DEPTH) return UNKNOWN;
    const { scope, names } = this.source;
    if (names.lookup({ name, scope }).length === 0) return UNKNOWN;
    const value = variableValue({ kind: "name", name, scope, start: 0, end: 0 }, this);
    if (value.kind !== "symbol") return members.reduce(memberOf, value);
    // Files can re-export from each other in a circle.
    this.session.depth += MAX_EVALUATION_DEPTH / 10;
    const followed = this.follow({ ...value, path: [...value.path, ...members] });
    this.session.depth -= MAX_EVALUATION_DEPTH / 10;
    return followed;
  }
}
