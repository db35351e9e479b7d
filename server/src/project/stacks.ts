/** Pulumi's stack configuration: Pulumi.<stack>.yaml. */
import { dirname, join, resolve } from "node:path";
import type { Scalar } from "yaml";
import { loadYaml } from "../libraries";
import type { Value } from "../model/values";
import type { Chunk } from "../syntax/model";
import type { SourceText } from "../syntax/source-file";
import type { Project } from "./project";

export interface Stack {
  name: string;
  /** With no namespace, the key is the project's own. Secrets and structured values give nothing. */
  valueOf(namespace: string | undefined, key: string): Value | undefined;
}

interface ProjectFile {
  name?: unknown;
  stackConfigDir?: unknown;
}

/** A sample is there to be copied and filled in, and is never deployed. */
export const STACK_FILE = /^Pulumi\.(.+)(?<!\.(?:sample|example|template))\.ya?ml$/;

export function stacksOf(project: Project): Stack[] {
  const projectPath = project.findUp("Pulumi.yaml", "Pulumi.yml");
  if (!projectPath) return [];
  const { name: projectName, stackConfigDir } = project.read(projectPath, parseProjectFile) ?? {};
  const folder = resolve(dirname(projectPath), typeof stackConfigDir === "string" ? stackConfigDir : ".");
  return project.list(folder).flatMap((file): Stack[] => {
    const name = STACK_FILE.exec(file)?.[1];
    const values = name === undefined ? undefined : project.read(join(folder, file), parseStackFile);
    if (name === undefined || !values) return [];
    const valueOf: Stack["valueOf"] = (namespace, key) =>
      values.get(`${namespace ?? String(projectName)}:${key}`) ??
      (namespace === undefined || namespace === projectName ? values.get(key) : undefined);
    return [{ name, valueOf }];
  });
}

function parseProjectFile(text: string): ProjectFile | undefined {
  return loadYaml().parse(text, { logLevel: "silent" }) ?? undefined;
}

function parseStackFile(text: string, path: string): Map<string, Value> {
  const { parseDocument, isMap, isScalar } = loadYaml();
  const config = parseDocument(text).get("config", true);
  const values = new Map<string, Value>();
  for (const { key, value } of isMap(config) ? config.items : []) {
    // A secret is a map with a `secure` key, so it is never a scalar.
    const known = isScalar(value) && scalarValue(value, { path, text });
    if (known && isScalar(key)) values.set(String(key.value).replace(":config:", ":"), known);
  }
  return values;
}

function scalarValue({ value, range, type }: Scalar, source: SourceText): Value | undefined {
  if (!range || type?.startsWith("BLOCK")) return undefined;
  const expr = { start: range[0], end: range[1] };
  if (typeof value === "number") return { kind: "number", value, expr, source };
  if (typeof value === "boolean") return { kind: "boolean", value, expr, source };
  if (typeof value !== "string") return undefined;
  const quote = type === "PLAIN" ? "" : source.text.charAt(expr.start);
  const chunk: Chunk = {
    kind: "chunk",
    text: value,
    quote,
    start: expr.start + quote.length,
    end: expr.end - quote.length,
  };
  return { kind: "text", text: value, isComplete: true, expr, source, parts: [chunk], holes: new Map() };
}
